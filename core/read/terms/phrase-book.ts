import { groupBy } from "../../base/collections.ts";
import type { Concept, Lexicon } from "./lexicons/lexicon.ts";
import { WordScanner } from "./word-scanner.ts";

/** One word's place in a phrase. */
type Slot = { id: number; isGap: boolean; isOptional: boolean; isSecond: boolean; opens: Phrase[] };

export type Phrase = { concept: Concept; slots: Slot[] };

/** What a lexicon knows of the words that fill the same slots, and the phrases that can start with them. */
export type Word = {
  fills: Slot[];
  /** Those of its slots that come second in some phrase. */
  seconds: Slot[];
  /** What it means by itself. */
  alone: Concept[];
  /** Longer phrases, by the slot that the next word must fill. */
  bySecond: Map<Slot, Phrase[]> | null;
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
        slots[0]?.opens.push({ concept, slots });
        if (slots[1]) slots[1].isSecond = true;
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
      isSecond: false,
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

function describe(fills: Slot[], mark: Mark | undefined): Word {
  const opens = fills.flatMap((slot) => slot.opens);
  const alone = [...new Set(opens.flatMap(({ concept, slots }) => (slots.length === 1 ? concept : [])))];
  const isLoose = ({ slots: [, second] }: Phrase): boolean =>
    second !== undefined && (second.isGap || second.isOptional);
  const firm = opens.filter((phrase) => phrase.slots.length > 1 && !isLoose(phrase));
  const bySecond = firm.length > 0 ? groupBy(firm, ({ slots }) => slots[1] as Slot) : null;
  const isNegation = alone.includes("not") || alone.includes("none");
  return {
    fills,
    seconds: fills.filter(({ isSecond }) => isSecond),
    alone,
    bySecond,
    loose: opens.filter(isLoose),
    isNegation,
    mark,
  };
}

/** Lower case, with no ligatures or accents, which capitals and old files lack. "è" and "e", "że" and "ze" stay apart. */
function fold(word: string): string {
  const lowerCase = word.toLowerCase();
  if (lowerCase.length <= 2 || /^[ -~]*$/.test(lowerCase)) return lowerCase;
  return lowerCase.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("ł", "l").replaceAll("ß", "ss");
}
