import type { Block, Cell } from "./layout/blocks.ts";
import type { Governor } from "./sentence.ts";

/** The rulings that head a table's columns, as in "You may" beside "You may not". */
export class Columns {
  private readonly headings = new Map<number, Governor | null>();
  /** The last cell that had words, and not only a number. */
  private worded: Cell | null = null;

  /** Notes a sentence, and the ruling that it would hand down as a column's heading. */
  note({ cell }: Block, text: string, governor: Governor | null): void {
    if (!cell || /\p{L}{3}/u.test(text)) this.worded = cell;
    if (cell?.row !== 0) return;
    if (cell.column === 0) this.headings.clear();
    this.headings.set(cell.column, governor);
  }

  /** A lone ruling in the first cell heads its row or the whole table, like any lead-in. */
  over({ cell }: Block): Governor | null {
    if (!cell || cell.row === 0 || (cell.column === 0 && !this.headings.get(1))) return null;
    return this.headings.get(cell.column) ?? null;
  }

  /** "Prohibited" beside "Framing" is about framing, and no title of the rows below. */
  isBesideWords({ cell, isHeading }: Block): boolean {
    return !isHeading && cell !== null && this.worded?.row === cell.row && this.worded.column < cell.column;
  }
}
