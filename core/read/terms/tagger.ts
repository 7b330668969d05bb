import type { Concept, Lexicon } from "./lexicons/lexicon.ts";
import { type Phrase, phraseBookOf, type Word } from "./phrase-book.ts";

const PUNCTUATION = { ",": "comma", "(": "open", ")": "close" } as const;

/** `word` is a run of words that no lexicon knows, and `name` is such a run with a capital. */
export type Label = Concept | "word" | "name" | "crawlerName" | (typeof PUNCTUATION)[keyof typeof PUNCTUATION];

/** A phrase with all its meanings. It has no word count, so that no rule can depend on a distance. */
export type Tag = { labels: readonly Label[]; start: number; end: number };

type Token = { word: Word; start: number; end: number };

// An address is one token, and a hyphen at a line's end joins the halves of a word.
const TOKEN = /https?:\/\/[^\s)]+|[\p{L}\p{N}][\p{L}\p{N}\p{M}\u00AD\u200B]*(?:[-\u00AD]\s*\n\s*\p{Ll}+)?|[,()]/gu;
const LONGEST_GAP = 2;
const WORD: Label[] = ["word"];
const NAME: Label[] = ["word", "name"];

/** The phrases of a text, in order, less its fillers. `offset` is where the text starts in its document. */
export function tagText(text: string, lexicon: Lexicon, offset = 0): Tag[] {
  const book = phraseBookOf(lexicon);
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    tokens.push({ word: book.lookUp(match[0]), start: match.index, end: TOKEN.lastIndex });
  }
  const tags: Tag[] = [];
  for (let index = 0, token = tokens[0]; token; token = tokens[index]) {
    const { length, concepts } = longestPhrases(tokens, index, token.word);
    const last = tokens[index + length - 1] ?? token;
    const labels = labelsOf(
      concepts,
      token.word,
      concepts.length === 0 && index > 0 && isName(text, token.start, token.end),
    );
    const previous = tags.at(-1);
    if (labels === WORD && previous?.labels === WORD) previous.end = offset + last.end;
    else if (labels.length > 0) tags.push({ labels, start: offset + token.start, end: offset + last.end });
    index += length;
  }
  return tags;
}

function labelsOf(concepts: Concept[], { text }: Word, hasCapital: boolean): Label[] {
  if (isPunctuation(text)) return [PUNCTUATION[text], ...concepts];
  if (concepts.length === 0) return hasCapital ? NAME : WORD;
  if (concepts.includes("filler")) return [];
  return concepts.includes("neutral") ? ["neutral"] : concepts;
}

/** A capital, or a domain: sites often go by their own name. */
function isName(text: string, start: number, end: number): boolean {
  const initial = text.charAt(start);
  return initial !== initial.toLowerCase() || (text[end] === "." && /^[a-z]{2}/.test(text.slice(end + 1, end + 3)));
}

function isPunctuation(text: string): text is keyof typeof PUNCTUATION {
  return text === "," || text === "(" || text === ")";
}

function longestPhrases(tokens: Token[], index: number, word: Word): { length: number; concepts: Concept[] } {
  let length = 1;
  let concepts = word.alone;
  const tryAll = (phrases: Phrase[]): void => {
    for (const phrase of phrases) {
      const matched = endOfMatch(tokens, index + 1, phrase, 1) - index;
      if (matched > length) [length, concepts] = [matched, []];
      if (matched === length && !concepts.includes(phrase.concept)) concepts = [...concepts, phrase.concept];
    }
  };
  if (word.loose.length > 0) tryAll(word.loose);
  if (word.bySecond.size > 0)
    for (const slot of tokens[index + 1]?.word.fills ?? []) tryAll(word.bySecond.get(slot) ?? []);
  return { length, concepts };
}

/** The index after the rest of a phrase, or -1. */
function endOfMatch(tokens: Token[], index: number, phrase: Phrase, position: number): number {
  const slot = phrase.slots[position];
  if (!slot) return index;
  if (slot.isGap) return endAfterGap(tokens, index, phrase, position + 1);
  const end = tokens[index]?.word.fills.has(slot) ? endOfMatch(tokens, index + 1, phrase, position + 1) : -1;
  return end < 0 && slot.isOptional ? endOfMatch(tokens, index, phrase, position + 1) : end;
}

function endAfterGap(tokens: Token[], index: number, phrase: Phrase, position: number): number {
  for (let next = index; next <= index + LONGEST_GAP; next++) {
    const end = endOfMatch(tokens, next, phrase, position);
    const word = tokens[next]?.word;
    if (end >= 0 || !word || word.isNegation || isPunctuation(word.text)) return end;
  }
  return -1;
}
