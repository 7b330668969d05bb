// The safety net. It uses no lexicon, parser or rule of the judge's, so that the two do not fail together: any
// statement with a prohibition, a reading act or a machine, and the site is caught, whatever its grammar. So is one
// with a prohibition, a machine and a verb of taking.
import { type Range, type Sentence, splitParts } from "./layout/sentences.ts";
import { MACHINE, PROHIBITION, READER, type Search, SITE, TAKING } from "./net-words.ts";

/** How far, in characters, a prohibition that ends in a colon reaches. */
const LIST_REACH = 3000;
const LONGEST_BULLET = 12;
const LONGEST_BARE_ITEM = 120;

/** A statement in the net. `words` name the reading or the machine, and `sentence` is an index. */
export type Catch = Range & { words: Range; leadIn: Range | null; heading: Range | null; sentence: number };

export function* castNet(text: string, sentences: Sentence[]): Generator<Catch> {
  // "İ" is the one letter that would grow longer, and so shift the offsets.
  const lowerCase = text.replaceAll("İ", "I").toLowerCase();
  const find = (search: Search, range?: Range | null): RegExpExecArray | null =>
    range ? search(lowerCase.slice(range.start, range.end)) : null;
  const machineTaking = (range: Range): RegExpExecArray | null => find(MACHINE, range) && find(TAKING, range);
  let list: Range | null = null;
  let heading: Range | null = null;
  for (const [index, sentence] of sentences.entries()) {
    if (sentence.block.isHeading || (list && sentence.start - list.end > LIST_REACH)) list = null;
    if (sentence.block.isHeading) heading = sentence;
    const parts = find(READER, sentence) || machineTaking(sentence) ? splitParts(text, sentence) : [];
    const answer = text[sentence.end - 1] === "?" ? sentences[index + 1] : undefined;
    const leadIn = mayBeItem(lowerCase, text, sentence) ? list : null;
    for (const part of parts) {
      const taking = machineTaking(part);
      const reader = find(READER, part) ?? taking;
      const ban = reader && [part, parts[0], leadIn, answer].find((range) => find(PROHIBITION, range));
      if (!reader || !ban || !(taking || find(SITE, part) || find(SITE, ban))) continue;
      const start = part.start + reader.index;
      yield {
        ...part,
        words: wholeWords(text, start, start + reader[0].length),
        leadIn: ban === part || ban === answer ? null : ban,
        heading,
        sentence: index,
      };
    }
    if (/:[\s*_]*$/.test(text.slice(sentence.end - 4, sentence.end))) list = sentence;
  }
}

/** The first sentence of a block that has a bullet, starts in lower case, or is short. */
function mayBeItem(lowerCase: string, text: string, { start, block }: Sentence): boolean {
  const isMarked = block.depth > 0 || start > block.start || text[start] === lowerCase[start];
  return start - block.start < LONGEST_BULLET && (isMarked || block.end - start < LONGEST_BARE_ITEM);
}

function wholeWords(text: string, start: number, end: number): Range {
  const before = /\p{L}*$/u.exec(text.slice(Math.max(0, start - 20), start))?.[0] ?? "";
  const after = /^\p{L}*/u.exec(text.slice(end, end + 20))?.[0] ?? "";
  return { start: start - before.length, end: end + after.length };
}
