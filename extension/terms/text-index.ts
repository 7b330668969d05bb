/** A W3C text-quote selector. */
export type Anchor = { exact: string; prefix?: string; suffix?: string };

/** A place in a text that comes in pieces, such as paragraphs or a page's text nodes. */
export type Point = { piece: number; offset: number };
export type Span = { start: Point; end: Point };

// A page, its markup and a selection of it space the same words differently.
const UNSEEN = /[\s\p{Cf}]/gu;
const ACCENTS = /[\u0300-\u036f]/g;
const LETTERS = /.[\u0300-\u036f]*/gsu;

/** A page has a copy for each of a few layouts. Words that it has more often than this are no clause. */
const MOST_COPIES = 50;

export function squeeze(text: string): string {
  return text.replace(UNSEEN, "");
}

/** A selection has the letters that `text-transform` drew: “ß” as “SS”, Greek without accents, or full-width forms. */
function fold(text: string): string {
  return squeeze(text.normalize("NFKD").toLowerCase().toUpperCase().replace(ACCENTS, ""));
}

/** Finds quotes in a text, whatever its white space and letter case, and however it is cut into pieces. */
export class TextIndex {
  private readonly pieces: string[];
  private readonly text: string;
  private readonly ends: number[];

  constructor(pieces: string[]) {
    const folded = pieces.map(fold);
    let length = 0;
    this.pieces = pieces;
    this.text = folded.join("");
    this.ends = folded.map((piece) => {
      length += piece.length;
      return length;
    });
  }

  /** Where the words occur twice, the words around them decide. */
  find(anchor: Anchor): Span | null {
    const [at] = this.places(anchor);
    return at === undefined ? null : this.span(at, anchor);
  }

  /** Every copy of the words, from the one whose surroundings fit best. */
  findAll(anchor: Anchor): Span[] {
    const places = new Set<number>();
    for (const at of this.places(anchor)) if (places.add(at).size === MOST_COPIES) break;
    return [...places].map((at) => this.span(at, anchor));
  }

  private *places({ exact, prefix = "", suffix = "" }: Anchor): Generator<number> {
    const [before, words, after] = [fold(prefix), fold(exact), fold(suffix)];
    if (words === "") return;
    for (const [lead, tail] of [
      [before, after],
      [before, ""],
      ["", after],
      ["", ""],
    ] as const) {
      const wanted = lead + words + tail;
      for (let at = this.text.indexOf(wanted); at >= 0; at = this.text.indexOf(wanted, at + 1)) yield at + lead.length;
    }
  }

  private span(at: number, { exact }: Anchor): Span {
    return { start: this.letter(at).start, end: this.letter(at + fold(exact).length - 1).end };
  }

  /** The letter of a piece that gave this place of the folded text. */
  private letter(at: number): Span {
    const piece = this.ends.findIndex((end) => end > at);
    let left = at - (this.ends[piece - 1] ?? 0);
    for (const { 0: letter, index } of this.pieces[piece]?.matchAll(LETTERS) ?? []) {
      left -= fold(letter).length;
      if (left < 0) return { start: { piece, offset: index }, end: { piece, offset: index + letter.length } };
    }
    return { start: { piece, offset: 0 }, end: { piece, offset: 0 } };
  }
}
