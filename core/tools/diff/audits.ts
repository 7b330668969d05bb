import type { Bundle, Review } from "../../audit/bundle.ts";
import { probedNames } from "../../audit/input.ts";
import { say } from "../../base/messages/say.ts";
import type { Message, Report } from "../../base/report/schema.ts";
import { type Change, isHampered, judgedToday, policiesDiffer, withCauses } from "./causes.ts";
import { counterpartOf } from "./documents.ts";
import { diffReports } from "./reports.ts";
import { joinRewordings } from "./rewording.ts";
import { withLostNotice } from "./rights.ts";
import { matchTerms, savedTerms } from "./saved-terms.ts";
import { inSections } from "./sections.ts";
import { compareTexts, type Mark } from "./text/compare.ts";
import { joinKeys } from "./text/words.ts";

export type Comparison = {
  /** Clauses first. Empty where nothing that could be compared changed. */
  changes: Change[];
  /** What was not compared, and what other than the site can explain a change. */
  caveats: Message[];
  /** The addresses of the later audit's terms whose whole text was compared. */
  compared: string[];
};

/** What changed from one audit to another, and why. `reviews` adds marked clauses to those of the bundles. */
export async function diffBundles(before: Bundle, after: Bundle, reviews: Review[] = []): Promise<Comparison> {
  const isAlike = before.engine === after.engine && !policiesDiffer(before.report, after.report);
  const today = async (bundle: Bundle): Promise<Report> => (isAlike ? bundle.report : judgedToday(bundle, after));
  const pair = (was: Report, now: Report): [Report, Report] => [
    withLostNotice(was, before.har, now),
    withLostNotice(now, after.har, was),
  ];
  const [was, now] = pair(await today(before), await today(after));
  const earlier = await savedTerms(was, before.har);
  const later = await savedTerms(now, after.har);
  const ofReports = isAlike
    ? diffReports(earlier.report, later.report).map((difference): Change => ({ ...difference, cause: "site" }))
    : withCauses(pair(before.report, after.report), [earlier.report, later.report]);

  const { texts, differences, unread } = matchTerms(earlier, later);
  const marks = marksIn([...before.reviews, ...after.reviews, ...reviews]);
  const { changes: passages, isCut } = compareTexts(...texts, marks);
  const told = ofReports.find((change) => change.kind === "terms")?.reason?.message;
  const cause = !isAlike && [earlier, later].some(({ report }) => isHampered(report)) ? "unclear" : "site";
  const changes = joinRewordings(ofReports, { passages, texts: [joinKeys(texts[0]), joinKeys(texts[1])] });
  for (const difference of differences) {
    if (difference.kind === "document" && difference.reason.message !== told) changes.push({ ...difference, cause });
  }
  if (isCut) changes.push({ kind: "text-cut", cause: "site", ...say("diff_text_cut") });
  return {
    changes: inSections(changes).flatMap((section) => section.changes),
    caveats: [...unread, ...caveatsOf(before, after)],
    compared: [...later.texts].flatMap(([url, text]) => (texts[1].includes(text) ? url : [])),
  };
}

function marksIn(reviews: Review[]): Mark[] {
  return reviews.flatMap(({ target, decision }) =>
    target.kind === "missed-clause" && decision === "confirmed" ? target : [],
  );
}

function caveatsOf(before: Bundle, after: Bundle): Message[] {
  const differ = (fact: (bundle: Bundle) => unknown): boolean => fact(before) !== fact(after);
  const isTranslated = before.report.terms.documents.some(({ url, language }) => {
    const now = counterpartOf(url, after.report.terms)?.language;
    return language && now && language !== now;
  });
  const found: [Message, boolean][] = [
    [say("diff_reversed"), before.report.auditedAt > after.report.auditedAt],
    [say("diff_upgraded"), differ(({ engine }) => engine)],
    [say("diff_policies_differ"), policiesDiffer(before.report, after.report)],
    [say("diff_other_address"), differ(({ input }) => input.url)],
    [say("diff_other_terms"), differ(({ input }) => String(input.termsUrls?.toSorted() ?? ""))],
    [say("diff_other_language"), isTranslated],
    [say("diff_used_draft"), differ(({ input }) => input.robotsTxt)],
    [say("diff_one_probed"), differ(({ input }) => String(probedNames(input).sort()))],
    [say("diff_gaps"), differ(({ report }) => report.missing.map(({ url }) => url).join(" "))],
    [say("diff_terms_unread"), [before, after].some(({ report }) => report.terms.verdict === "unreadable")],
  ];
  return found.filter(([, applies]) => applies).map(([caveat]) => caveat);
}
