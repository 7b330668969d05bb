// What a noun chunk holds. "user names, prices or any other data on the Site, by script" is three things and a means.
import type { Label, Tag } from "../tagger.ts";
import { has, is, MACHINES, MEANS, pick } from "./tags.ts";

/** A thing is of the first sort that it has a word for: "logos on the Site" are logos, and "product data" is data. */
const SORTS = [
  "othersContent",
  "personalData",
  "abuse",
  "likeness",
  "price",
  "database",
  "content",
  "data",
  "otherPurpose",
  "otherProperty",
  "goods",
  "otherSite",
  "site",
] as const satisfies Label[];

const RANKS = new Map<Label, number>(SORTS.map((sort, rank) => [sort, rank]));

export type Sort = (typeof SORTS)[number] | "unknown";
export type Thing = { sort: Sort; tags: Tag[] };
export type Nouns = { things: Thing[]; means: Tag[] };

/** `areUsed`: the nouns are used or do the acting, as in "use software", and are not acted on, as in "copy software". */
export function readNouns(tags: Tag[], areUsed: boolean): Nouns {
  if (tags.length === 0) return { things: [], means: [] };
  const isTools = areUsed && (!has(tags, "site") || has(tags, ...MACHINES) || conjunctsOf(tags).length === 1);
  const instrumental = has(tags, "automated") || isTools ? 0 : tags.findIndex((tag) => is(tag, "with"));
  const means: Tag[] = [];
  for (const own of has(tags, ...MEANS) ? conjunctsOf(tags) : []) {
    const isMeans = (tag: Tag, _: number, all: Tag[]): boolean => {
      if (is(tag, "robot")) return !has(own, "goods") || has(own, "site") || all.length > 1;
      if (is(tag, "tool") && !is(tag, "program", "script")) return has(tags, "automated");
      return !is(tag, "tool", "script") || (instrumental >= 0 && tags.indexOf(tag) >= instrumental);
    };
    means.push(...pick(own, ...MEANS).filter(isMeans));
  }
  return { things: thingsIn(tags.filter((tag) => !(is(tag, "program") && means.includes(tag)))), means };
}

export function thingsIn(tags: Tag[]): Thing[] {
  const isAboutPeople = has(tags, "people", "personalData");
  const things: Thing[] = [];
  let previous: Tag[] = [];
  let followsThing = false;
  for (const own of conjunctsOf(tags)) {
    const sort = sortOf(own);
    // In "names from the Site or the App" the last is no thing, but one more source.
    const isSource =
      sort === "site" &&
      followsThing &&
      (is(own[0], "from") || (has(previous, "site") && has(previous, "personalData", "people")));
    // In "names, addresses or other data about users", the people are named once for all.
    const isPersonal = sort === "data" && (has(own, "people") || (isAboutPeople && !has(own, "site", "goods")));
    if (sort && !isSource) things.push({ sort: isPersonal ? "personalData" : sort, tags: own });
    previous = own;
    followsThing ||= sort !== undefined;
  }
  return things;
}

function sortOf(tags: Tag[]): Sort | undefined {
  let rank: number = SORTS.length;
  for (const { labels } of tags) for (const label of labels) rank = Math.min(rank, RANKS.get(label) ?? rank);
  return SORTS[rank];
}

function conjunctsOf(tags: Tag[]): Tag[][] {
  const conjuncts: Tag[][] = [[]];
  for (const tag of tags) {
    if (is(tag, "and", "comma")) conjuncts.push([]);
    else conjuncts.at(-1)?.push(tag);
  }
  return conjuncts;
}
