import { say } from "../base/messages/say.ts";
import { bansAll, widestBan } from "../base/report/bans.ts";
import type { Citation, Clause, Message, TermsDocument } from "../base/report/schema.ts";
import { contentText, namesOfPage } from "../read/page/content.ts";
import { mayBeCut } from "../read/page/ending.ts";
import { programs, titleOf } from "../read/page/outline.ts";
import type { HtmlPage } from "../read/page/page.ts";
import { furtherTermsLinks } from "../read/page/terms-links.ts";
import { callsItselfTerms, readsLikeTerms, titleScore } from "../read/page/terms-page.ts";
import { showsLessThan } from "../read/page/visible-text.ts";
import type { Permission } from "../read/terms/clause.ts";
import { analyzeDocument, analyzeNotice } from "../read/terms/document.ts";
import { readTermsFile } from "../read/terms/file.ts";
import type { Layout } from "../read/terms/layout/blocks.ts";
import { readPage, type TermsText } from "../read/terms/layout/content.ts";
import type { CrawlerNames } from "../read/terms/names.ts";
import type { Answer } from "./answer.ts";
import { type Gap, gapAt } from "./describe.ts";
import { type Obstacle, provesAbsence } from "./obstacle.ts";
import type { Arrival } from "./redirects.ts";

export type ReadDocument = TermsDocument & {
  clauses: Clause[];
  permissions?: Permission[];
  /** The terms documents that it points to, best first. */
  further: string[];
  /** Its own heading or address says that it is the terms. */
  callsItselfTerms?: boolean;
  /** Only scripts would show its text, so a crawler that runs none sees no terms. */
  needsScripts?: boolean;
  /** A success that only seems to say that there are no terms here: a "page not found", or the homepage again. */
  isStandIn?: boolean;
  /** Where its answer was no page. */
  gap?: Gap;
};

const SHORTEST_DOCUMENT = 100;
/** A shorter page that is not terms may be a notice of any wording in their place. */
const LONGEST_NOTICE = 1500;
const SITE_FRAME = ["header", "nav", "aside", "footer", "noscript"];

const documents = new WeakMap<Answer, Promise<ReadDocument>>();

/** What came where terms were expected. `none` and `restricted` need a page that reads like terms, and all of it. */
export async function termsIn(
  { answer, obstacle, hops = [] }: Pick<Arrival, "answer"> & Partial<Arrival>,
  crawlers: CrawlerNames,
  homepage?: Answer,
): Promise<ReadDocument> {
  if (obstacle) return lostDocument(answer, obstacle);
  const { url } = answer === homepage ? (hops[0] ?? answer) : answer;
  if (answer === homepage) return standIn(url, say("audit_termsLeadHome", { url }));
  const reading = documents.get(answer) ?? read(answer, crawlers);
  documents.set(answer, reading);
  const document = await reading;
  if (document.verdict === "ban" || !homepage || !isSamePage(answer, homepage)) return document;
  if (!answer.fact(hasScripts)) return standIn(url, say("audit_termsLeadHome", { url }));
  // An app serves one page at every address, and its scripts show the rest.
  return { ...noDocument(url, "unreadable", say("audit_termsHomeWithScripts", { url })), needsScripts: true };
}

/** What came where a legal notice was expected. It need not read like terms. */
export async function noticeIn(arrival: Arrival, crawlers: CrawlerNames, homepage?: Answer): Promise<ReadDocument> {
  const document = await termsIn(arrival, crawlers, homepage);
  const { answer } = arrival;
  const wasLost = document.gap || document.isStandIn || document.needsScripts || mayBeCut(answer.page);
  if (wasLost || (document.verdict !== "unreadable" && document.verdict !== "not-found")) return document;
  return { ...document, ...analyzeNotice(await termsTextOf(answer), crawlers) };
}

export async function termsTextOf({
  url,
  page,
  exchange,
}: Pick<Answer, "url" | "page" | "exchange">): Promise<TermsText> {
  const hint = { contentType: page.headers["content-type"], name: new URL(url).pathname };
  return page.$ ? readPage(page.$) : readTermsFile(exchange.body, hint);
}

async function read(answer: Answer, crawlers: CrawlerNames): Promise<ReadDocument> {
  const { url, page } = answer;
  const content = await termsTextOf(answer);
  const analysis = analyzeDocument(content, crawlers);
  const text = ownText(content.layout);
  const names = page.$ ? answer.fact(namesOfPage) : text.split("\n", 2);
  const opening = page.$ ? answer.fact(contentText) : text;
  const shared = { further: answer.fact(furtherTermsLinks), callsItselfTerms: callsItselfTerms(names, url) };
  const lacking = (verdict: "not-found" | "unreadable", problem: Message): ReadDocument => ({
    ...noDocument(url, verdict, problem),
    ...shared,
  });
  const document = { url, ...analysis, ...shared };
  if (analysis.verdict === "ban") {
    const mayHideMore = !analysis.clauses.some(bansAll) && mayBeCut(page);
    return mayHideMore ? { ...document, problem: say("audit_termsUnfinished", { url }) } : document;
  }

  const hasClause = analysis.clauses.length > 0;
  const pointsOn = shared.further.length > 0;
  if (page.$ && !hasClause && answer.fact(lacksOwnText)) {
    if (pointsOn) return lacking("not-found", say("audit_termsOnlyPoint", { url }));
    if (answer.fact(hasScripts))
      return { ...lacking("unreadable", say("audit_termsNeedScripts", { url })), needsScripts: true };
  }
  if (analysis.verdict === "unreadable") return document;
  if (mayBeCut(page)) return { ...document, verdict: "unreadable", problem: say("audit_termsUnfinished", { url }) };
  if (readsLikeTerms({ url, names, opening, text, hasClause })) return document;
  if (pointsOn) return lacking("not-found", say("audit_termsOnlyPoint", { url }));
  return opening.length < LONGEST_NOTICE || titleScore(names, url) > 0
    ? lacking("unreadable", say("audit_termsUnsure", { url }))
    : lacking("not-found", say("audit_termsOtherPage", { url }));
}

function ownText({ text, blocks }: Layout): string {
  return blocks.flatMap(({ start, end, isFrame }) => (isFrame ? [] : text.slice(start, end))).join("\n");
}

/** A heading between the site's menus is no document. */
function lacksOwnText(page: HtmlPage): boolean {
  return showsLessThan(SHORTEST_DOCUMENT, page, ({ name }) => SITE_FRAME.includes(name));
}

function hasScripts(page: HtmlPage): boolean {
  return programs(page).length > 0;
}

function isSamePage(first: Answer, second: Answer): boolean {
  return first.fact(gist) !== "" && first.fact(gist) === second.fact(gist);
}

/** Two loads of one page differ in their tokens, counters and clocks. */
function gist(page: HtmlPage): string {
  return contentText(page) && `${titleOf(page)} ${contentText(page)}`.replace(/\d+/g, "");
}

function lostDocument(answer: Answer, obstacle: Obstacle): ReadDocument {
  const gap = gapAt(answer, obstacle);
  if (obstacle.cause === "soft-404") return standIn(answer.url, gap.said);
  return { ...noDocument(answer.url, provesAbsence(obstacle) ? "not-found" : "unreadable", gap.said), gap };
}

function standIn(url: string, problem: Message): ReadDocument {
  return { ...noDocument(url, "not-found", problem), isStandIn: true };
}

function noDocument(url: string, verdict: "not-found" | "unreadable", problem: Message): ReadDocument {
  return { url, verdict, language: null, problem, clauses: [], further: [] };
}

export function citeClause({ url, leadIn, quote }: Pick<Clause, "leadIn" | "quote"> & { url: string }): Citation {
  return { kind: "clause", url, leadIn, quote };
}

/** What some bans come to, where that is less than a ban on all robots. */
export function narrowBan(clauses: Clause[]): Message | null {
  const names = [...new Set(clauses.flatMap(({ names = [] }) => names))].join(", ");
  const widest = widestBan(clauses);
  if (widest === "robots") return null;
  return widest === "mining" ? say("audit_termsReserved") : say("audit_termsNamed", { names });
}
