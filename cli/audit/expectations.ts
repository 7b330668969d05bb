import { InvalidArgumentError } from "commander";
import { readable, readableAddress } from "../../core/base/readable.ts";
import { answersIn } from "../../core/base/report/answers.ts";
import type { Message, Report } from "../../core/base/report/schema.ts";
import { TERMS_VERDICTS, VERDICTS } from "../../core/base/report/vocabulary.ts";
import type { Roster } from "../../core/crawlers/roster.ts";
import { normalisePath } from "../../core/read/robots/pattern.ts";
import { judgeWishes } from "../../core/tools/wishes/judge.ts";
import { oneOf } from "../options.ts";

const TERMS = "terms";
const INDEXED = "indexed";
const OTHER_SUBJECTS = new Map<string, readonly string[]>([
  [TERMS, TERMS_VERDICTS],
  [INDEXED, ["yes", "no", "unknown"]],
]);

/** `subject` is a crawler's name, “terms” or “indexed”. */
export type Expectation = { subject: string; verdicts: string[] };

/** `GPTBot=blocked`, `terms=none`, or `Googlebot=reads,partial` where either will do. */
export function expectation(typed: string): Expectation {
  const [subject = "", verdicts, ...rest] = typed.split("=");
  if (verdicts === undefined || rest.length > 0) {
    throw new InvalidArgumentError(
      "Write it as CRAWLER=VERDICT, such as GPTBot=blocked, as terms=VERDICT or as indexed=yes.",
    );
  }
  const other = subject.trim().toLowerCase();
  const words = OTHER_SUBJECTS.get(other);
  return {
    subject: words ? other : subject,
    verdicts: verdicts.split(",").map((word) => oneOf(words ?? VERDICTS, word)),
  };
}

/** With each crawler spelt as reports do. It throws where one has no policy, so that a slip never passes. */
export function withKnownNames(expectations: Expectation[], roster: Roster): Expectation[] {
  return expectations.map((one) =>
    OTHER_SUBJECTS.has(one.subject) ? one : { ...one, subject: roster.get(one.subject).name },
  );
}

/** One sentence for each expectation that the report does not meet. */
export function unmet(report: Report, expectations: Expectation[]): string[] {
  const { terms, url } = report;
  const answers = new Map<string, { verdict: string; reasons: Message[] }>(answersIn(report));
  answers.set(TERMS, { verdict: terms.verdict, reasons: [terms.summary] });
  if (expectations.some(({ subject }) => subject === INDEXED)) answers.set(INDEXED, indexing(report));
  return expectations.flatMap(({ subject, verdicts }) => {
    const { verdict = "missing", reasons = [] } = answers.get(subject) ?? {};
    if (verdicts.includes(verdict)) return [];
    return `${readableAddress(url)}: expected ${subject}=${verdicts.join(",")}, but it is ${verdict}. ${reasons[0] ? readable(reasons[0]).message : ""}`;
  });
}

/** Whether search engines may fetch and index the audited page. */
function indexing(report: Report): { verdict: string; reasons: Message[] } {
  const [result] = judgeWishes([{ indexed: true, paths: [normalisePath(report.url)] }], report);
  if (!result || result.met === null) return { verdict: "unknown", reasons: result?.gaps ?? [] };
  return result.met ? { verdict: "yes", reasons: [result.description] } : { verdict: "no", reasons: result.gaps };
}
