// Robots meta tags and X-Robots-Tag: `noai`, and the directives that crawlers' policies give a meaning.
import type { Use } from "../../base/report/vocabulary.ts";
import type { Crawler } from "../../crawlers/policy/crawler.ts";
import type { Answer } from "../../evidence/answer.ts";
import { directivesFor, readRobotsTags } from "../../read/page/directives.ts";
import { byPage, type Reading, type Saying, type Site, signal } from "./channel.ts";

/** What a directive for all robots refuses. Others, such as `noarchive`, mean different things to different crawlers. */
const FOR_ALL: Record<string, Use> = { noindex: "search", nosnippet: "ai-answers" };
const NO_AI: Record<string, Use> = { noai: "ai-training", noimageai: "ai-training" };

const USE_OF_EFFECT: Record<string, Use | undefined> = {
  index: "search",
  "ai-answers": "ai-answers",
  "ai-training": "ai-training",
};

export function readNoAi({ pages, pageGaps }: Site): Reading {
  const at = byPage(pages, (page) => refusals(page, Object.entries(NO_AI)));
  return { channel: "noai", uses: ["ai-training"], at, gaps: pageGaps };
}

export function readDirectives({ pages, pageGaps, roster }: Site): Reading {
  const at = byPage(pages, (page) => {
    const general = refusals(page, Object.entries(FOR_ALL));
    const own = roster.all.flatMap((crawler) => refusals(page, meanings(crawler), crawler));
    return [...general, ...own.filter(({ use }) => !general.some((said) => said.use === use))];
  });
  return { channel: "directive", uses: ["search", "ai-answers", "ai-training"], at, gaps: pageGaps };
}

function meanings({ policy }: Crawler): [string, Use][] {
  return Object.entries(policy.directives?.effects ?? {}).flatMap(([directive, effects]) =>
    effects.flatMap((effect): [string, Use][] => (USE_OF_EFFECT[effect] ? [[directive, USE_OF_EFFECT[effect]]] : [])),
  );
}

function refusals(page: Answer, meant: [directive: string, use: Use][], crawler?: Crawler): Saying[] {
  if (meant.length === 0) return [];
  const given = directivesFor(page.fact(readRobotsTags), crawler?.policy.directives?.names ?? []);
  return meant.flatMap(([directive, use]) => {
    const sign = given(directive);
    return sign
      ? { use, says: "no", evidence: signal(page, sign.text), ...(crawler && { crawlers: [crawler.name] }) }
      : [];
  });
}
