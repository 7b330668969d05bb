import Papa from "papaparse";
import { InputError } from "../../base/input-error.ts";
import { say } from "../../base/messages/say.ts";
import { tidied } from "./address.ts";

/** `cells` are tidied as addresses, and `written` are the same as they stand in the list. */
export type Row = { line: number; cells: string[]; written: string[] };

function lineBreaksIn(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = text.indexOf("\n", from); at >= 0 && at < to; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** Visits the rows that hold anything, with the line on which each starts. The text's line ends are \n. */
export function forEachRow(text: string, separator: string, visit: (row: Row, badQuotes: boolean) => void): void {
  let line = 1;
  let from = 0;
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: "\n",
    // Fast mode would split the whole text at once, before a limit can stop it.
    fastMode: false,
    step({ data, errors, meta }) {
      const row = { line, cells: data.map((cell) => cell && tidied(cell)), written: data };
      line += lineBreaksIn(text, from, meta.cursor);
      from = meta.cursor;
      if (row.cells.some(Boolean)) visit(row, errors.length > 0 && line - row.line > 1);
    },
  });
}

/** In plain lines that makes a comment. In a table it may be a cell, such as “#1 Toys” or “#N/A”. */
export function startsWithHash({ cells }: Row): boolean {
  return cells.find(Boolean)?.startsWith("#") ?? false;
}

export function openQuote(line: number): InputError {
  return new InputError(say("lists_open_quote", { line }));
}
