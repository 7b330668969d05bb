const PLACES = 2 ** 16;
const MOST_REMEMBERED_WORDS = PLACES / 2;
const SPACE = 32;
const COMMA = 44;
const FULL_STOP = 46;
const FIRST_FACTOR = 0x2c1b3c6d;
const SECOND_FACTOR = 0x297a2d39;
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
  /** Each word's number, at the place that its first hash gives or at the next free one. 0 is no word. */
  private readonly places = new Uint16Array(PLACES);
  private readonly hashes = new Int32Array(2 * (MOST_REMEMBERED_WORDS + 1));
  private readonly meanings: Meaning[] = [];

  /** `pattern` is sticky and matches a word. It must take a whole run of letters, and stop at a space, "," or ".". */
  constructor(pattern: RegExp, describe: (word: string) => Meaning) {
    this.pattern = pattern;
    this.describe = describe;
  }

  /** The meaning of the first word at or after `from`. */
  next(text: string, from: number): Meaning | undefined {
    const { length } = text;
    for (let start = from; start < length; start++) {
      let code = text.charCodeAt(start);
      if (code <= SPACE) continue;
      let end = start;
      let first = FIRST_SEED;
      let second = SECOND_SEED;
      for (; isPlainLetter(code); code = ++end < length ? text.charCodeAt(end) : SPACE) {
        first = mix(first, code, FIRST_FACTOR);
        second = mix(second, code, SECOND_FACTOR);
      }
      if (end === start || (code !== SPACE && code !== COMMA && code !== FULL_STOP)) {
        this.pattern.lastIndex = start;
        if (!this.pattern.test(text)) continue;
        for (; end < this.pattern.lastIndex; end++) {
          first = mix(first, text.charCodeAt(end), FIRST_FACTOR);
          second = mix(second, text.charCodeAt(end), SECOND_FACTOR);
        }
      }
      this.start = start;
      this.end = end;
      return this.meaningOf(text, first, second);
    }
    return undefined;
  }

  private meaningOf(text: string, first: number, second: number): Meaning | undefined {
    const { places, hashes, meanings } = this;
    let place = first >>> 16;
    for (let word = places[place]; word; word = places[place]) {
      if (hashes[2 * word] === first && hashes[2 * word + 1] === second) return meanings[word - 1];
      place = (place + 1) & (PLACES - 1);
    }
    const meaning = this.describe(text.slice(this.start, this.end));
    places[place] = meanings.push(meaning);
    hashes[2 * meanings.length] = first;
    hashes[2 * meanings.length + 1] = second;
    if (meanings.length === MOST_REMEMBERED_WORDS) {
      meanings.length = 0;
      places.fill(0);
    }
    return meaning;
  }
}

function mix(hash: number, code: number, factor: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ code, factor);
}

/** Most Latin and Cyrillic letters. */
function isPlainLetter(code: number): boolean {
  if (code < 0x80) return ((code | 0x20) - 0x61) >>> 0 < 26;
  return (code >= 0xdf && code < 0x180 && code !== 0xf7) || (code >= 0x400 && code < 0x460);
}
