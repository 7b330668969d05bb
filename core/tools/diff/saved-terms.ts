import { asReason } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import type { Message, Report } from "../../base/report/schema.ts";
import { webUrl } from "../../base/web-url.ts";
import type { Answer } from "../../evidence/answer.ts";
import { savedExchanges } from "../../evidence/har/har.ts";
import type { Har } from "../../evidence/har/schema.ts";
import { landingIn } from "../../evidence/landing.ts";
import { counterpartOf, documentsOf, hasWholeText, whyUnseen } from "./documents.ts";
import type { Difference } from "./schema.ts";
import { type SavedText, savedText } from "./text/saved-text.ts";

/** An audit's terms, with the text of each document that its evidence has whole. */
export type SavedTerms = { report: Report; texts: Map<string, SavedText> };

export type MatchedTerms = {
  /** The documents that can be compared, in one order. */
  texts: [SavedText[], SavedText[]];
  /** Those that only one audit read. */
  differences: Difference[];
  /** Those that neither did. */
  unread: Message[];
};

/** A report lists a ban from half a document with no word of the other half, so its documents get their problems here. */
export async function savedTerms(report: Report, har: Har): Promise<SavedTerms> {
  const exchanges = savedExchanges(har);
  const homepage = homepageIn(har, report.url);
  const texts = new Map<string, SavedText>();
  const documents = [];
  for (const document of report.terms.documents) {
    const { url } = document;
    const exchange = exchanges.find(({ request, status }) => request.url === url && isSuccess(status));
    const text = exchange && hasWholeText(document) ? await savedText(exchange, homepage) : null;
    if (text && !text.problem) texts.set(url, text);
    const problem = hasWholeText(document) && !texts.has(url) && (text?.problem ?? say("diff_not_saved", { url }));
    documents.push(problem ? { ...document, problem } : document);
  }
  return { report: { ...report, terms: { ...report.terms, documents } }, texts };
}

function isSuccess(status: number | null): boolean {
  return status !== null && status >= 200 && status < 300;
}

function homepageIn(har: Har, audited: string): Answer | null {
  const url = webUrl("/", audited);
  const answer = url ? landingIn(har, url).answer : null;
  return answer && isSuccess(answer.status) ? answer : null;
}

export function matchTerms(earlier: SavedTerms, later: SavedTerms): MatchedTerms {
  const [was, now] = [earlier.report.terms, later.report.terms];
  const matched: MatchedTerms = { texts: [[], []], differences: [], unread: [] };
  const [before, after] = matched.texts;
  const moved: SavedText[] = [];
  for (const [url, text] of earlier.texts) {
    const reason = whyUnseen(url, was, now, hasWholeText);
    const same = later.texts.get(counterpartOf(url, now)?.url ?? "");
    if (reason) matched.differences.push(unseen("lost", url, reason));
    else if (!same) moved.push(text);
    else if (!after.includes(same)) {
      before.push(text);
      after.push(same);
    }
  }
  before.push(...moved);
  // Text that an earlier audit could not read or was not shown, or that may be that of a lost document, was not added.
  const isAllKnown = before.length > 0 && before.length === documentsOf(was).length;
  for (const [url, text] of later.texts) {
    if (after.includes(text)) continue;
    const reason = whyUnseen(url, now, was, hasWholeText);
    const isLinked = !counterpartOf(url, now)?.foundBy;
    const isNew = !counterpartOf(url, was) && ((isAllKnown && isLinked) || moved.length > 0);
    if (isNew) after.push(text);
    if (reason && !(isNew && moved.length > 0)) matched.differences.push(unseen("found", url, reason));
  }
  for (const { url, problem } of documentsOf(now).filter((document) => !hasWholeText(document))) {
    const isTold = matched.differences.some((one) => "reason" in one && one.reason === problem);
    if (problem && !isTold) matched.unread.push(say("diff_not_compared", { url, ...asReason(problem) }));
  }
  return matched;
}

function unseen(change: "lost" | "found", url: string, reason: Message): Difference {
  const isPlain = change === "found" && reason.key === "diff_unlinked";
  const said = isPlain
    ? say("diff_document_new", { url })
    : say(`diff_document_${change}`, { url, ...asReason(reason) });
  return { kind: "document", change, url, reason, ...said };
}
