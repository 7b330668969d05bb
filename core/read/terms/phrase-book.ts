import type { Concept, Lexicon } from "./lexicons/lexicon.ts";
import { WordScanner } from "./word-scanner.ts";

/** One word's place in a phrase. It has a `bit`, which other slots share, where it is the key of some phrase. */
type Slot = { id: number; bit: number; isGap: boolean; isOptional: boolean; opens: Phrase[] };

/** Its key is the next slot that a word must fill after the first. `reach` is how many words on that may be. */
export type Phrase = { concept: Concept; slots: Slot[]; bit: number; reach: number };

/** What a lexicon knows of the words that fill the same slots, and the phrases that can start with them. */
export type Word = {
  fills: Slot[];
  /** The bits of its slots. */
  bits: number;
  /** What it means by itself. */
  alone: Concept[];
  /** Longer phrases whose key is the next word, and the bits of their keys. */
  firm: Phrase[];
  firmBits: number;
  /** Longer phrases whose second word is a gap or may be absent. */
  loose: Phrase[];
  isNegation: boolean;
  mark: Mark | undefined;
};

const MARKS = new Map(Object.entries({ ",": "comma", "(": "open", ")": "close" } as const));

export type Mark = "comma" | "open" | "close";

// An address is one token, and a hyphen at a line's end joins the halves of a word.
const TOKEN = /https?:\/\/[^\s)]+|[\p{L}\p{N}][\p{L}\p{N}\p{M}\u00AD\u200B]*(?:[-\u00AD]\s*\n\s*\p{Ll}+)?|[,()]/uy;
const LONGEST_WORD = 40;
export const LONGEST_GAP = 2;
const books = new Map<Lexicon, PhraseBook>();

/** A lexicon's index, made when its language is first met. */
export function phraseBookOf(lexicon: Lexicon): PhraseBook {
  const book = books.get(lexicon) ?? new PhraseBook(lexicon);
  books.set(lexicon, book);
  return book;
}

class PhraseBook {
  private readonly slotsBySource = new Map<string, Slot>();
  /** Keyed by "word", "stem*" or "*ending". */
  private readonly slotsByForm = new Map<string, Slot[]>();
  /** Every start of a stem, so that a word is cut no further than some stem follows it. */
  private readonly stemStarts = new Set<string>();
  private readonly endingLengths = new Set<number>();
  private readonly wordsBySlots = new Map<string, Word>();
  readonly words = new WordScanner(TOKEN, (written) =>
    this.lookUp(written.length > LONGEST_WORD ? "" : fold(written).replace(/[-\s\u00AD\u200B]/g, "")),
  );

  constructor({ vocabulary }: Lexicon) {
    let concept: Concept;
    for (concept in vocabulary) {
      for (const source of vocabulary[concept].split(/[,\n]/)) {
        const slots = (source.match(/\S+/g) ?? []).map((part) => this.slotFor(part));
        slots[0]?.opens.push(phraseOf(concept, slots));
      }
    }
  }

  private lookUp(text: string): Word {
    const fills = new Set(this.slotsByForm.get(text));
    const fill = (form: string): void => {
      for (const slot of this.slotsByForm.get(form) ?? []) fills.add(slot);
    };
    for (let cut = 1, mayBeStem = true; cut <= text.length; cut++) {
      mayBeStem &&= this.stemStarts.has(text.slice(0, cut));
      if (mayBeStem) fill(`${text.slice(0, cut)}*`);
      if (this.endingLengths.has(text.length - cut)) fill(`*${text.slice(cut)}`);
    }
    const mark = MARKS.get(text);
    const key = mark ?? [...fills].map(({ id }) => id).join();
    const word = this.wordsBySlots.get(key) ?? describe([...fills], mark);
    this.wordsBySlots.set(key, word);
    return word;
  }

  private slotFor(source: string): Slot {
    const known = this.slotsBySource.get(source);
    if (known) return known;
    const slot = {
      id: this.slotsBySource.size,
      isGap: source === "~",
      isOptional: source.endsWith("?"),
      bit: 0,
      opens: [],
    };
    this.slotsBySource.set(source, slot);
    for (const form of source.replace("?", "").replace("COMMA", ",").split("|").map(fold)) {
      this.slotsByForm.set(form, [...(this.slotsByForm.get(form) ?? []), slot]);
      if (form.startsWith("*")) this.endingLengths.add(form.length - 1);
      if (form.endsWith("*")) for (let cut = 1; cut < form.length; cut++) this.stemStarts.add(form.slice(0, cut));
    }
    return slot;
  }
}

function phraseOf(concept: Concept, slots: Slot[]): Phrase {
  let reach = 0;
  for (const slot of slots.slice(1)) {
    reach += slot.isGap ? LONGEST_GAP : 1;
    if (slot.isGap || slot.isOptional) continue;
    slot.bit = 1 << (slot.id % 30);
    return { concept, slots, bit: slot.bit, reach };
  }
  return { concept, slots, bit: 0, reach };
}

function describe(fills: Slot[], mark: Mark | undefined): Word {
  const opens = fills.flatMap((slot) => slot.opens);
  const alone = [...new Set(opens.flatMap(({ concept, slots }) => (slots.length === 1 ? concept : [])))];
  const firm = opens.filter(({ bit, reach }) => bit !== 0 && reach === 1);
  const loose = opens.filter(({ bit, reach }) => reach > (bit === 0 ? 0 : 1));
  const isNegation = alone.includes("not") || alone.includes("none");
  return { fills, bits: bitsOf(fills), alone, firm, firmBits: bitsOf(firm), loose, isNegation, mark };
}

function bitsOf(keys: { bit: number }[]): number {
  return keys.reduce((bits, { bit }) => bits | bit, 0);
}

/** Lower case, with no ligatures or accents, which capitals and old files lack. "è" and "e", "że" and "ze" stay apart. */
function fold(word: string): string {
  const lowerCase = word.toLowerCase();
  if (lowerCase.length <= 2 || /^[ -~]*$/.test(lowerCase)) return lowerCase;
  return lowerCase.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("ł", "l").replaceAll("ß", "ss");
}
