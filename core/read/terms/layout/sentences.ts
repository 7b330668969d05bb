import { LIMITS } from "../../../base/limits.ts";
import { LEXICONS } from "../lexicons/index.ts";
import { type Block, type Layout, markerOf } from "./blocks.ts";

export type Range = { start: number; end: number };
export type Sentence = Range & { block: Block };

/** A sentence's opening, or one item of its inline list. `isItem` tells "(a) …" from what follows a semicolon. */
export type Part = Range & { isItem: boolean };

const LONGEST_PART = 1500;
const LONGEST_SENTENCE = 12_000;
const ABBREVIATIONS = new Set(LEXICONS.flatMap(({ abbreviations }) => abbreviations.split(" ")));
// Pages often lose the space between two sentences.
const FULL_STOP = /[.!?]["”»’)*]{0,3}\s+(?=["“„«¿*]{0,3}\p{Lu})|\.(?<=\p{Ll}{3}\.)(?=\p{Lu}\p{Ll})|[。！？]/gu;
const LETTER_ITEM = String.raw`\(?(?:[a-zа-я]|[ivx]{2,5})\)|\((?:[A-Z]|[IVX]{2,5})\)`;
const NUMBER_ITEM = String.raw`(?<=(?:[,;:.]| or| and| to| not)\s{1,3})(?:\(?\d{1,2}\)|\d{1,2}(?:\.\d{1,2}){1,3}\.?(?=\s))`;
const PART_BREAK = new RegExp(
  String.raw`[;:](?=\s)|\.(?<=[\p{L})]{4}\.)(?=\s+\p{Ll})|[\s,](?=${LETTER_ITEM}|${NUMBER_ITEM}|[•●▪])`,
  "gu",
);
/** Every break has one of these at or after it. Most sentences have none, and this search is much the quicker. */
const MAY_BREAK = /[;:)•●▪]|\.[\s\d]/;

/** Null where there are too many. */
export function splitSentences({ text, blocks }: Layout): Sentence[] | null {
  const sentences: Sentence[] = [];
  for (const block of blocks) {
    const body = text.slice(block.start, block.end);
    let start = markerOf(body).length;
    const add = (end: number): void => {
      for (const range of cutToLength(text, block.start + start, block.start + end, LONGEST_SENTENCE)) {
        sentences.push({ start: range.start, end: range.end, block });
      }
      start = end;
    };
    FULL_STOP.lastIndex = start;
    for (let stop = FULL_STOP.exec(body); stop; stop = FULL_STOP.exec(body)) {
      if (sentences.length > LIMITS.termsSentences) return null;
      if (!endsInAbbreviation(body, stop.index)) add(FULL_STOP.lastIndex);
    }
    add(body.length);
  }
  return sentences;
}

export function splitParts(text: string, sentence: Range): Part[] {
  const body = text.slice(sentence.start, sentence.end);
  const parts: Part[] = [];
  let from = 0;
  const add = (to: number): void => {
    const piece = body.slice(from, to).trimStart();
    const marker = markerOf(piece);
    const start = sentence.start + to - piece.length + marker.length;
    for (const range of cutToLength(text, start, sentence.start + to, LONGEST_PART)) {
      parts.push({ start: range.start, end: range.end, isItem: marker !== "" });
    }
    from = to;
  };
  PART_BREAK.lastIndex = 0;
  for (let found = MAY_BREAK.test(body) && PART_BREAK.exec(body); found; found = PART_BREAK.exec(body)) {
    const isBracketed = /\([^()]*$/.test(body.slice(Math.max(from, found.index - 80), found.index));
    if (!isBracketed && !endsInAbbreviation(body, found.index)) add(PART_BREAK.lastIndex);
  }
  add(body.length);
  return parts;
}

function endsInAbbreviation(body: string, stop: number): boolean {
  if (body[stop] !== ".") return false;
  const before = body.slice(Math.max(0, stop - 8), stop);
  const word = /\p{L}*(?:['’]\p{L}+)?$/u.exec(before.slice(before.lastIndexOf(" ") + 1))?.[0] ?? "";
  return word.length === 1 || ABBREVIATIONS.has(word.toLowerCase());
}

/** The range without the space around it, in pieces that end between words. */
function cutToLength(text: string, start: number, end: number, longest: number): Range[] {
  const ranges: Range[] = [];
  for (let from = start; from < end; ) {
    let piece = text.slice(from, Math.min(end, from + longest));
    if (from + longest < end) {
      const space = [", ", " "].map((gap) => piece.lastIndexOf(gap)).find((index) => index > longest / 2);
      piece = piece.slice(0, (space ?? longest - 1) + 1);
    }
    const last = from + piece.trimEnd().length;
    if (last > from) ranges.push({ start: last - piece.trim().length, end: last });
    from += piece.length;
  }
  return ranges;
}
