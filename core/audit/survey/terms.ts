import { isSameSite } from "../../base/address.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Answer } from "../../evidence/answer.ts";
import { type Gap, gapAt } from "../../evidence/describe.ts";
import type { Evidence } from "../../evidence/evidence.ts";
import { provesAbsence } from "../../evidence/obstacle.ts";
import type { Arrival } from "../../evidence/redirects.ts";
import { type ReadDocument, termsIn } from "../../evidence/terms-document.ts";
import { rankTermsLinks } from "../../read/page/terms-links.ts";
import { isTermsAddress, pageCallsItselfTerms } from "../../read/page/terms-page.ts";
import type { CrawlerNames } from "../../read/terms/names.ts";
import { showsSite } from "./site.ts";
import { type Lead, spoiltLinks, unlinkedTerms } from "./unlinked-terms.ts";

/** What was read, and what kept us from looking where else there may be terms. */
export type TermsSurvey = {
  documents: ReadDocument[];
  homepageGap: Gap | null;
  searchGap: Gap | null;
  hasSearched: boolean;
};

type Start = { homepage: Arrival; page: Arrival; named: string[]; crawlers: CrawlerNames };

/**
 * Reads the terms as a person would: the homepage's best link, what that points to, and its other terms links. Then
 * the addresses that the user names, the audited page, and, where the links gave nothing, the sitemap and the
 * platform's usual address.
 */
export async function readTerms(evidence: Evidence, { homepage, page, named, crawlers }: Start): Promise<TermsSurvey> {
  const shown = showsSite(homepage) ? homepage.answer : undefined;
  const reader = new TermsReader(evidence, homepage, crawlers);
  await reader.follow((shown?.fact(rankTermsLinks) ?? []).map((url) => ({ url })));
  const isLinked = reader.documents.some(holdsTerms);

  for (const url of named) await reader.follow([{ url, foundBy: "user" }]);
  if (mayBeTerms(page, homepage)) await reader.follow([{ url: page.hops[0]?.url ?? "", foundBy: "audited-page" }]);
  const search = isLinked || homepage.obstacle ? null : await unlinkedTerms(evidence, homepage.answer);
  await reader.follow(search?.leads ?? []);

  const { documents } = reader;
  const { answer, obstacle } = homepage;
  const isNamed = documents.some((document) => document.foundBy === "user" && holdsTerms(document));
  return {
    documents,
    homepageGap: obstacle && !isLinked && !provesAbsence(obstacle) ? gapAt(answer, obstacle) : null,
    hasSearched: search !== null,
    searchGap: isNamed ? null : (search?.gap ?? (shown ? spoiltLinks(shown) : null)),
  };
}

function holdsTerms({ verdict }: ReadDocument): boolean {
  return verdict !== "not-found";
}

/** Only a page whose heading or address says so is worth reading. A file has to be read to tell. */
function mayBeTerms({ answer, obstacle, hops: [asked = answer] }: Arrival, homepage: Arrival): boolean {
  if (answer === homepage.answer || !isSameSite(answer.url, asked.url)) return false;
  if (obstacle) return isTermsAddress(asked.url);
  return answer.page.$
    ? answer.fact(pageCallsItselfTerms)
    : /pdf|text\/plain/i.test(answer.page.headers["content-type"] ?? "");
}

class TermsReader {
  readonly documents: ReadDocument[] = [];
  readonly #evidence: Evidence;
  readonly #homepage: Answer | undefined;
  readonly #crawlers: CrawlerNames;
  readonly #seen = new Set<string>();

  constructor(evidence: Evidence, homepage: Arrival, crawlers: CrawlerNames) {
    this.#evidence = evidence;
    this.#crawlers = crawlers;
    this.#homepage = homepage.obstacle ? undefined : homepage.answer;
    for (const { url } of homepage.hops) this.#seen.add(url);
  }

  /** Opens a few of the leads. What a document points to comes before the rest. */
  async follow(leads: Lead[]): Promise<void> {
    let waiting = leads;
    for (let opened = 0; opened < LIMITS.termsDocuments; opened++) {
      const lead = waiting.find(({ url }) => !this.#seen.has(url));
      if (!lead) return;
      const document = await this.#open(lead);
      if (!document) continue;
      this.documents.push(document);
      waiting = [...document.further.map((url) => ({ url })), ...waiting];
    }
  }

  async #open({ url, foundBy }: Lead): Promise<ReadDocument | null> {
    const arrival = await this.#evidence.open(url);
    const isRepeat = this.#seen.has(arrival.answer.url) && arrival.answer !== this.#homepage;
    for (const hop of arrival.hops) this.#seen.add(hop.url);
    if (isRepeat) return null;
    const document = await termsIn(arrival, this.#crawlers, this.#homepage);
    // What we only guessed to be the terms counts where it says so itself, or where we could not see it.
    const isGuess = foundBy !== undefined && foundBy !== "user";
    const counts = !isGuess || (document.gap ? holdsTerms(document) : document.callsItselfTerms);
    return counts ? { ...document, ...(foundBy && { foundBy }) } : null;
  }
}
