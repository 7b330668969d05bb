// A document's own words, cut and tidied for showing.
import type { Range } from "./layout/sentences.ts";

const LONGEST_EXCERPT = 120;
/** What may stand between two phrases that are quoted as one, in characters. */
const LONGEST_GAP = 24;

/** Several phrases as one text, in the document's order, with "…" for the longer gaps. */
export function wordsOf(text: string, phrases: readonly Range[]): string {
  const runs: Range[] = [];
  for (const { start, end } of [...phrases].sort((a, b) => a.start - b.start)) {
    const run = runs.at(-1);
    if (run && start - run.end <= LONGEST_GAP) run.end = Math.max(run.end, end);
    else runs.push({ start, end });
  }
  const words = runs.map(({ start, end }) => text.slice(start, end)).join(" … ");
  return excerpt(words, { start: 0, end: words.length }, LONGEST_EXCERPT);
}

export function excerpt(text: string, { start, end }: Range, longest: number): string {
  const words = collapse(text.slice(start, end));
  return words.length > longest ? `${tidy(words.slice(0, longest))}…` : words;
}

export function collapse(text: string): string {
  return tidy(text).trim();
}

/** A cut can leave half an emoji at either end, which is no valid text. */
export function tidy(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ").replace(/^\p{Surrogate}|\p{Surrogate}$/gu, "");
}
