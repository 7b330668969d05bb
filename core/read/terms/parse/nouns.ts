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

export type Sort = (typeof SORTS)[number] | "unknown";
export type Thing = { sort: Sort; tags: Tag[] };
export type Nouns = { things: Thing[]; means: Tag[] };

/** `areUsed`: the nouns are used or do the acting, as in "use software", and are not acted on, as in "copy software". */
export function readNouns(tags: Tag[], areUsed: boolean): Nouns {
  const isTools = areUsed && (!has(tags, "site") || has(tags, ...MACHINES) || conjunctsOf(tags).length === 1);
  const instrumental = has(tags, "automated") || isTools ? 0 : tags.findIndex((tag) => is(tag, "with"));
  const means = conjunctsOf(tags).flatMap((own) =>
    pick(own, ...MEANS).filter((tag, _, all) => {
      if (is(tag, "robot")) return !has(own, "goods") || has(own, "site") || all.length > 1;
      if (is(tag, "tool") && !is(tag, "program", "script")) return has(tags, "automated");
      return !is(tag, "tool", "script") || (instrumental >= 0 && tags.indexOf(tag) >= instrumental);
    }),
  );
  return { things: thingsIn(tags.filter((tag) => !(is(tag, "program") && means.includes(tag)))), means };
}

export function thingsIn(tags: Tag[]): Thing[] {
  const isAboutPeople = has(tags, "people", "personalData");
  return conjunctsOf(tags).flatMap((own, index, all) => {
    const sort = SORTS.find((one) => has(own, one));
    // In "names from the Site or the App" the last is no thing, but one more source.
    const isSource =
      all.slice(0, index).some((earlier) => has(earlier, ...SORTS)) &&
      (is(own[0], "from") ||
        (has(all[index - 1] ?? [], "site") && has(all[index - 1] ?? [], "personalData", "people")));
    if (!sort || (sort === "site" && isSource)) return [];
    // In "names, addresses or other data about users", the people are named once for all.
    const isPersonal = sort === "data" && (has(own, "people") || (isAboutPeople && !has(own, "site", "goods")));
    return { sort: isPersonal ? "personalData" : sort, tags: own };
  });
}

function conjunctsOf(tags: Tag[]): Tag[][] {
  const conjuncts: Tag[][] = [[]];
  for (const tag of tags) {
    if (is(tag, "and", "comma")) conjuncts.push([]);
    else conjuncts.at(-1)?.push(tag);
  }
  return conjuncts;
}
