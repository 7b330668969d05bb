// Step 1: conditions and exceptions leave the sentence, so that their words are not taken for its own.
import type { Label, Tag } from "../tagger.ts";
import { has, is, READING } from "./tags.ts";

/** "unless we agree", "except search engines", "without our consent". Its first tag says which sort it is. */
export type Aside = { role: "condition" | "exception"; tags: Tag[] };

const RULES: Label[] = ["may", "must", "allowed", "forbidden", "requires", "mustNot", "penalty"];
const BEFORE_CONSENT: Label[] = ["word", "neutral", "and", "comma", "operator", "download", "these", "requires"];

export function setAsidesApart(tags: Tag[]): { main: Tag[]; asides: Aside[] } {
  const main: Tag[] = [];
  const asides: Aside[] = [];
  for (let index = 0, tag = tags[0]; tag; tag = tags[index]) {
    const end = is(tag, "if", "provided", "except", "despite") ? endOfAside(tags, index) : endOfConsent(tags, index);
    const role = is(tag, "except", "without") ? "exception" : "condition";
    if (end === index) main.push(tag);
    else if (!is(tag, "despite")) asides.push({ role, tags: tags.slice(index, end) });
    index = Math.max(end, index + 1);
  }
  return { main, asides };
}

/** "with our consent", "without first obtaining written permission" */
function endOfConsent(tags: Tag[], start: number): number {
  if (!is(tags[start], "with", "without")) return start;
  let index = start;
  while (!is(tags[index], "consent") && is(tags[index + 1], "consent", ...BEFORE_CONSENT)) index++;
  if (!is(tags[index], "consent")) return start;
  while (is(tags[index + 1], "word", "neutral", "consent")) index++;
  return index + 1;
}

function endOfAside(tags: Tag[], start: number): number {
  const isBracketed = is(tags[start - 1], "open");
  let end = start + 2;
  while (end < tags.length && !(isBracketed ? is(tags[end], "close") : resumesSentence(tags, start, end))) end++;
  return end;
}

function resumesSentence(tags: Tag[], start: number, index: number): boolean {
  const [tag, next] = [tags[index], tags[index + 1]];
  // "if we find, that you …" goes on after its comma.
  if (
    is(tag, "comma") &&
    is(tags[index - 1], "word") &&
    is(next, "user") &&
    !is(tags[index + 2], "not", "will", ...RULES)
  )
    return false;
  if (is(tag, "comma", "open", "close", "including", "but")) return true;
  if (is(tag, "and")) return is(next, "verb", "use", "scrape", "scraping") && !is(tags[index - 1], "use", ...READING);
  if (is(tag, "penalty", "forbidden") || (is(tag, "is") && is(next, "forbidden", "none"))) return true;
  if (is(tags[start], "despite") && start === 0 && is(tag, "is", "not", "user", "operator", ...RULES)) return true;
  if (is(tag, "none")) return is(tags[start], "except") && !is(tags[index - 1], "which");
  if (is(tag, "user", "operator")) return is(next, "not", "will", ...RULES) && !is(tags[index - 1], "which", "and");
  // "except for …" and "anyone who …" have no modal of their own, so the next one is the sentence's.
  const isVerb = is(tag, "may", "must", "requires", "is") || (is(tag, "not") && is(next, ...RULES));
  return isVerb && is(tags[start], "except", "people") && !has(tags.slice(start + 1, index), "which", "if");
}
