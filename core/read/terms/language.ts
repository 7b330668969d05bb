import type { Sentence } from "./layout/sentences.ts";
import { LEXICONS } from "./lexicons/index.ts";
import type { Lexicon } from "./lexicons/lexicon.ts";
import { LOOK_ALIKES } from "./lexicons/look-alikes.ts";
import { is } from "./parse/tags.ts";
import { tagText } from "./tagger.ts";
import { WordScanner } from "./word-scanner.ts";

export type Languages = {
  main: Lexicon | null;
  /** For each sentence; null where it is in a language that we do not read. */
  ofSentences: (Lexicon | null)[];
  isReadable: boolean;
};

/** What a sentence shows by itself. A weak guess gives way to the language around it. */
type Guess = { language: Lexicon | "foreign"; isFirm: boolean } | null;

/** The lists that a word speaks for. `mayBeName`: it does so only where it opens its sentence. */
type Vote = { lists: number[]; isForeign: boolean; mayBeName: boolean };

const NO_VOTE: Vote = { lists: [], isForeign: false, mayBeName: false };
const FOREIGN: Guess = { language: "foreign", isFirm: true };
/** Stray markup or script is no foreign prose. */
const CODE = /[{}<>=]/;
const SAMPLE_LENGTH = 200;
const MOST_FOREIGN_SHARE = 0.25;
const OUR_LETTERS = "a-zàâäáçèéêëìíîïñòóôöùúûüÿœæßąćęłńśźżа-щьюяєіїґʼºªﬁﬂ";
const WORD = /[\p{L}]+/gu;
const FOREIGN_LETTER = new RegExp(`[^${OUR_LETTERS}]`);
/** These scripts write a word in a letter or two, with no spaces. */
const DENSE_SCRIPT = /[\u0E00-\u0EFF\u3040-\u9FFF\uAC00-\uD7AF]/g;

const WORD_LISTS = [...LEXICONS.map(({ commonWords }) => commonWords), ...Object.values(LOOK_ALIKES)];
const NO_VOTES = Array.from(WORD_LISTS, () => 0);
const OWN_LETTERS = LEXICONS.map(({ ownLetters }) => new RegExp(`[${ownLetters}]`));
const listsByWord = new Map<string, number[]>();
WORD_LISTS.forEach((list, index) => {
  for (const word of new Set(list.split(/\s+/))) listsByWord.set(word, [...(listsByWord.get(word) ?? []), index]);
});
const voters = new WordScanner(/\p{L}+/uy, voteOf);

export function detectLanguages(text: string, sentences: Sentence[]): Languages {
  const guesses = sentences.map(({ start, end }) => guess(text.slice(start, Math.min(end, start + SAMPLE_LENGTH))));
  const shares = sharesOf(text, sentences, guesses);
  const ranked = LEXICONS.filter((lexicon) => shares.has(lexicon));
  ranked.sort((a, b) => (shares.get(b) ?? 0) - (shares.get(a) ?? 0));
  const foreignShare = shares.get("foreign") ?? 0;
  if (!guesses.some((found) => found?.isFirm)) {
    const main = guessByVocabulary(text.trim().slice(0, SAMPLE_LENGTH * 5), ranked, foreignShare > MOST_FOREIGN_SHARE);
    return { main, ofSentences: guesses.map(() => main), isReadable: main !== null };
  }
  const main = ranked[0] ?? null;
  const isReadable = main !== null && foreignShare <= MOST_FOREIGN_SHARE;
  // In a document that we read, an odd sentence is more likely a row of jargon than a foreign one.
  const ofSentences = fillIn(guesses, main, isReadable ? main : null);
  return { main: foreignShare > 1 / 2 ? null : main, ofSentences, isReadable };
}

/** How much of the document's own text is in each language. Its frame counts only where there is nothing else. */
function sharesOf(text: string, sentences: Sentence[], guesses: Guess[]): Map<Lexicon | "foreign", number> {
  const hasOwnText = sentences.some(({ block }, index) => !block.isFrame && guesses[index]);
  const weights = new Map<Lexicon | "foreign", number>();
  let total = 0;
  sentences.forEach(({ start, end, block }, index) => {
    const { language, isFirm } = guesses[index] ?? {};
    if (!language || (block.isFrame && hasOwnText)) return;
    const denseLetters = language === "foreign" ? countOf(DENSE_SCRIPT, text.slice(start, end)) : 0;
    const weight = (end - start + 2 * denseLetters) * (isFirm ? 1 : 0.1);
    weights.set(language, (weights.get(language) ?? 0) + weight);
    total += weight;
  });
  return new Map([...weights].map(([language, weight]) => [language, weight / total]));
}

/** A sentence with no firm guess is in the main language, or in its neighbour's if its own words agree. */
function fillIn(guesses: Guess[], main: Lexicon | null, forForeign: Lexicon | null): (Lexicon | null)[] {
  let previous = main;
  return guesses.map((found) => {
    if (!found?.isFirm) return found?.language === main ? main : previous;
    if (found.language === "foreign") return forForeign;
    previous = found.language;
    return previous;
  });
}

function guess(sample: string): Guess {
  if (countOf(DENSE_SCRIPT, sample) > sample.length / 4) return FOREIGN;
  const { votes, foreignWords, words } = countVotes(sample);
  let leader = 0;
  let best = 0;
  let second = 0;
  let rival = foreignWords;
  for (let list = 0; list < votes.length; list++) {
    const count = votes[list] ?? 0;
    if (list >= LEXICONS.length) rival = Math.max(rival, count + foreignWords);
    else {
      second = Math.max(second, Math.min(best, count));
      if (count > best) leader = list;
      best = Math.max(best, count);
    }
  }
  if (rival > best && !CODE.test(sample)) return { language: "foreign", isFirm: rival >= best + 2 };
  // Prose of this length with so few common words is none of ours. A row of names or links is no prose.
  if (words >= 10 && best < words / 10 && !CODE.test(sample) && countOf(/ \p{Ll}{2}/gu, sample) > 0.7 * words)
    return FOREIGN;
  const lexicon = LEXICONS[leader];
  return lexicon && best > 0 ? { language: lexicon, isFirm: best >= Math.max(second, rival) + 2 } : null;
}

function countVotes(sample: string): { votes: number[]; foreignWords: number; words: number } {
  const votes = NO_VOTES.slice();
  let foreignWords = 0;
  let words = 0;
  for (let vote = voters.next(sample, 0); vote; vote = voters.next(sample, voters.end)) {
    // The letters of a name say nothing of the sentence around it.
    if ((++words > 1 && vote.mayBeName) || vote === NO_VOTE) continue;
    if (vote.isForeign) foreignWords++;
    for (const list of vote.lists) votes[list] = (votes[list] ?? 0) + 1;
  }
  return { votes, foreignWords, words };
}

function voteOf(written: string): Vote {
  const word = written.toLowerCase();
  const common = listsByWord.get(word);
  if (common) return { lists: common, isForeign: false, mayBeName: false };
  if (!/[^a-z]/.test(word)) return NO_VOTE;
  const isForeign = FOREIGN_LETTER.test(word);
  const lists = isForeign ? [] : OWN_LETTERS.flatMap((letters, list) => (letters.test(word) ? list : []));
  return { lists, isForeign, mayBeName: /^\p{Lu}\p{Ll}/u.test(written) };
}

/** For a text too short to have many common words: the lexicon that knows most of it, if that is enough. */
function guessByVocabulary(sample: string, likely: Lexicon[], looksForeign: boolean): Lexicon | null {
  const words = [...sample.matchAll(WORD)];
  // A capital may mark a name, which is in no language. So such a word counts as half.
  const names = words.filter(({ 0: word, index }) => index > 0 && /^\p{Lu}/u.test(word)).length;
  let best: Lexicon | null = null;
  let mostKnown = 0;
  for (const lexicon of new Set([...likely, ...LEXICONS])) {
    const unknown = tagText(sample, lexicon).filter((tag) => is(tag, "word"));
    const known = words.filter(
      ({ 0: word, index }) =>
        listsByWord.get(word.toLowerCase())?.includes(LEXICONS.indexOf(lexicon)) ||
        !unknown.some(({ start, end }) => start <= index && index < end),
    ).length;
    if (known > mostKnown) [best, mostKnown] = [lexicon, known];
  }
  const enough = best === likely[0] ? 0.4 : 0.6;
  return mostKnown >= (words.length - names / 2) * (looksForeign ? 0.75 : enough) ? best : null;
}

function countOf(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}
