import type { Link } from "./page.ts";
import { pricingScore } from "./pricing-link.ts";
import { isProductAddress } from "./product-page.ts";
import { termsScore } from "./terms-wording.ts";
import {
  type Address,
  addressOf,
  bestFirst,
  phrases,
  type Scored,
  saysOnly,
  tellingWords,
  type Wording,
  wordingOf,
} from "./words.ts";

export type Topic = "pricing" | "product" | "privacy" | "terms" | "manual";

const TOPIC_ORDER: Topic[] = ["pricing", "product", "privacy", "terms", "manual"];
const ASSET =
  /\.(?:png|jpe?g|gif|webp|avif|svg|ico|css|m?js|json|xml|rss|atom|zip|gz|rar|exe|dmg|apk|msi|mp[34]|webm|mov|woff2?|docx?|xlsx?|csv)$/i;
const ACTION =
  /[?&](?:add[-_]to[-_](?:cart|wishlist)|s|q|search\w*|add_to_compare|compare\w*|action=yith\S*|controller=(?:cart|order|authentication|search))(?:[=&]|$)/i;
const PERSONAL = phrases("login", "personal");
const ARTICLE = phrases("articles");
const PRODUCT_PAGE_SCORE = 100;

/** The first that scores names a link's topic, so the narrower topics come first. */
const SCORERS: [Topic, (wording: Wording) => number][] = [
  ["terms", termsScore],
  ["privacy", byWords(phrases("privacy"))],
  ["pricing", pricingScore],
  ["manual", byWords(phrases("manual"))],
  ["product", byWords(phrases("product"))],
];

/**
 * The links that are evidence about a product, best first. Topics take turns,
 * so that two hundred manuals cannot push the privacy policy past a page cap. `products` are a shop's product pages.
 */
export function rankByTopic(
  links: (Link & { address?: Address })[],
  products: string[] = [],
): { url: string; topic: Topic }[] {
  const candidates = new Map<Topic, Scored[]>(TOPIC_ORDER.map((topic) => [topic, []]));
  candidates.set(
    "product",
    products.map((url) => ({ url, score: PRODUCT_PAGE_SCORE })),
  );
  // A "manual coffee grinder" is no manual.
  const placed = new Set(products);
  for (const link of links) {
    const found = placed.has(link.url) ? null : classify(link);
    if (found) candidates.get(found.topic)?.push({ url: link.url, score: found.score });
  }
  const turns = [...candidates]
    .flatMap(([topic, scored]) => bestFirst(scored).map((url, turn) => ({ url, topic, turn })))
    .sort((first, second) => first.turn - second.turn);
  const topics = new Map<string, Topic>();
  for (const { url, topic } of turns) if (!topics.has(url)) topics.set(url, topic);
  return [...topics].map(([url, topic]) => ({ url, topic }));
}

function classify({
  url,
  text,
  address = addressOf(url),
}: Link & { address?: Address }): { topic: Topic; score: number } | null {
  const wording = wordingOf({ url, text, address });
  for (const [topic, scorer] of SCORERS) {
    const score = scorer(wording);
    if (score > 0) return isEvidence(address, wording) ? { topic, score } : null;
  }
  return null;
}

/** Whether the address is a file, a cart, an account or the like, and no page to read. */
export function isAction(address: Address): boolean {
  const { pathname, search, segments } = address;
  // A folder named "bag" may hold bags.
  const telling = isProductAddress(address) ? segments.slice(-1) : segments;
  return ASSET.test(pathname) || ACTION.test(search) || telling.some((words) => saysOnly(PERSONAL, words));
}

function isEvidence(address: Address, { text }: Wording): boolean {
  return !isAction(address) && !saysOnly(PERSONAL, text);
}

function byWords(topic: RegExp): (wording: Wording) => number {
  const labelScore = (words: string): number => {
    if (!topic.test(words)) return 0;
    return Math.max(0, 6 - tellingWords(words.replace(topic, "")).length);
  };
  return ({ text, name, path }) => {
    const score = 2 * labelScore(text) + 2 * labelScore(name) + (topic.test(path.slice(0, -name.length)) ? 1 : 0);
    return score > 0 && !ARTICLE.test(path.split(" ", 2).join(" ")) ? score : 0;
  };
}
