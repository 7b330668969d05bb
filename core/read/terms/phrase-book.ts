import { groupBy } from "../../base/collections.ts";
import type { Concept, Lexicon } from "./lexicons/lexicon.ts";

/** One word's place in a phrase. */
type Slot = { isGap: boolean; isOptional: boolean; opens: Phrase[] };

export type Phrase = { concept: Concept; slots: Slot[] };

/** What a lexicon knows of one word: the slots that it fills, and the phrases that can start with it. */
export type Word = {
  text: string;
  fills: Set<Slot>;
  /** What it means by itself. */
  alone: Concept[];
  /** Longer phrases, by the slot that the next word must fill. */
  bySecond: Map<Slot, Phrase[]>;
  /** Longer phrases whose second word is a gap or may be absent. */
  loose: Phrase[];
  isNegation: boolean;
};

const MOST_REMEMBERED_WORDS = 20_000;
const LONGEST_WORD = 40;
const UNKNOWN: Word = { text: "", fills: new Set(), alone: [], bySecond: new Map(), loose: [], isNegation: false };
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
  private readonly words = new Map<string, Word>();

  constructor({ vocabulary }: Lexicon) {
    let concept: Concept;
    for (concept in vocabulary) {
      for (const source of vocabulary[concept].split(/[,\n]/)) {
        const slots = (source.match(/\S+/g) ?? []).map((part) => this.slotFor(part));
        slots[0]?.opens.push({ concept, slots });
      }
    }
  }

  lookUp(written: string): Word {
    if (written.length > LONGEST_WORD) return UNKNOWN;
    const known = this.words.get(written);
    if (known) return known;
    if (this.words.size >= MOST_REMEMBERED_WORDS) this.words.clear();
    // Joined anew, since a slice of the document would keep all of it in memory.
    const key = [...written].join("");
    const word = this.describe(fold(key).replace(/[-\s\u00AD\u200B]/g, ""));
    this.words.set(key, word);
    return word;
  }

  private describe(text: string): Word {
    const forms = [text];
    for (let cut = 1; cut <= text.length; cut++) forms.push(`${text.slice(0, cut)}*`, `*${text.slice(cut)}`);
    const fills = new Set(forms.flatMap((form) => this.slotsByForm.get(form) ?? []));
    const opens = [...fills].flatMap((slot) => slot.opens);
    const alone = [...new Set(opens.flatMap(({ concept, slots }) => (slots.length === 1 ? concept : [])))];
    const isLoose = ({ slots: [, second] }: Phrase): boolean =>
      second !== undefined && (second.isGap || second.isOptional);
    const firm = opens.filter((phrase) => phrase.slots.length > 1 && !isLoose(phrase));
    const bySecond = firm.length > 0 ? groupBy(firm, ({ slots }) => slots[1] as Slot) : UNKNOWN.bySecond;
    const isNegation = alone.includes("not") || alone.includes("none");
    return { text, fills, alone, bySecond, loose: opens.filter(isLoose), isNegation };
  }

  private slotFor(source: string): Slot {
    const known = this.slotsBySource.get(source);
    if (known) return known;
    const slot = { isGap: source === "~", isOptional: source.endsWith("?"), opens: [] };
    this.slotsBySource.set(source, slot);
    for (const form of source.replace("?", "").replace("COMMA", ",").split("|").map(fold)) {
      this.slotsByForm.set(form, [...(this.slotsByForm.get(form) ?? []), slot]);
    }
    return slot;
  }
}

/** Lower case, with no ligatures or accents, which capitals and old files lack. "è" and "e", "że" and "ze" stay apart. */
function fold(word: string): string {
  const lowerCase = word.toLowerCase();
  if (lowerCase.length <= 2) return lowerCase;
  return lowerCase.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("ł", "l").replaceAll("ß", "ss");
}
