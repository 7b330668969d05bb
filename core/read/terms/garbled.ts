import type { Sentence } from "./layout/sentences.ts";
import type { Lexicon } from "./lexicons/lexicon.ts";
import { CRAWLING, has, MACHINES } from "./parse/tags.ts";
import { tagText } from "./tagger.ts";

/** What a wrong encoding leaves of a letter. Each part opens with a rare character: looking behind first is slow. */
const SPOILT = new RegExp(
  [
    // Bytes that the encoding has no letter for.
    String.raw`[\uFFFD\u0080-\u009F]`,
    // UTF-8, read a byte at a time.
    String.raw`[ÃÄÅÐÑĂĹ√][\u00A1-\u00BF€‚ƒ„…†‡ˆ‰‹Œ™›œŸĽ˘˛]|Ăł|Ĺź|â€`,
    // One code page read as another, or as ASCII.
    String.raw`[±¶¿¼](?<=\p{Ll}.)|[³¹£¯¦¬](?<=\p{L}.)(?=\p{Ll})|¶(?=\p{Ll})|[а-я](?<=[a-z]{2}.)(?=[a-z])`,
    String.raw`\?(?<=\p{Ll}.)\??(?=\p{Ll}+(?![\w=]))`,
  ].join("|"),
  "gu",
);
/** Spoilt quotation marks, dashes and bullets between words change no word. */
const IN_WORD = new RegExp(
  String.raw`(?<=\p{L})(?!â€[\u009D\uFFFD“”¦]|â€\s)(?:${SPOILT.source})|(?!â€)(?:${SPOILT.source})(?=\p{Ll})`,
  "u",
);

const SHORTEST_RUN = 32;
const NEIGHBOURS = 1;
const LEAD_IN_REACH = 3000;

/** Whether letters are lost to a wrong encoding throughout, or spaces to a PDF's layout. */
export function isGarbled(text: string): boolean {
  const lostLetters = text.match(SPOILT)?.length ?? 0;
  return lostLetters > Math.max(2, text.length / 200) || countRuns(text) > Math.max(2, text.length / 1000);
}

/** How often words run together. A run covers one of the places that are sampled, so most letters go unread. */
function countRuns(text: string): number {
  const isLetter = (at: number): boolean => text.charCodeAt(at) >= 0x61 && text.charCodeAt(at) <= 0x7a;
  let runs = 0;
  for (let end = SHORTEST_RUN - 1; end < text.length; end += SHORTEST_RUN) {
    if (!isLetter(end)) continue;
    let start = end;
    while (isLetter(start - 1)) start--;
    while (isLetter(end)) end++;
    if (end - start >= SHORTEST_RUN) runs++;
  }
  return runs;
}

/** One spoilt letter can hide a ban: in a sentence about robots, in the next one, or in the lead-in of its list. */
export function spoiltWordBesideRobots(
  text: string,
  sentences: Sentence[],
  languages: (Lexicon | null)[],
): string | null {
  if (!hasSpoiltWord(text)) return null;
  const wordsOf = ({ start, end }: Sentence): string => text.slice(start, end);
  const spoiltIn = (words: string): string | undefined =>
    hasSpoiltWord(words) ? words.split(/[ \n]/).find(isSpoilt) : undefined;
  const spoiltWords = new Map(sentences.map((sentence) => [sentence, spoiltIn(wordsOf(sentence))]));
  let spoiltLeadIn: Sentence | undefined;
  for (const [index, sentence] of sentences.entries()) {
    const lexicon = languages[index];
    const around = sentences.slice(index, index + 1 + NEIGHBOURS);
    if (spoiltLeadIn && sentence.start - spoiltLeadIn.end < LEAD_IN_REACH) around.push(spoiltLeadIn);
    if (wordsOf(sentence).endsWith(":")) spoiltLeadIn = spoiltWords.get(sentence) ? sentence : undefined;
    const spoilt = around.map((near) => spoiltWords.get(near)).find((word) => word !== undefined);
    if (spoilt && lexicon && speaksOfRobots(wordsOf(sentence), lexicon)) return spoilt.slice(0, 60);
  }
  return null;
}

/** The question mark of an address is no lost letter. */
export function isSpoilt(word: string): boolean {
  return hasSpoiltWord(word) && !word.includes("://");
}

/** The first search is by far the quicker, and most texts end there. */
function hasSpoiltWord(text: string): boolean {
  return text.search(SPOILT) >= 0 && IN_WORD.test(text);
}

/** The spoilt letter may be in the very word that names them, so a verb of taking counts too. */
function speaksOfRobots(sentence: string, lexicon: Lexicon): boolean {
  const tags = tagText(sentence, lexicon);
  if (has(tags, ...CRAWLING, ...MACHINES, "extract", "systematic")) return true;
  return has(tags, "collect", "download", "monitor") && !has(tags, "personalData", "operator");
}
