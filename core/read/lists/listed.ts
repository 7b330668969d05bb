import { groupBy } from "../../base/collections.ts";

/** What a list says of a site beside its address. The name's own column is not among `columns`. */
export type Listed = { name?: string; columns: [header: string, value: string][] };

/** An address, and what each row that has it says. */
export type ListedSite = { url: string; rows: Listed[] };

/** Each address once, where it first stands, with the rows of all its mentions. */
export function onceEach(sites: ListedSite[]): ListedSite[] {
  return [...groupBy(sites, ({ url }) => url)].map(([url, same]) => ({ url, rows: same.flatMap(({ rows }) => rows) }));
}

/** The headers of the rows' columns, in the lists' order. */
export function headersOf(rows: Listed[]): string[] {
  const headers = new Set<string>();
  for (const { columns } of rows) for (const [header] of columns) headers.add(header);
  return [...headers];
}

/** The rows of one address as one. Values that differ stand in the rows' order, so each can be matched to its name. */
export function joinRows(rows: Listed[] = []): Listed | undefined {
  const distinct = [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()];
  if (distinct.length < 2) return distinct[0];
  const joined = (values: string[]): string => (new Set(values).size > 1 ? values.join(" | ") : (values[0] ?? ""));
  const name = joined(distinct.map((row) => row.name ?? ""));
  const cells = distinct.map(({ columns }) => new Map(columns));
  return {
    ...(name && { name }),
    columns: headersOf(distinct).map((header) => [header, joined(cells.map((row) => row.get(header) ?? ""))]),
  };
}

/** `header`, or `header (2)` and so on, whichever is free in any letter case. It is then taken. */
export function freeHeader(header: string, taken: Set<string>): string {
  let free = header;
  for (let count = 2; taken.has(free.toLowerCase()); count++) free = `${header} (${count})`;
  taken.add(free.toLowerCase());
  return free;
}
