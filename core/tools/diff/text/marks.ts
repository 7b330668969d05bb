import { diffWords } from "diff";
import { tidy } from "../../../read/terms/excerpts.ts";
import type { MarkedWords } from "../schema.ts";

const CONTEXT = 200;
const LONGEST_CHANGE = 2000;
const MOST_RUNS = 300;
const MOST_EDITS = 200;

/** Runs as they are shown: no space is marked, and what is long is cut with “…”. */
export function markWords(runs: MarkedWords): MarkedWords {
  const marked: MarkedWords = [];
  const add = (run: MarkedWords[number]): void => {
    const last = marked.at(-1);
    if (last && last.change === run.change) last.text += run.text;
    else if (run.text !== "") marked.push({ ...run });
  };
  const filled = runs.filter(({ text }) => text !== "");
  for (const [index, { text, change }] of filled.entries()) {
    add(change ? { text: text.trimEnd(), change } : { text });
    const isReplaced = change === "removed" && filled[index + 1]?.change === "added";
    if (change && text.endsWith(" ") && !isReplaced) add({ text: " " });
  }
  const shown = marked.length > MOST_RUNS ? [...marked.slice(0, MOST_RUNS), { text: " …" }] : marked;
  return shown
    .map((run, index) => ({ ...run, text: shortened(index === shown.length - 1 ? run.text.trimEnd() : run.text, run) }))
    .filter(({ text }) => text !== "");
}

function shortened(text: string, { change }: MarkedWords[number]): string {
  const kept = change ? LONGEST_CHANGE / 2 : CONTEXT;
  if (text.length <= 2.5 * kept) return text;
  const [start, end] = [text.slice(0, kept).replace(/ \S{1,30}$/, ""), text.slice(-kept).replace(/^\S{1,30} /, "")];
  return `${tidy(start)} … ${tidy(end)}`;
}

/** Every mark that differs between two short texts. Null where they differ too much. */
export function markChanges(before: string, after: string): MarkedWords | null {
  const runs = diffWords(before, after, { maxEditLength: MOST_EDITS });
  if (!runs) return null;
  return markWords(
    runs.map(({ value: text, added, removed }) =>
      added || removed ? { text, change: added ? "added" : "removed" } : { text },
    ),
  );
}
