// Terms that a watch could not read are taken from its baseline, so that only what it did see can be a change.
import type { Bundle } from "../../core/audit/bundle.ts";
import { replay } from "../../core/audit/index.ts";
import { problemAt } from "../../core/audit/survey/terms-report.ts";
import type { Message, Report, TermsDocument } from "../../core/base/report/schema.ts";
import { clauseKey } from "../../core/tools/diff/clauses.ts";
import { counterpartOf, documentsOf, hasWholeText, isJudgedWhole, whyUnseen } from "../../core/tools/diff/documents.ts";
import { withLostNotice } from "../../core/tools/diff/rights.ts";
import { savedTerms } from "../../core/tools/diff/saved-terms.ts";
import { answersOnWayTo, homepageOf, withAnswers } from "./watch-evidence.ts";

type Terms = Report["terms"];
type Loss = { url: string; reason: Message };

/** `known` is the live audit, with the baseline's copy of what it could not read. */
export type KeptTerms = { known: Bundle; lost: Message | null };

export async function keepUnreadTerms(earlier: Bundle, live: Bundle): Promise<KeptTerms> {
  const losses = await lossesIn(live, earlier);
  if (losses.length === 0) return { known: live, lost: null };
  const documents = losses.map(({ url }) => url);
  // Terms that no audit has read are no loss.
  const isLoss = ({ url }: Loss): boolean =>
    !earlier.report.terms.documents.some((one) => one.url === url && isUnread(one));
  let known = live;
  // Where the documents alone do not bring the terms back, it is the homepage that no longer leads to them.
  for (const urls of [documents, [...documents, homepageOf(earlier).url]]) {
    const kept = answersOnWayTo(urls, earlier.har);
    const mended = await replay(live.input, withAnswers(live.har, kept, earlier.har.log.entries));
    if (hidesNewClause(mended.report.terms, live.report.terms, earlier.report.terms)) break;
    known = mended;
    if (!(await lossesIn(known, earlier)).some(isLoss)) break;
  }
  return { known, lost: losses.find(isLoss)?.reason ?? null };
}

/** Why an audit may have missed terms, whatever came before it. A link that leads to nothing is such a case. */
export function whyUnread({ terms }: Report): Message | null {
  const unread = documentsOf(terms).find(
    ({ verdict, problem }) =>
      verdict === "unreadable" || (terms.verdict === "not-found" && problem?.key !== "audit_termsOtherPage"),
  );
  if (unread?.problem) return problemAt(unread.url, unread.problem);
  return terms.verdict === "unreadable" ? terms.summary : null;
}

async function lossesIn(live: Bundle, earlier: Bundle): Promise<Loss[]> {
  const was = (await savedTerms(earlier.report, earlier.har)).report.terms;
  const now = (await savedTerms(live.report, live.har)).report.terms;
  const arrived = documentsOf(now).filter(({ url }) => !counterpartOf(url, was));
  const mayHaveMoved = now.verdict === "unreadable" || arrived.some(isUnread);
  const losses = documentsOf(was).flatMap((document): Loss | [] => {
    const { url } = document;
    const same = counterpartOf(url, now);
    // Terms that a readable site no longer links are its own doing, and so a change.
    if (!same && (!mayHaveMoved || isUnread(document))) return [];
    const reason = whyUnseen(url, was, now, (one) => !isUnread(one) && howWellRead(one) >= howWellRead(document));
    return reason ? { url, reason: same ? problemAt(same.url, reason) : reason } : [];
  });
  const newGap = !whyUnread(earlier.report) && whyUnread(live.report);
  const beyond = newGap && losses.length === 0 ? [{ url: "", reason: newGap }] : [];
  return [...losses, ...beyond, ...lostNotice(live, earlier)];
}

function howWellRead(document: TermsDocument): number {
  return [document.verdict === "ban", hasWholeText(document), isJudgedWhole(document)].lastIndexOf(true) + 1;
}

function isUnread(document: TermsDocument): boolean {
  return howWellRead(document) === 0;
}

function lostNotice({ report, har }: Bundle, earlier: Bundle): Loss[] {
  const marked = withLostNotice(report, har, earlier.report);
  const reason = marked !== report && marked.rights?.mining.unread?.at(-1);
  if (!reason || reason.key === "diff_not_saved") return [];
  const { key, values, message } = reason;
  return Object.values(earlier.report.rights ?? {})
    .flatMap(({ statements }) => statements.filter(({ channel }) => channel === "legal-notice"))
    .map(({ evidence: { url } }) => ({ url, reason: { key, values, message } }));
}

/** Half a document can still show a new ban. */
function hidesNewClause(mended: Terms, live: Terms, earlier: Terms): boolean {
  const accounted = new Set([...mended.clauses, ...earlier.clauses].map(clauseKey));
  return live.clauses.some((clause) => !accounted.has(clauseKey(clause)));
}
