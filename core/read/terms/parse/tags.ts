import type { Label, Tag } from "../tagger.ts";

/** What a site is made of. */
export const SITE_MATTER: Label[] = ["site", "content", "data", "database", "price"];
/** Matter that no crawler comes for. */
export const OTHER_MATTER: Label[] = ["otherPurpose", "otherProperty", "goods", "abuse"];
export const MACHINES: Label[] = ["crawler", "crawlerName", "bot", "robot", "script", "automated"];
/** Whatever says how, or by whom, a thing is done. */
export const MEANS: Label[] = [
  ...MACHINES,
  "program",
  "tool",
  "human",
  "systematic",
  "substantial",
  "searchEngine",
  "ai",
];
/** Acts that only a crawler does. */
export const CRAWLING: Label[] = ["scrape", "scraping", "dataMining", "tdm"];
export const TAKING: Label[] = ["collect", "download", "extract", "takes"];
export const READING: Label[] = [...CRAWLING, ...TAKING, "access", "index", "monitor", "copy"];

/** What can meet a rule under any force. */
const ALWAYS_TELLING = new Set<Label>([
  ...CRAWLING,
  ...MACHINES,
  ...(["extract", "systematic", "personalUse", "robotsTxt", "ai", "human", "searchEngine"] as const),
]);
/** What can meet one only where it is barred. */
const TELLING_IF_BARRED = new Set<Label>([
  ...TAKING,
  ...([
    "index",
    "monitor",
    "copy",
    "share",
    "database",
    "commercial",
    "consent",
    "otherSite",
    "them",
    "program",
  ] as const),
]);

/** Plain loops, since this runs a dozen times for each word of a document. */
function meets(tag: Tag, labels: Label[]): boolean {
  const own = tag.labels;
  for (let index = 0; index < own.length; index++)
    for (let other = 0; other < labels.length; other++) if (own[index] === labels[other]) return true;
  return false;
}

export function is(tag: Tag | undefined, ...labels: Label[]): boolean {
  return tag !== undefined && meets(tag, labels);
}

/** "We ask" speaks to the reader, and so has both labels. */
export function isOperator(tag: Tag | undefined): boolean {
  return is(tag, "operator") && !is(tag, "user");
}

export function has(tags: readonly Tag[], ...labels: Label[]): boolean {
  for (let index = 0; index < tags.length; index++) if (meets(tags[index] as Tag, labels)) return true;
  return false;
}

export function pick(tags: readonly Tag[], ...labels: Label[]): Tag[] {
  return tags.filter((tag) => meets(tag, labels));
}

/** `flatMap`, which V8 runs ten times slower than this. */
export function gather<Item, Found>(items: Item[], find: (item: Item, index: number) => Found[]): Found[] {
  const all: Found[] = [];
  items.forEach((item, index) => {
    for (const found of find(item, index)) all.push(found);
  });
  return all;
}

/** Not a spread, which would give tags several shapes and slow down all that reads them. */
export function relabel({ start, end }: Tag, labels: readonly Label[]): Tag {
  return { labels, start, end };
}

/** The tags with `added` in place of those that it covers. */
export function overlay(tags: Tag[], added: Tag): Tag[] {
  return [...tags.filter(({ end }) => end <= added.start), added, ...tags.filter(({ start }) => start >= added.end)];
}

/** The cheap filter: words with no topic meet no rule. */
export function hasTopic(tags: readonly Tag[], mayBeBarred = true): boolean {
  for (const { labels } of tags)
    for (const label of labels)
      if (ALWAYS_TELLING.has(label) || (mayBeBarred && TELLING_IF_BARRED.has(label))) return true;
  return false;
}
