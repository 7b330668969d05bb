import { Sampler } from "../../base/collections.ts";
import { LOST_LETTER } from "../../base/file-text.ts";
import { InputError } from "../../base/input-error.ts";
import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import { excerpt } from "../../base/shorten.ts";
import { looksLikeAddress } from "./address.ts";
import { listedBy } from "./columns.ts";
import { findLayout, type Layout } from "./layout.ts";
import type { Listed } from "./listed.ts";
import { forEachRow, openQuote, type Row, startsWithHash } from "./rows.ts";

const SKIPPED_SHOWN = 20;
const LONGEST_LINE = 100_000;
/** Titles, a header and comments do not count towards the limit, and nor does a blank line after each address. */
const SPARE_LINES = 100;

function tooLong(limit: number): InputError {
  return new InputError(say("lists_too_long", { limit }));
}

/** A quick look, so that a list which is far too large is refused before any of it is parsed. */
function checkSize(text: string, limit: number): void {
  const lineEnds = /\r\n?|\n|$/g;
  let filled = 0;
  for (let line = 1, start = 0; start < text.length; line++, start = lineEnds.lastIndex) {
    const length = (lineEnds.exec(text)?.index ?? text.length) - start;
    if (length > LONGEST_LINE) throw new InputError(say("lists_long_line", { line, characters: LONGEST_LINE }));
    if (length > 0) filled++;
    if (Math.max(filled, line / 2) > limit + SPARE_LINES) throw tooLong(limit);
  }
}

/** A list in the making: the addresses, what was left out, and the limit on both. */
export class Entries {
  readonly urls: string[] = [];
  readonly skipped = new Sampler<Message>(SKIPPED_SHOWN);
  readonly notes = new Sampler<Message>(SKIPPED_SHOWN);
  readonly limit: number;
  readonly #toUrl: (text: string) => string | null;

  constructor(limit: number, toUrl: (text: string) => string | null) {
    this.limit = limit;
    this.#toUrl = toUrl;
  }

  /** `listed` reads the rest of the address's row, for a list that keeps it. */
  add(text: string, whyNot: () => Message, listed?: () => Listed | undefined): void {
    if (this.urls.length + this.skipped.count >= this.limit) throw tooLong(this.limit);
    const url = this.#toUrl(text);
    const isGarbled = text.includes(LOST_LETTER) && looksLikeAddress(text);
    if (isGarbled) this.skipped.add(() => say("lists_not_utf8", { text: excerpt(text) }));
    else if (url) this.take(url, listed);
    else this.skipped.add(whyNot);
  }

  protected take(url: string, _listed?: () => Listed | undefined): void {
    this.urls.push(url);
  }
}

/** Takes each address once, and keeps what every row says of it. */
export class SiteEntries extends Entries {
  readonly rows = new Map<string, Listed[]>();
  #isGarbled = false;

  protected override take(url: string, listed?: () => Listed | undefined): void {
    const earlier = this.rows.get(url);
    if (earlier) this.notes.add(() => say("lists_repeated", { url: excerpt(url) }));
    else this.urls.push(url);
    const rows = earlier ?? [];
    this.rows.set(url, rows);
    const row = listed?.();
    if (!row) return;
    rows.push(row);
    const garbled = [row.name, ...row.columns.flat()].find((text) => text?.includes(LOST_LETTER));
    if (!garbled || this.#isGarbled) return;
    this.#isGarbled = true;
    this.notes.add(() => say("lists_names_not_utf8", { text: excerpt(garbled) }));
  }
}

/** A cell is one address, which may hold spaces, unless each of its words is one. */
function addressesIn(cell: string): string[] {
  const words = cell.split(/[,;]?\s+/);
  return words.length > 1 && words.every(looksLikeAddress) ? words : [cell];
}

/** A mistyped address, or one among other words, must not pass for a title. */
function mayBeMeant(cell: string): boolean {
  return !looksLikeAddress(cell) && (/\w:\//.test(cell) || (cell.includes("/") && !/\s/.test(cell)));
}

/** `/cart 200` and `/cart (old)` are more likely an address and a note. `/price list.pdf` is one address. */
function mayHaveNote(address: string): boolean {
  return looksLikeAddress(address) && /^[^?\s]+\s/.test(address) && !/(\.\p{L}\w{1,4}|\/)$/u.test(address);
}

function guessOf({ header, headerLine, column }: Layout): Message {
  const number = (column ?? 0) + 1;
  if (headerLine === null) return say("lists_column_number", { number });
  return say("lists_column", { line: headerLine, number, header: excerpt(header[number - 1] ?? "") });
}

function noteTitle({ line, written }: Row, { notes }: Entries): void {
  const text = written.filter(Boolean).join(" ").trim();
  // Excel's own line, which names the separator.
  if (!/^sep=/i.test(text)) notes.add(() => say("lists_title", { line, text: excerpt(text) }));
}

/** Reads plain lines or a table of any usual separator. */
export function addRows(content: string, entries: Entries): void {
  checkSize(content, entries.limit);
  const text = content.replace(/\r\n?/g, "\n");
  const layout = findLayout(text);
  if (!layout) return;
  const { separator, column, header, headerLine, firstLine, isBare } = layout;
  const listedIn = column === null ? undefined : listedBy(header, column);
  if (layout.isGuess) entries.notes.add(() => guessOf(layout));
  forEachRow(text, separator, (row, badQuotes) => {
    const { line, cells, written } = row;
    if (badQuotes) throw openQuote(line);
    if (line === headerLine || (column === null && startsWithHash(row))) return;
    // Above the first address stand titles, unless a line tries to be an address.
    if (line < firstLine && !mayBeMeant(cells[column ?? 0] ?? "")) return noteTitle(row, entries);
    const chosen = column === null ? cells.filter(Boolean) : [cells[column] ?? ""];
    for (const address of chosen.flatMap(addressesIn)) {
      if (isBare && mayHaveNote(address)) {
        entries.skipped.add(() => say("lists_has_space", { line, text: excerpt(address) }));
        continue;
      }
      const whyNot = (): Message =>
        address ? say("lists_not_an_address", { line, text: excerpt(address) }) : say("lists_no_address", { line });
      entries.add(address, whyNot, listedIn && (() => listedIn(written)));
    }
  });
}
