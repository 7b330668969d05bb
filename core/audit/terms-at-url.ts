import type { Clause, TermsDocument } from "../base/report/schema.ts";
import { siteUrl } from "../base/site-url.ts";
import type { Roster } from "../crawlers/roster.ts";
import { createEvidence } from "../evidence/evidence.ts";
import { type LiveOptions, liveSource } from "../evidence/live-source.ts";
import { Recorder } from "../evidence/recorder.ts";
import { termsIn, termsTextOf } from "../evidence/terms-document.ts";
import type { Layout } from "../read/terms/layout/blocks.ts";

export type FetchedTerms = TermsDocument & { clauses: Clause[] };

/**
 * Fetches and judges the terms at one address. Where that page only points to the real document, it reads that.
 * `layout` holds the words that were judged, and is null where no document came.
 */
export async function readTermsAt(
  address: string,
  roster: Roster,
  options: LiveOptions = {},
): Promise<{ terms: FetchedTerms; layout: Layout | null }> {
  const first = siteUrl(address);
  const evidence = createEvidence(new Recorder(liveSource(options), first));
  const page = await evidence.open(first);
  const { verdict: found, further } = await termsIn(page, roster.names);
  const arrival = found === "not-found" && further[0] ? await evidence.open(further[0]) : page;
  const { url, verdict, language, problem, clauses } = await termsIn(arrival, roster.names);
  const layout = arrival.obstacle || verdict === "not-found" ? null : (await termsTextOf(arrival.answer)).layout;
  return { terms: { url, verdict, language, problem, clauses }, layout };
}
