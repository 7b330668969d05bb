import type { Concept, Lexicon } from "./lexicons/lexicon.ts";
import { LONGEST_GAP, type Mark, type Phrase, phraseBookOf, type Word } from "./phrase-book.ts";

/** `word` is a run of words that no lexicon knows, and `name` is such a run with a capital. */
export type Label = Concept | "word" | "name" | "crawlerName" | Mark;

/** A phrase with all its meanings. It has no word count, so that no rule can depend on a distance. */
export type Tag = { labels: readonly Label[]; start: number; end: number };

/** A word, and the longest phrases found so far that start with it. */
type Token = { word: Word; start: number; end: number; length: number; concepts: Concept[] };

const WORD: Label[] = ["word"];
const NAME: Label[] = ["word", "name"];

/** The phrases of a text, in order, less its fillers. `offset` is where the text starts in its document. */
export function tagText(text: string, lexicon: Lexicon, offset = 0): Tag[] {
  const { words } = phraseBookOf(lexicon);
  const tokens: Token[] = [];
  for (let word = words.next(text, 0); word; word = words.next(text, words.end)) {
    tokens.push({ word, start: words.start, end: words.end, length: 1, concepts: word.alone });
  }
  const tags: Tag[] = [];
  for (let index = 0, token = tokens[0]; token; token = tokens[index]) {
    findPhrases(tokens, index, token);
    const { length, concepts } = token;
    const last = tokens[index + length - 1] ?? token;
    const labels = labelsOf(token, concepts.length === 0 && index > 0 && isName(text, token.start, token.end));
    const previous = tags.at(-1);
    if (labels === WORD && previous?.labels === WORD) previous.end = offset + last.end;
    else if (labels.length > 0) tags.push({ labels, start: offset + token.start, end: offset + last.end });
    index += length;
  }
  return tags;
}

function labelsOf({ word, concepts }: Token, hasCapital: boolean): Label[] {
  if (word.mark) return [word.mark, ...concepts];
  if (concepts.length === 0) return hasCapital ? NAME : WORD;
  if (concepts.includes("filler")) return [];
  return concepts.includes("neutral") ? ["neutral"] : concepts;
}

/** A capital, or a domain: sites often go by their own name. */
function isName(text: string, start: number, end: number): boolean {
  const code = text.charCodeAt(start);
  const isCapital = code < 0x80 ? code >= 0x41 && code <= 0x5a : text[start] !== text[start]?.toLowerCase();
  return isCapital || (end + 2 < text.length && text[end] === "." && /^[a-z]{2}/.test(text.slice(end + 1, end + 3)));
}

/** The bits rule out most phrases, at a fraction of the cost of trying them. */
function findPhrases(tokens: Token[], index: number, token: Token): void {
  const { loose, firm, firmBits } = token.word;
  for (const phrase of loose) {
    const near = bitsOfNext(tokens, index, phrase.reach);
    if ((phrase.bit & near) === phrase.bit)
      keepIfLongest(token, phrase, endOfMatch(tokens, index + 1, phrase, 1) - index);
  }
  const next = firmBits && firmBits & bitsOfNext(tokens, index, 1);
  if (next === 0) return;
  for (const phrase of firm)
    if (phrase.bit & next) keepIfLongest(token, phrase, endOfMatch(tokens, index + 1, phrase, 1) - index);
}

function bitsOfNext(tokens: Token[], index: number, count: number): number {
  let bits = 0;
  for (let next = Math.min(index + count, tokens.length - 1); next > index; next--)
    bits |= tokens[next]?.word.bits ?? 0;
  return bits;
}

function keepIfLongest(token: Token, { concept }: Phrase, length: number): void {
  if (length > token.length) token.concepts = [concept];
  else if (length === token.length && !token.concepts.includes(concept)) token.concepts = [...token.concepts, concept];
  token.length = Math.max(token.length, length);
}

/** The index after the rest of a phrase, or -1. */
function endOfMatch(tokens: Token[], index: number, phrase: Phrase, position: number): number {
  const slot = phrase.slots[position];
  if (!slot) return index;
  if (slot.isGap) return endAfterGap(tokens, index, phrase, position + 1);
  const end = tokens[index]?.word.fills.includes(slot) ? endOfMatch(tokens, index + 1, phrase, position + 1) : -1;
  return end < 0 && slot.isOptional ? endOfMatch(tokens, index, phrase, position + 1) : end;
}

function endAfterGap(tokens: Token[], index: number, phrase: Phrase, position: number): number {
  for (let next = index; next <= index + LONGEST_GAP; next++) {
    const end = endOfMatch(tokens, next, phrase, position);
    const word = tokens[next]?.word;
    if (end >= 0 || !word || word.isNegation || word.mark) return end;
  }
  return -1;
}
