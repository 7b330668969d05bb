// Which crawlers a use is about.
import type { CrawlerPurpose, Use } from "../../base/report/vocabulary.ts";
import { answersTo, type Crawler } from "../../crawlers/policy/crawler.ts";
import type { Roster } from "../../crawlers/roster.ts";

const USE_OF_PURPOSE: Partial<Record<CrawlerPurpose, Use>> = {
  search: "search",
  assistant: "ai-answers",
  "ai-search": "ai-answers",
  "ai-training": "ai-training",
  prices: "prices",
};

/** The first that it reads for. To let a search engine in is no yes to its operator's training. */
export function useOf({ purposes }: Crawler): Use | undefined {
  return purposes.map((purpose) => USE_OF_PURPOSE[purpose]).find(Boolean);
}

/** No crawler calls its purpose mining. Those that read for training or prices do it. */
export function audienceOf(use: Use, { all }: Roster): Crawler[] {
  const uses: (Use | undefined)[] = use === "mining" ? ["ai-training", "prices"] : [use];
  return all.filter((crawler) => uses.includes(useOf(crawler)));
}

/** The crawler that a robots.txt group means by a token. */
export function meantBy(token: string, roster: Roster): Crawler | undefined {
  return roster.named(token) ?? roster.all.find((crawler) => answersTo(crawler, token));
}
