import type { Link } from "./page.ts";
import { VOCABULARIES } from "./vocabulary/index.ts";
import type { Vocabulary } from "./vocabulary/vocabulary.ts";

const LETTER_SPELLINGS: Record<string, string> = { ł: "l", ß: "ss", ø: "o", ı: "i" };
const WORDS_LIMIT = 200;
/** Older sites name the page in the query. */
const PAGE_PARAMETER = /[?&](?:page|main_page|view|content|site)=([^&]+)/;

/** Each language's "and", for which its pages may write "&". */
const OWN_ANDS = new Set(VOCABULARIES.map(({ conjunctions = "" }) => fold(conjunctions.split(",")[0] ?? "")));

/** Lower-case words without accents, one space apart, so that a link's text and an address compare alike. */
export function fold(text: string): string {
  const lower = text.toLowerCase().replace(/[&|/+,•·]/g, " and ");
  if (!/[^ -~]/.test(lower)) return lower.replace(/[^a-z\d]+/g, " ").trim();
  return lower
    .normalize("NFKD")
    .replace(/[\p{M}\u00ad]/gu, "")
    .replace(/[łßøı]/g, (letter) => LETTER_SPELLINGS[letter] ?? letter)
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}

/** Most headings serve several expressions, and all are built while the core loads. */
const patternsOfPhrases = new Map<string, string>();

function patternOf(phrase: string): string {
  const pattern =
    patternsOfPhrases.get(phrase) ??
    phrase
      .replace(/[^* ]+/g, (word) => (/^[a-z]+$/.test(word) ? word : fold(word)))
      .replaceAll("*", "[^ ]*")
      .replace(/(?<= )[^ ]+(?= )/g, (word) => (OWN_ANDS.has(word) ? `(?:${word}|and)` : word));
  patternsOfPhrases.set(phrase, pattern);
  return pattern;
}

/** Finds, in folded words, the first and longest phrase that any language lists under one of these headings. */
export function phrases(...headings: (keyof Vocabulary)[]): RegExp {
  const listed = VOCABULARIES.flatMap((language) => headings.flatMap((heading) => language[heading]?.split(",") ?? []));
  const patterns = [...new Set(listed.map((phrase) => phrase.trim()))]
    .sort((first, second) => second.length - first.length)
    .map(patternOf);
  return new RegExp(`(?<![^ ])(?:${patterns.join("|")})(?![^ ])`);
}

const FILLERS = new RegExp(phrases("fillers"), "g");
const ASIDES = new RegExp(phrases("asides"), "g");
const CONJUNCTIONS = new RegExp(phrases("conjunctions"), "g");

/** A gift shop's "gift" and a data firm's "data" say nothing of a link. */
export function withoutSiteName(words: string, host: string): string {
  const name = host.replace(/^www\.|\.[a-z]+$/g, "");
  return words
    .split(" ")
    .filter((word) => word.length < 3 || !name.includes(word))
    .join(" ");
}

/** The words that say something: no fillers, numbers, initials or words of the site's own name. */
export function tellingWords(words: string, host: string = ""): string[] {
  return withoutSiteName(words.replace(FILLERS, "").replace(CONJUNCTIONS, ""), host)
    .split(" ")
    .filter((word) => !/^(?:\d*|[a-z]|com)$/.test(word));
}

/** Whether the words are one of the phrases and no more: "My account", and not "Account manager". */
export function saysOnly(phrase: RegExp, words: string): boolean {
  return phrase.test(words) && tellingWords(words.split(phrase).join(" ").replace(/ +/g, " ")).length === 0;
}

/** The words that narrow a phrase: "gift card" in "Gift card terms", and none in "Privacy and terms". */
export function qualifiersOf(match: RegExpExecArray): string {
  const before = match.input.slice(0, match.index).split(CONJUNCTIONS).at(-1);
  const [after] = match.input.slice(match.index + match[0].length).split(CONJUNCTIONS);
  return `${before}${after}`.trim();
}

/** A link as folded words. `name` is the last part of the path that has letters, and `path` all of it. */
export type Wording = { text: string; name: string; path: string; host: string };

/** An address taken apart. A page has hundreds, and each meets many readers. */
export type Address = { hostname: string; pathname: string; search: string; segments: string[] };

export function addressOf(url: string): Address {
  const { hostname, pathname, search } = new URL(url);
  return { hostname, pathname, search, segments: segmentsOf(pathname) };
}

export function wordingOf({ url, text, address = addressOf(url) }: Link & { address?: Address }): Wording {
  const named = PAGE_PARAMETER.exec(address.search)?.[1];
  const segments = named ? [...address.segments, ...segmentsOf(named)] : address.segments;
  return {
    text: fold(text.slice(0, WORDS_LIMIT)).replace(ASIDES, "").trim(),
    name: segments.at(-1) ?? "",
    path: segments.join(" "),
    host: address.hostname,
  };
}

/** The parts of a path that have letters, as folded words, without the file's extension. */
function segmentsOf(pathname: string): string[] {
  return decodePath(pathname)
    .slice(-WORDS_LIMIT)
    .replace(/(?:\/(?:index|default))?\.[a-z]{2,5}$/i, "")
    .replace(/([a-z])([A-Z][a-z])/g, "$1 $2")
    .split("/")
    .filter(Boolean)
    .map(fold)
    .filter((segment) => /[^\d ]/.test(segment));
}

function decodePath(path: string): string {
  try {
    return path.includes("%") ? decodeURIComponent(path) : path;
  } catch {
    return path;
  }
}

export type Scored = { url: string; score: number };

/** The addresses that score above 0, best first, each once. Equal scores keep their order. */
export function bestFirst(candidates: Scored[]): string[] {
  const ranked = candidates.filter(({ score }) => score > 0).sort((first, second) => second.score - first.score);
  return [...new Set(ranked.map(({ url }) => url))];
}
