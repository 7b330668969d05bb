import type { Bundle } from "../../audit/bundle.ts";
import { replay } from "../../audit/index.ts";
import { say } from "../../base/messages/say.ts";
import { answersIn } from "../../base/report/answers.ts";
import type { Message, Report } from "../../base/report/schema.ts";
import { excerpt } from "../../base/shorten.ts";
import { VERSION } from "../../base/version.ts";
import { rosterWith } from "../../crawlers/roster.ts";
import type { Exchange } from "../../evidence/exchange.ts";
import { savedExchanges } from "../../evidence/har/har.ts";
import { parsePage } from "../../evidence/parsed-pages.ts";
import { readTermsFile } from "../../read/terms/file.ts";
import { compareWithToday, type Today } from "./today.ts";

/** `disagreements` and `unchecked` are there where `sameEngine` is false. */
export type Verification = Partial<Today> & {
  /** The bundle agrees with itself. That does not show that the site ever answered so. */
  verified: boolean;
  /** False where another version made it, or other policies: then `verified` covers only its address and quotes. */
  sameEngine: boolean;
  differences: Message[];
  /** Our own analysis of its evidence. */
  report: Report;
};

const LISTED_DIFFERENCES = 20;
const SHOWN_CHARACTERS = 120;

export async function verifyBundle(bundle: Bundle): Promise<Verification> {
  const { report } = await replay(bundle.input, bundle.har);
  const sameEngine = isOfThisEngine(bundle);
  const found = sameEngine
    ? compare(bundle.report, report, "report")
    : [...compare(bundle.report.url, report.url, "report.url"), ...(await unfoundedQuotes(bundle))];
  const differences: Message[] = [];
  for (const difference of found) if (differences.push(difference) === LISTED_DIFFERENCES) break;
  const today = sameEngine ? null : compareWithToday(bundle.report, report);
  return { verified: differences.length === 0, sameEngine, differences, ...today, report };
}

/** Whether today's code and built-in policies are those that made it. */
export function isOfThisEngine({ engine, input, report }: Bundle): boolean {
  const [answers, { all }] = [answersIn(report), rosterWith(input.policies)];
  const hasSamePolicies =
    answers.size === all.length &&
    all.every(({ name, isOwn, policyId }) => isOwn || answers.get(name)?.policyId === policyId);
  return engine === VERSION && hasSamePolicies;
}

function* compare(claimed: unknown, replayed: unknown, path: string): Generator<Message> {
  if (!isRecord(claimed) || !isRecord(replayed)) {
    const [left = "", right = ""] = [claimed, replayed].map((value) => JSON.stringify(value) ?? "—");
    if (left !== right)
      yield say("audit_differs", {
        path,
        claimed: excerpt(left, SHOWN_CHARACTERS),
        replayed: excerpt(right, SHOWN_CHARACTERS),
      });
    return;
  }
  for (const key of new Set([...Object.keys(replayed), ...Object.keys(claimed)])) {
    yield* compare(claimed[key], replayed[key], `${path}.${key}`);
  }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Another version may cut and space its quotes differently, so only their letters are compared. */
async function unfoundedQuotes({ report, har }: Bundle): Promise<Message[]> {
  const unfounded: Message[] = [];
  const exchanges = savedExchanges(har);
  for (const url of new Set(report.terms.clauses.map((clause) => clause.url))) {
    const saved = exchanges.find(({ request }) => request.url === url);
    const letters = saved ? lettersOf(await textOf(saved)) : "";
    for (const { quote } of report.terms.clauses.filter((clause) => clause.url === url)) {
      if (!saved || !letters.includes(lettersOf(quote)))
        unfounded.push(say("audit_unfoundedQuote", { url, quote: excerpt(quote, SHOWN_CHARACTERS) }));
    }
  }
  return unfounded;
}

/** Another version may also have quoted a part of a page that today's layout leaves out. */
async function textOf(saved: Exchange): Promise<string> {
  const { layout } = await readTermsFile(saved.body, { contentType: saved.headers["content-type"] });
  return `${layout.text} ${parsePage(saved).$?.text() ?? ""}`;
}

function lettersOf(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\P{L}+/gu, "")
    .toLowerCase();
}
