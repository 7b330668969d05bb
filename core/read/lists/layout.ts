import { InputError } from "../../base/input-error.ts";
import { say } from "../../base/messages/say.ts";
import { excerpt } from "../../base/shorten.ts";
import { looksLikeAddress } from "./address.ts";
import { ADDRESS_HEADERS, namesAddresses, OTHER_ADDRESSES } from "./columns.ts";
import { forEachRow, type Row, startsWithHash } from "./rows.ts";

/** Where a list keeps its addresses. */
export type Layout = {
  separator: string;
  /** Null where every cell is an address. */
  column: number | null;
  /** The header's cells as they are written, or none. */
  header: string[];
  headerLine: number | null;
  /** Titles and the header stand above this line. */
  firstLine: number;
  /** No header says that this column, and no other, holds the addresses. */
  isGuess: boolean;
  /** Neither a header nor a separator says where an address ends. */
  isBare: boolean;
};

type Table = { separator: string; header: Row; rows: [Row, ...Row[]] };

const OPENING_CHARACTERS = 200_000;
const SEPARATORS = ["\t", ";", ",", "|"];
const NO_SEPARATOR = "\u001f";
const NO_HEADER: Row = { line: 0, cells: [], written: [] };

function filled({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

function namesColumn({ cells }: Row): boolean {
  return cells.some(namesAddresses);
}

/** A header has more cells than a title, or a blank line between them. Any other row under it lacks its address. */
function isBetterHeader(row: Row, header: Row, afterGap: boolean): boolean {
  if (namesColumn(header)) return namesColumn(row) && filled(row) >= filled(header);
  return namesColumn(row) || afterGap || filled(row) > filled(header) || filled(header) < 2;
}

function isComment(row: Row): boolean {
  if (!startsWithHash(row) || namesColumn(row) || row.cells[0] === "#") return false;
  return /^\s*#+\s/.test(row.written[0] ?? "") || !row.cells.some(looksLikeAddress);
}

function tableOf(opening: string, separator: string): Table | null {
  let header = NO_HEADER;
  let previousLine = 0;
  const rows: Row[] = [];
  forEachRow(opening, separator, (row) => {
    if (isComment(row)) return;
    if (row.cells.some(looksLikeAddress)) rows.push(row);
    else if (rows.length === 0) {
      if (isBetterHeader(row, header, row.line > previousLine + 1)) header = row;
    }
    // What stood above a “url” header was a title, such as “Site: shop.pl”.
    else if (rows.length === 1 && filled(header) < 2 && namesColumn(row) && !namesColumn(header)) {
      header = row;
      rows.length = 0;
    }
    previousLine = row.line;
  });
  const [first, ...others] = rows;
  return first ? { separator, header, rows: [first, ...others] } : null;
}

function mostlySplit({ rows }: Table): boolean {
  return rows.filter(({ cells }) => cells.length > 1).length > rows.length / 2;
}

function hasHeader(table: Table): boolean {
  return table.header.cells.length > 1 && (namesColumn(table.header) || mostlySplit(table));
}

/** Commas, semicolons and bars are legal inside a URL. This row would make no sense as one. */
function isSurelySplit({ cells }: Row, separator: string): boolean {
  const [first = "", ...others] = cells;
  if (others.length === 0) return false;
  if (separator === "\t" || !looksLikeAddress(first) || first.endsWith("/")) return true;
  if (!first.replace("//", "").includes("/") || others.every((cell) => cell === "")) return true;
  return !first.includes("?") && others.some((cell) => /\s|^https?:\/\//i.test(cell));
}

function isSurelyWhole({ cells }: Row): boolean {
  return cells.length === 1 || Boolean(cells[0]?.includes("?")) || /=|\.(html?|php|aspx?)$/.test(cells.at(-1) ?? "");
}

function isTable(table: Table, lines: string[]): boolean {
  const { separator, rows } = table;
  const hasGap = ({ line }: Row): boolean =>
    [`${separator} `, `"${separator}`].some((gap) => lines[line - 1]?.includes(gap));
  return mostlySplit(table) && rows.some((row) => isSurelySplit(row, separator) || hasGap(row));
}

function addressColumn({ rows }: Table, header: string[]): Pick<Layout, "column" | "isGuess"> {
  const counts = new Map<number, number>();
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) {
      if (looksLikeAddress(cell)) counts.set(column, (counts.get(column) ?? 0) + 1);
    }
  }
  const onlyAddresses = rows.every(({ cells }) => cells.every((cell) => cell === "" || looksLikeAddress(cell)));
  if (header.length === 0 && onlyAddresses) return { column: null, isGuess: false };

  const all = [...counts.keys()];
  const own = all.filter((column) => !OTHER_ADDRESSES.test(header[column] ?? ""));
  const choices = [
    ...ADDRESS_HEADERS.map((name) => own.filter((column) => name.test(header[column] ?? ""))),
    own.filter((column) => (counts.get(column) ?? 0) > rows.length / 2),
    own,
    all,
  ];
  const [column] = choices.find((columns) => columns.length === 1) ?? [];
  if (column === undefined) throw new InputError(say("lists_several_columns", { line: rows[0].line }));
  return { column, isGuess: all.length > 1 || (header.length > 0 && !namesAddresses(header[column] ?? "")) };
}

function layoutOf(table: Table): Layout {
  const { separator, rows } = table;
  // A spreadsheet pads a title with empty cells.
  const isHeaded = namesColumn(table.header) || filled(table.header) > 1;
  const header = isHeaded ? table.header : NO_HEADER;
  return {
    separator,
    ...addressColumn(table, header.cells),
    header: header.written.map((cell) => cell.trim()),
    headerLine: isHeaded ? header.line : null,
    firstLine: isHeaded ? header.line + 1 : rows[0].line,
    isBare: separator === NO_SEPARATOR && !isHeaded,
  };
}

function refuseUnclear(tables: Table[]): void {
  const unclear = tables.find(({ rows }) => !rows.some(isSurelyWhole));
  if (!unclear) return;
  const { separator, rows } = unclear;
  const text = excerpt(rows[0].cells.join(separator));
  throw new InputError(say("lists_unclear_separator", { line: rows[0].line, separator, text }));
}

/** Works out from a list's opening whether it is a table, and which column to read. Null where it has no address. */
export function findLayout(text: string): Layout | null {
  const opening = text.slice(0, OPENING_CHARACTERS);
  const tables = SEPARATORS.flatMap((separator) => tableOf(opening, separator) ?? []);
  const headed = tables.filter(hasHeader);
  const best = headed.find(({ header }) => namesColumn(header)) ?? headed[0];
  if (best) return layoutOf(best);

  const plain = tableOf(opening, NO_SEPARATOR);
  if (plain && namesColumn(plain.header)) return layoutOf(plain);
  const lines = opening.split("\n");
  // A stray tab or semicolon in one cell makes a table too, of that row alone.
  const [headless] = tables
    .filter((table) => isTable(table, lines))
    .sort((one, other) => other.rows.length - one.rows.length);
  if (headless) return layoutOf(headless);
  refuseUnclear(tables);
  return plain && layoutOf(plain);
}
