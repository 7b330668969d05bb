import { say } from "../../base/messages/say.ts";
import type { Message, Report, TermsDocument } from "../../base/report/schema.ts";

type Terms = Report["terms"];

/** Every word of it was read and judged, so a clause that it does not list is not there. */
export function isJudgedWhole({ verdict, problem }: TermsDocument): boolean {
  return verdict !== "unreadable" && verdict !== "not-found" && !problem;
}

/** Its words are all there, even where we do not know their language or listed only some of its clauses. */
export function hasWholeText(document: TermsDocument): boolean {
  return (
    isJudgedWhole(document) || ["terms_unknown_language", "terms_clauses_cut"].includes(document.problem?.key ?? "")
  );
}

/** The documents, less the pages that only point to one. */
export function documentsOf({ documents }: Terms): TermsDocument[] {
  return documents.filter(({ problem }) => problem?.key !== "audit_termsOnlyPoint");
}

/** An address, the same with or without “www.”, https or a last slash. */
export function plainAddress(url: string): string {
  return url.replace(/^https?:\/\/(?:www\.)?|\/(?=\?|$)/g, "");
}

/** The same document in another audit. */
export function counterpartOf(url: string, other: Terms): TermsDocument | undefined {
  const documents = documentsOf(other);
  return (
    documents.find((one) => one.url === url) ?? documents.find((one) => plainAddress(one.url) === plainAddress(url))
  );
}

/**
 * Why the `other` audit did not read what the `own` one read at this address. Null where it did, or where the terms
 * moved: it read a new document for each one that it no longer found.
 */
export function whyUnseen(url: string, own: Terms, other: Terms, isRead = isJudgedWhole): Message | null {
  const same = counterpartOf(url, other);
  if (same) return isRead(same) ? null : (same.problem ?? other.summary);
  const left = documentsOf(own).filter((one) => hasWholeText(one) && !counterpartOf(one.url, other));
  const arrived = documentsOf(other).filter((one) => !counterpartOf(one.url, own));
  const failed = arrived.find((one) => !isRead(one));
  if (failed) return failed.problem ?? other.summary;
  if (arrived.length >= left.length && (arrived.length > 0 || other.verdict !== "unreadable")) return null;
  return other.documents.some(isRead) ? say("diff_unlinked", { url }) : other.summary;
}
