// What wishes ask of robots.txt, crawler by crawler, and where a file falls short.
import { type Crawler, honoursDelay, isSearchEngine } from "../../crawlers/policy/crawler.ts";
import type { Roster } from "../../crawlers/roster.ts";
import { splitManaged } from "../../read/robots/managed.ts";
import { coveredBy, crossings } from "../../read/robots/overlap.ts";
import { normalisePattern, samplePath } from "../../read/robots/pattern.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { paceOf, patternsFor } from "../fix/answers.ts";
import { decidingWishes, RANKS, rankOf, wishedFor } from "./matching.ts";
import { type AccessWish, type CrawlerWish, type DelayWish, EVERYONE, type IndexWish, type Wish } from "./schema.ts";

export type Setting = { wishes: readonly Wish[]; file: RobotsFile; roster: Roster };

/** A crawler that gets the wrong answer at or under a wish's path, or may get it for all we know. */
export type Miss = {
  crawler: Crawler;
  path: string;
  line: number | null;
  mayFollow?: string;
  /** The ban is one of Cloudflare's lines, which no patch may undo. */
  isManaged: boolean;
};

/** The crawlers that a wish is about, `*` first. A refusal of everyone also covers the strangers that the file names. */
export function audienceOf(wish: CrawlerWish | IndexWish, { file, roster }: Omit<Setting, "wishes">): Crawler[] {
  if ("indexed" in wish) return roster.all.filter(keepsIndex);
  if ("purpose" in wish) return roster.all.filter((crawler) => rankOf(wish, crawler) !== null);
  const isForAll = wish.crawlers.includes(EVERYONE);
  const strangers = isForAll && "allowed" in wish && !wish.allowed ? file.groups.flatMap(({ agents }) => agents) : [];
  const names = [...wish.crawlers, ...[...(isForAll ? roster.all : []), ...strangers].map(({ name }) => name)];
  const crawlers = names.filter((name) => name !== "").map((name) => roster.forToken(name));
  return [...new Map(crawlers.map((crawler) => [crawler.name.toLowerCase(), crawler])).values()];
}

function keepsIndex(crawler: Crawler): boolean {
  return isSearchEngine(crawler) && (crawler.policy.directives?.effects.noindex?.includes("index") ?? false);
}

/** The one address that a path names. */
export function addressOf(path: string): string {
  return samplePath(path.endsWith("$") ? path : `${path}$`);
}

/** A refusal covers all that lies under its path. A welcome asks for that address, and leaves the bans beneath it. */
export function missesAt(path: string, wish: AccessWish | IndexWish, setting: Setting): Miss[] {
  const { wishes, file } = setting;
  const allowed = "indexed" in wish || wish.allowed;
  const stands = (crawler: Crawler, address: string): boolean =>
    "indexed" in wish
      ? wishedFor(wishes, crawler, address) !== false
      : decidingWishes(wishes, crawler, address).includes(wish);
  const managed = splitManaged(file.text).lines;
  const welcomed = "indexed" in wish || wish.paths ? [addressOf(path)] : ["/", samplePath("/")];
  return audienceOf(wish, setting)
    .filter(({ policy }) => policy.obedience.obeys !== "no")
    .flatMap((crawler) => {
      for (const address of allowed ? welcomed : addressesUnder(path, crawler, file)) {
        const { allowed: answer, line, unlessItFollows: mayFollow } = crawler.decide(file, address);
        if ((answer !== allowed || mayFollow) && stands(crawler, address))
          return { crawler, path, line, mayFollow, isManaged: allowed && !answer && line !== null && line <= managed };
      }
      return [];
    });
}

/** One address for each place under the path where the crawler's answer can turn. */
function addressesUnder(path: string, crawler: Crawler, file: RobotsFile): string[] {
  const pattern = normalisePattern(path);
  const allows = crawler
    .sourcesIn(file)
    .flatMap((source) => file.groupsFor(source))
    .flatMap(({ rules }) => rules.filter(({ allow }) => allow).map((rule) => rule.pattern));
  const crossed = allows.flatMap((other) => crossings([pattern, other]));
  const patterns = [pattern, ...[...allows, ...crossed].filter(coveredBy(pattern))];
  return patterns.flatMap((one) => [addressOf(one), samplePath(one)]).filter((address) => address !== "/robots.txt");
}

/** The crawlers whose gap this wish sets. One that is shut out has none, and a group passes over those that keep none. */
export function pacedBy(wish: DelayWish, setting: Setting): Crawler[] {
  const { wishes, file } = setting;
  return audienceOf(wish, setting).filter((crawler) => {
    const rank = rankOf(wish, crawler) ?? 0;
    const isOverruled = wishes.some((other) => "delay" in other && (rankOf(other, crawler) ?? -1) > rank);
    const isShutOut = patternsFor(file, crawler).every((pattern) => !crawler.decide(file, samplePath(pattern)).allowed);
    return !isOverruled && !isShutOut && (rank === RANKS.named || honoursDelay(crawler) !== false);
  });
}

/** The longest gap that the crawler puts up with, where the file asks for more and so keeps it away. */
export function exceededPace(crawler: Crawler, file: RobotsFile): number | null {
  const most = crawler.policy.pace?.staysAwayOver?.seconds;
  return most !== undefined && paceOf(file, crawler) > most ? most : null;
}
