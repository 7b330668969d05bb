import { withoutCopyrightYears } from "./dates.ts";

/** A word with the marks and space after it. Words with one `key` are the same word. */
export type Word = { text: string; key: string };

// A Markdown link's target is matched to be skipped. Chinese and Japanese have no spaces.
const WORD =
  /\]\([^)\]]*\)|\p{Nd}+(?:[.,]\p{Nd}+)*|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{Nl}\p{No}][\p{L}\p{M}\p{Cf}]*|[\p{Sc}%‰§&+≤≥<]|>(?=\s?\d)/gu;
const FEWEST_WORDS_FOR_PAIRS = 6;

/** Case, punctuation, quotation marks, bullets and Markdown's signs are no part of a word. */
export function wordsIn(text: string): Word[] {
  const found = [...withoutCopyrightYears(text).matchAll(WORD)].filter(([word]) => !word.startsWith("]"));
  let start = 0;
  return found.map(({ 0: word, index }, position) => {
    const [end, next] = [index + word.length, found[position + 1]?.index];
    const space = text.slice(end, next).lastIndexOf(" ");
    const from = start;
    start = next === undefined ? text.length : space < 0 ? next : end + space + 1;
    return { text: text.slice(from, start), key: keyOfWord(word) };
  });
}

/** A number ends in a space, so that “10–15” is not “1015”, while “auto-mated” is “automated”. */
function keyOfWord(word: string): string {
  if (/^[a-z]+$/.test(word)) return word;
  const key = word
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toLowerCase();
  return /^\p{Nd}/u.test(key) ? `${key} ` : key;
}

export function joinKeys(words: { key: string }[]): string {
  return words.map(({ key }) => key).join("");
}

/** The same for two texts that have the same words, however they are wrapped, hyphenated or marked up. */
export function keyOf(text: string): string {
  const plain = withoutCopyrightYears(text);
  // Most lines have nothing but plain letters to keep, and a long document has many thousands.
  if (/^[A-Za-z ,.;:'"()-]*$/.test(plain)) return plain.replace(/[^A-Za-z]+/g, "").toLowerCase();
  return (plain.match(WORD) ?? []).map((word) => (word.startsWith("]") ? "" : keyOfWord(word))).join("");
}

/** The words of some texts, and each two that are neighbours. */
export function phrasesIn(texts: Word[][]): Set<string> {
  const words = texts.flat();
  return new Set([...words.map(({ key }) => key), ...pairsIn(words)]);
}

/** How much of a text is among those phrases, from 0 to 1. Single words say little of a long text. */
export function shareAmong(words: Word[], phrases: Set<string>): number {
  const own = words.length < FEWEST_WORDS_FOR_PAIRS ? words.map(({ key }) => key) : pairsIn(words);
  return own.filter((phrase) => phrases.has(phrase)).length / Math.max(1, own.length);
}

function pairsIn(words: Word[]): string[] {
  return words.slice(1).map(({ key }, index) => `${words[index]?.key}|${key}`);
}
