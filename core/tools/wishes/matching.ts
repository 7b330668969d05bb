// Which wish speaks for a crawler at an address.
import { literalTest } from "../../read/robots/pattern.ts";
import { type AccessWish, type CrawlerWish, EVERYONE, isAccessWish, pathsOf, type Wish } from "./schema.ts";

/** A `Crawler` fits. `purposes` is its policy's `[purpose.main, ...purpose.also]`. Give `token` where it is not the name. */
export type CrawlerFacts = { name: string; token?: string; purposes: readonly string[] };

/** How closely a wish picks a crawler. */
export const RANKS = { everyone: 0, purpose: 1, named: 2 } as const;

/** Whether the owner wants the crawler at an address or path. Undefined where no wish speaks. */
export function wishedFor(wishes: readonly Wish[], crawler: CrawlerFacts, url: string): boolean | undefined {
  return decidingWishes(wishes, crawler, url)[0]?.allowed;
}

/**
 * The wishes that stand at an address, which all agree. A welcome beats a refusal where it is closer in its crawler
 * or its path, and looser in neither. So a named crawler that is welcome still keeps out of a path refused to all.
 */
export function decidingWishes(wishes: readonly Wish[], crawler: CrawlerFacts, url: string): AccessWish[] {
  const address = comparable(url.replace(/^https?:\/\/[^/?#]*\/?/i, "/").replace(/#.*/s, ""));
  const speaking = wishes.filter(isAccessWish).flatMap((wish) => {
    const rank = rankOf(wish, crawler);
    const paths = rank === null ? [] : pathsOf(wish).map(comparable);
    return paths.filter((path) => literalTest(path)(address)).map(({ length }) => ({ wish, rank: rank ?? 0, length }));
  });
  const welcomes = speaking.filter(({ wish }) => wish.allowed);
  const refusals = speaking.filter(
    ({ wish, rank, length }) =>
      !wish.allowed &&
      !welcomes.some(
        (other) => other.rank >= rank && other.length >= length && other.rank + other.length > rank + length,
      ),
  );
  return (refusals.length > 0 ? refusals : welcomes).map(({ wish }) => wish);
}

/** Null where the wish is not about this crawler. */
export function rankOf(wish: CrawlerWish, crawler: CrawlerFacts): number | null {
  if ("purpose" in wish)
    return crawler.purposes.includes(wish.purpose) && !isSpared(wish, crawler) ? RANKS.purpose : null;
  if (isAmong(wish.crawlers, crawler) && crawler.name !== EVERYONE) return RANKS.named;
  return wish.crawlers.includes(EVERYONE) ? RANKS.everyone : null;
}

/** A wish about a crawler's side purpose takes no site out of search, and puts none into training. */
function isSpared(wish: Extract<CrawlerWish, { purpose: unknown }>, crawler: CrawlerFacts): boolean {
  const [main] = crawler.purposes;
  const isWelcome = "allowed" in wish && wish.allowed;
  return (
    isAmong(wish.except ?? [], crawler) || (wish.purpose !== main && main === (isWelcome ? "ai-training" : "search"))
  );
}

function isAmong(names: readonly string[], { name, token = name }: CrawlerFacts): boolean {
  return names.some((listed) => [name.toLowerCase(), token.toLowerCase()].includes(listed.toLowerCase()));
}

/** One spelling for all the ways to write a path. */
export function comparable(path: string): string {
  if (!path.includes("%")) return path;
  return path.replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURI(escapes.toUpperCase()).replace(/[\s%*\p{C}]/gu, (mark) =>
        mark === "*" ? "%2A" : encodeURIComponent(mark),
      );
    } catch {
      return escapes.toUpperCase();
    }
  });
}
