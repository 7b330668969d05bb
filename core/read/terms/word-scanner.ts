const PLACES = 2 ** 16;
const MOST_REMEMBERED_WORDS = PLACES / 2;
const [SPACE, COMMA, FULL_STOP] = [32, 44, 46];
/** Random, so that no site can write a word to be taken for another. By chance, one pair in 2⁶⁴ is. */
const [FIRST_SEED = 0, SECOND_SEED = 0] = crypto.getRandomValues(new Int32Array(2));

/**
 * Steps through the words of a text, and works out what each one means only when it first meets it. It knows a word
 * by two hashes, since cutting it out of the text and looking it up in a Map takes four times as long.
 */
export class WordScanner<Meaning> {
  /** Where the last word stood. */
  start = 0;
  end = 0;
  private readonly pattern: RegExp;
  private readonly describe: (word: string) => Meaning;
  private meanings: Meaning[] = [];
  /** Three numbers for each word: its hashes, and its meaning's place counted from 1. */
  private readonly table = new Int32Array(3 * PLACES);

  /** `pattern` is global and finds a word. It must take plain letters before a space, comma or full stop as one. */
  constructor(pattern: RegExp, describe: (word: string) => Meaning) {
    this.pattern = pattern;
    this.describe = describe;
  }

  /** The meaning of the first word at or after `from`. */
  next(text: string, from: number): Meaning | undefined {
    if (!this.findPlainWord(text, from) && !this.findAnyWord(text, from)) return undefined;
    const { start, end, table } = this;
    let first = FIRST_SEED;
    let second = SECOND_SEED;
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at);
      first = Math.imul(first ^ (first >>> 15) ^ code, 0x2c1b3c6d);
      second = Math.imul(second ^ (second >>> 13) ^ code, 0x297a2d39);
    }
    let row = 3 * (first >>> 16);
    for (; table[row + 2] !== 0; row = (row + 3) % table.length) {
      if (table[row] === first && table[row + 1] === second) return this.meanings[(table[row + 2] as number) - 1];
    }
    const meaning = this.describe(text.slice(start, end));
    table.set([first, second, this.meanings.push(meaning)], row);
    if (this.meanings.length > MOST_REMEMBERED_WORDS) {
      this.meanings = [];
      table.fill(0);
    }
    return meaning;
  }

  private findPlainWord(text: string, from: number): boolean {
    const { length } = text;
    const start = from < length && text.charCodeAt(from) === SPACE ? from + 1 : from;
    let end = start;
    while (end < length && isPlainLetter(text.charCodeAt(end))) end++;
    const after = end < length ? text.charCodeAt(end) : SPACE;
    this.start = start;
    this.end = end;
    return end > start && (after === SPACE || after === COMMA || after === FULL_STOP);
  }

  private findAnyWord(text: string, from: number): boolean {
    this.pattern.lastIndex = from;
    const match = this.pattern.exec(text);
    if (!match) return false;
    this.start = match.index;
    this.end = this.pattern.lastIndex;
    return true;
  }
}

/** Most Latin and Cyrillic letters. */
function isPlainLetter(code: number): boolean {
  if (code < 0x80) return (code >= 0x61 && code <= 0x7a) || (code >= 0x41 && code <= 0x5a);
  return (code >= 0xdf && code < 0x180 && code !== 0xf7) || (code >= 0x400 && code < 0x460);
}
