// What a statement's outline says of its place in a document: prose, an item of a list, or a bare ruling.
import { CRAWLING, has, is, MACHINES, OTHER_MATTER, READING, SITE_MATTER } from "./parse/tags.ts";
import type { Tag } from "./tagger.ts";

/** Whether it has a subject or a finite verb of its own, as no item of "You may not:" does. */
export function isProse(tags: Tag[]): boolean {
  if (tags.length === 1 && has(tags, "allowed")) return true;
  if (is(tags[0], "these") || is(firstKnown(tags), "user", "operator")) return true;
  if (opensWithAct(tags)) return false;
  const subordinate = tags.findIndex((tag) => is(tag, "which", "if", "provided", "except", "open"));
  return (subordinate < 0 ? tags : tags.slice(0, subordinate)).some((tag, index) => {
    if (is(tag, "user", "operator")) return is(tags[index - 1], "comma");
    // A German relative clause ends in its verb.
    const next = tags[index + 1];
    return is(tag, "may", "must", "will", "is", "covers", "means") && next !== undefined && !is(next, "comma", "and");
  });
}

export function opensWithAct(tags: Tag[]): boolean {
  const verb = firstKnown(tags);
  // "Acme uses …" has a subject.
  if (verb !== tags[0] && is(verb, "is")) return false;
  return is(tags[0], "not") || is(verb, "infinitive", "use", "verb", "systematic", ...READING);
}

/** Whether a long sentence that starts like any other can still be an item. */
export function namesCrawling(tags: Tag[]): boolean {
  return has(tags, ...CRAWLING, "crawler", "bot", "robot") || (has(tags, "automated") && has(tags, "tool"));
}

/** "use any crawler to read the Site", with no subject: such words only ever stand in a list of bans. */
export function isLoneItem(tags: Tag[]): boolean {
  const isCrawling = has(tags, "scraping") || (has(tags, "crawler", "bot", "automated") && has(tags, ...READING));
  return isCrawling && has(tags, "use", "scrape", "scraping") && has(tags, ...SITE_MATTER) && !isProse(tags);
}

export function listsNames(leadIn: Tag[], [first]: Tag[]): boolean {
  return is(first, "crawlerName") && has(leadIn, "following", "these") && !has(leadIn, "including");
}

/** "You agree not to" */
export function endsInBan(tags: Tag[]): boolean {
  const last = tags.findLast(
    (tag) =>
      !is(tag, "word", "infinitive", "inOrderTo", "may", "must", "will", "user", "allowed", "and", "comma", "is"),
  );
  const isRuling = is(last, "mustNot", "forbidden") || (is(last, "not") && has(tags, "may", "must", "will", "allowed"));
  return isRuling || has(tags.slice(-1), "not");
}

/** "This includes …", "In particular, …" */
export function givesExamples(tags: Tag[]): boolean {
  const marker = tags.findIndex((tag) => is(tag, "including", "covers"));
  if (marker < 0 || has(tags.slice(marker + 1), "not", "none", "operator", "may", "must")) return false;
  const opening = tags.slice(0, marker);
  return opening.every((tag) => is(tag, "these", "word", "forbidden", "is")) && (marker === 0 || is(tags[0], "these"));
}

/** Whether it names no act and no object, like "This is forbidden" or "No." */
export function isBareRuling(tags: Tag[]): boolean {
  return !has(tags, ...SITE_MATTER, ...OTHER_MATTER, ...READING, ...MACHINES, "share", "following");
}

/** "No", "Strictly prohibited", "Not allowed without our consent" */
export function isVerbless(tags: Tag[]): boolean {
  const end = tags.findIndex((tag) => !is(tag, "allowed", "forbidden", "none", "not"));
  return tags.length > 0 && (end < 0 || (end > 0 && is(tags[end], "without", "except", "if")));
}

function firstKnown(tags: Tag[]): Tag | undefined {
  return tags.find((tag) => !is(tag, "word"));
}
