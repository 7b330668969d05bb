import { isSameSite } from "../../base/address.ts";
import { DAY } from "../../base/limits.ts";
import { say } from "../../base/messages/say.ts";
import type { Citation, Visit } from "../../base/report/schema.ts";
import type { Answer } from "../../evidence/answer.ts";
import { isPassing } from "../../evidence/obstacle.ts";
import { partOfIndex, sitemapIn, sitemapUrlOf } from "../../evidence/sitemap.ts";
import { jobOfPath } from "../../read/logs/jobs.ts";
import { readAnchors } from "../../read/page/links.ts";
import type { HtmlPage } from "../../read/page/page.ts";
import { detectPaywall } from "../../read/page/paywall.ts";
import { detectPlatform } from "../../read/page/platform.ts";
import { findPricingLink } from "../../read/page/pricing-link.ts";
import { findProductLinks } from "../../read/page/product-links.ts";
import { isProductAddress, isProductPage } from "../../read/page/product-page.ts";
import { isScriptShell } from "../../read/page/script-shell.ts";
import { rankTermsLinks } from "../../read/page/terms-links.ts";
import { rankByTopic, type Topic } from "../../read/page/topics.ts";
import { conclude, conclusionAfter } from "../visit/conclude.ts";
import { type Stop, sideLoss } from "../visit/stop.ts";
import type { Step, Trip } from "../visit/trip.ts";
import { advice, type Visitor } from "../visitor.ts";

const ASSUMED_PAGE_CAP = 25;
/** Refused pages do not count towards the cap, so their list needs its own end. */
const LISTED_REFUSALS = 25;
const TOPICS_THAT_SUFFICE = 3;

type Candidate = { url: string; topic: Topic };

export const ageTechPrismReader: Visitor = {
  conduct: [
    { topic: "scope", rule: "agetech/scripts" },
    { topic: "scope", rule: "agetech/elsewhere" },
    { topic: "keeps", rule: "agetech/keeps" },
    { topic: "scope", rule: "agetech/keeps", said: say("conduct_agetechTerms"), basis: "assumed" },
    { topic: "returns", rule: "agetech/pages", said: say("conduct_agetechReturns") },
    { topic: "takes-effect", rule: "robots/disallowed", said: say("conduct_agetechEffect"), basis: "stated" },
    { topic: "stop", rule: "agetech/keeps", said: say("conduct_agetechStop") },
  ],
  visit,
  inLogs: {
    userAgent: /\bAgeTechPrismReader\b/i,
    jobOf: ({ path }) => jobOfPath(path),
    obeysRobots: () => true,
    timing: {
      // It may run a page's scripts, and a browser loads a page's resources together.
      unpaced: ["resource"],
      // Its policy names no lifetime for the file, and RFC 9309 allows a day.
      robotsFirst: { seconds: DAY, basis: "standard" },
    },
  },
  adviceOnBlock: (site) => advice(say("fix_advice_agetech"), { request: say("fix_request_stop", { site }) }),
};

async function visit(trip: Trip): Promise<Visit> {
  const homepage = await trip.fetch(pageStep(trip, trip.homepageUrl, "homepage"));
  if (homepage.stop) return conclude(trip, homepage.stop);
  if (homepage.answer.fact(isScriptShell)) trip.note("agetech/scripts", say("visit_agetechShell"));

  const linked = linkedCandidates(homepage.answer);
  const sitemap = await readSitemapPages(trip, homepage.answer, linked);
  const listed = rankByTopic(
    sitemap.pages.map((url) => ({ url, text: "" })),
    sitemap.products,
  );
  const candidates = [...linked, ...listed].filter(({ url }) => isSameSite(url, homepage.answer.url));
  // The sitemap is only a way to its pages, so a refusal there is no loss. Not having seen it is.
  const unseen = sitemap.stop?.verdict === "unknown" ? sideLoss(sitemap.stop) : null;
  if (isPassing(sitemap.stop ?? null))
    trip.note("agetech/pages", say("visit_agetechNoSitemap"), { evidence: sitemap.stop?.reason.evidence });
  const losses = [...(await readEvidencePages(trip, candidates)), unseen];
  if (isShop(homepage.answer)) await noteProducts(trip, homepage.answer, sitemap.products);
  const success = trip.reason("agetech/pages", say("visit_agetechReads"), { evidence: [homepage.answer.citation] });
  return conclude(trip, conclusionAfter(trip, success, losses));
}

function pageStep(trip: Trip, url: string, purpose: Step["purpose"]): Step {
  return { url, purpose, rule: "agetech/pages", wallIn: (answer) => paywallIn(trip, answer) };
}

function paywallIn(trip: Trip, answer: Answer): Stop | null {
  const sign = answer.fact(detectPaywall);
  if (!sign && answer.status !== 402) return null;
  const evidence: Citation[] = [sign ? { kind: "signal", url: answer.url, text: sign.text } : answer.citation];
  const reason = trip.reason("agetech/paywall", say("visit_paywall", { url: answer.url }), {
    evidence,
    basis: "assumed",
  });
  return { kind: "paywall", verdict: "blocked", reason, answer };
}

function linkedCandidates(homepage: Answer): Candidate[] {
  const [pricing, [terms]] = [homepage.fact(findPricingLink), homepage.fact(rankTermsLinks)];
  return [
    ...(pricing ? [{ url: pricing, topic: "pricing" } as const] : []),
    ...(terms ? [{ url: terms, topic: "terms" } as const] : []),
    ...homepage.fact(rankLinks),
  ];
}

function rankLinks(page: HtmlPage): Candidate[] {
  return rankByTopic(readAnchors(page), findProductLinks(page));
}

function isShop(homepage: Answer): boolean {
  return homepage.fact(detectPlatform) !== null || homepage.fact(findProductLinks).length > 0;
}

/** Nobody says which of a shop's products it reads, so a product page that is not on our list may be on its own. */
async function noteProducts(trip: Trip, homepage: Answer, listed: string[]): Promise<void> {
  if (homepage.fact(findProductLinks).length + listed.length === 0)
    trip.note("agetech/pages", say("visit_agetechNoProducts"));
  const { answer, obstacle } = await trip.assignment.evidence.memory.open(trip.assignment.url);
  trip.mayReadPage = !obstacle && answer.fact(isProductPage);
}

type Listed = { pages: string[]; products: string[]; stop?: Stop };

async function readSitemapPages(trip: Trip, homepage: Answer, linked: Candidate[]): Promise<Listed> {
  const step = { purpose: "sitemap", rule: "agetech/pages" } as const;
  const top = await trip.fetch({ ...step, url: await sitemapUrlOf(trip.assignment.evidence, homepage.url) });
  if (top.stop) return { pages: [], products: [], stop: top.stop };
  const index = await sitemapIn(top.answer);
  // Each part of an index costs the audit a request, so one is opened only for what the homepage leaves out.
  const lacksTopics = new Set(linked.map(({ topic }) => topic)).size < TOPICS_THAT_SUFFICE;
  const lacksProducts = isShop(homepage) && homepage.fact(findProductLinks).length === 0;
  const [ofPages, ofProducts] = [partOfIndex(index, "pages"), partOfIndex(index, "products")];
  const parts = [lacksTopics && (ofPages ?? index.sitemaps[0]), lacksProducts && (ofProducts ?? index.sitemaps[0])];

  const listed: Listed = { pages: [], products: [] };
  const add = (pages: string[], areProducts: boolean): void => {
    const isProduct = (url: string): boolean => isShop(homepage) && (areProducts || isProductAddress(new URL(url)));
    for (const url of pages) (isProduct(url) ? listed.products : listed.pages).push(url);
  };
  add(index.pages, false);
  for (const url of new Set(parts.flatMap((part) => part || []))) {
    const part = await trip.fetch({ ...step, url });
    if (part.stop) listed.stop = part.stop;
    else add((await sitemapIn(part.answer)).pages, url === ofProducts);
  }
  return listed;
}

/** The audit fetches the best page of each topic, and predicts the rest up to the cap. */
async function readEvidencePages(trip: Trip, candidates: Candidate[]): Promise<Stop[]> {
  const cap = trip.assignment.pageCap ?? ASSUMED_PAGE_CAP;
  const topics = new Set<Topic>();
  const tried = new Set(trip.readUrls);
  const best = new Set(
    candidates.filter(({ url, topic }) => !tried.has(url) && !topics.has(topic) && topics.add(topic)),
  );
  const losses: Stop[] = [];
  for (const candidate of new Set([...best, ...candidates])) {
    if (tried.has(candidate.url) || trip.readUrls.has(candidate.url)) continue;
    if (pagesAskedFor(trip) >= cap) {
      trip.note("agetech/page-cap", say("visit_agetechCap", { cap }));
      break;
    }
    tried.add(candidate.url);
    const step = pageStep(
      trip,
      candidate.url,
      candidate.topic === "pricing" || candidate.topic === "terms" ? candidate.topic : "page",
    );
    const stop = best.has(candidate) ? (await trip.fetch(step)).stop : await trip.predict(step);
    if (stop && losses.push(stop) >= LISTED_REFUSALS) break;
  }
  return losses;
}

function pagesAskedFor({ itinerary }: Trip): number {
  return itinerary.requests.filter(
    ({ purpose, outcome }) => outcome !== "skipped" && purpose !== "robots" && purpose !== "sitemap",
  ).length;
}
