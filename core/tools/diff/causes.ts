import type { Bundle } from "../../audit/bundle.ts";
import { replay } from "../../audit/index.ts";
import { answersIn } from "../../base/report/answers.ts";
import type { Report } from "../../base/report/schema.ts";
import { clauseKey } from "./clauses.ts";
import { diffReports, hasSamePolicy } from "./reports.ts";
import type { Difference } from "./schema.ts";

/** `unclear`: the versions differ, and the saved evidence is too little for today's version to tell. */
export type Cause = "site" | "upgrade" | "both" | "unclear" | "policy";
export type Change = Difference & { cause: Cause };

/**
 * Why two reports differ. `today` is how today's version judges the evidence of both: what still differs there is the
 * site's doing, and what does not is ours.
 */
export function withCauses([before, after]: [Report, Report], today: [Report, Report]): Change[] {
  const seen = diffReports(before, after);
  const [earlier, later] = today;
  const bySite = diffReports(earlier, later);
  const site = new Set(bySite.map(subjectOf));
  const ours = new Set([...diffReports(before, earlier), ...diffReports(after, later)].map(subjectOf));
  const gaps = today.filter(isHampered).length;

  const mayBeUnsaved = (one: Difference): boolean =>
    one.kind === "right" && [one.before, one.after].includes("unknown") && today.some(lacksEvidence);

  function causeOf(difference: Difference): Cause {
    if (difference.kind === "policy") return "policy";
    const subject = subjectOf(difference);
    if (!site.has(subject)) return gaps < 2 ? "upgrade" : "unclear";
    if (mayBeUnsaved(difference)) return "unclear";
    if (gaps > 0 && !difference.kind.startsWith("robots")) return "unclear";
    return ours.has(subject) && seen.includes(difference) ? "both" : "site";
  }

  // An upgrade can also hide a change, such as the removal of a clause that the older version missed.
  const shown = new Set(seen.map(subjectOf));
  const hidden =
    gaps > 0 ? [] : bySite.filter((difference) => !shown.has(subjectOf(difference)) && !mayBeUnsaved(difference));
  return [...seen, ...hidden].map((difference) => ({ ...difference, cause: causeOf(difference) }));
}

export function policiesDiffer(before: Report, after: Report): boolean {
  const earlier = answersIn(before);
  return [...answersIn(after)].some(([name, now]) => !hasSamePolicy(earlier.get(name) ?? now, now));
}

/** Today's report on a bundle's evidence, by the policies of another. */
export async function judgedToday({ input, har }: Bundle, { input: { policies } }: Bundle): Promise<Report> {
  return (await replay({ ...input, policies }, har)).report;
}

export function unsavedUrls({ missing }: Report): string[] {
  return missing.flatMap(({ url, cause }) => (cause === "not-saved" ? url : []));
}

export function lacksEvidence(report: Report): boolean {
  return unsavedUrls(report).length > 0;
}

/** The evidence lacks a page that a verdict needs. */
export function isHampered(report: Report): boolean {
  const { verdict, documents } = report.terms;
  const verdicts = [verdict, ...[...documents, ...answersIn(report).values()].map((one) => one.verdict)];
  return lacksEvidence(report) && (verdicts.includes("unknown") || verdicts.includes("unreadable"));
}

/** What a difference is about, whichever way it went. */
function subjectOf(difference: Difference): string {
  if (difference.kind === "verdict" || difference.kind === "agent") return difference.crawler;
  if (difference.kind === "policy") return `${difference.kind} ${difference.crawler}`;
  if (difference.kind === "right") return `${difference.kind} ${difference.use}`;
  if (difference.kind === "clause") return clauseKey(difference.clause);
  return difference.kind === "robots-line" ? `${difference.kind} ${difference.text}` : difference.kind;
}
