// What a table's header says of its columns.

import { InputError } from "../../base/input-error.ts";
import { say } from "../../base/messages/say.ts";
import { freeHeader, type Listed } from "./listed.ts";

/** Every row keeps a cell for each header, however short the row is. */
const MOST_COLUMNS = 500;

const ADDRESS =
  "urls?|address|links?|pages?|path|loc|(web ?)?sites?|home ?page|domains?|www|web|webseite|" +
  "adres|strona|strony|witryna|witryny|domena|адреса|(веб-?)?сайту?|домен|посилання";
const OWNER = "company|client|customer|shop|store|main|full|internetowa|internetowy|firmy|klienta|sklepu";

/** Names of the address column, the surest first. Any other word, as in “LinkedIn URL”, may mean another address. */
export const ADDRESS_HEADERS: RegExp[] = [
  /^urls?$/i,
  new RegExp(`^((${OWNER})[ _-])?(${ADDRESS})([ _-](${ADDRESS}|${OWNER})){0,2}$`, "i"),
];

/** Columns of addresses that are not the row's own site. */
export const OTHER_ADDRESSES: RegExp =
  /linked ?in|facebook|instagram|twitter|youtube|tiktok|social|\b(logo|image|photo|e-?mail)\b/i;

/** Names of the column that says whose site it is, the surest first. A bare “Name” may be a contact's. */
const NAME_HEADERS = [
  /^(client|customer|klient|kunde|клієнт)([ _-]?name)?$|^(nazwa klienta|назва клієнта)$/i,
  /^(company|organi[sz]ation|business|account|firma|компанія)([ _-]?name)?$|^(nazwa firmy|назва компанії)$/i,
  /^(name|nazwa|назва)$/i,
  /^(shop|store|brand|site|publisher|title|sklep|marka|магазин)([ _-]?name)?$/i,
];

export function namesAddresses(header: string): boolean {
  return ADDRESS_HEADERS.some((name) => name.test(header));
}

/** Gives the function that reads what a row says beside its address. */
export function listedBy(header: string[], addressColumn: number): (cells: string[]) => Listed | undefined {
  const taken = new Set<string>();
  const labels: string[] = [];
  const labelOf = (column: number): string =>
    (labels[column] ??= freeHeader(header[column] || `column ${column + 1}`, taken));
  const [nameColumn] = NAME_HEADERS.flatMap((name) =>
    header.flatMap((cell, column) => (column !== addressColumn && name.test(cell) ? column : [])),
  );
  const isTooWide = header.filter(Boolean).length > MOST_COLUMNS;
  return (cells) => {
    if (isTooWide) throw new InputError(say("lists_too_wide", { limit: MOST_COLUMNS }));
    const valueAt = (column: number): string => cells[column]?.trim() ?? "";
    const columns = [...Array(Math.max(header.length, cells.length)).keys()].filter(
      (column) => column !== addressColumn && (header[column] || valueAt(column)),
    );
    // With no header, words that stand alone beside an address name it.
    const isLabel = header.length === 0 && columns.length === 1 && /\p{L}/u.test(columns.map(valueAt).join(""));
    const named = isLabel ? columns[0] : nameColumn;
    const name = named === undefined ? "" : valueAt(named);
    const others = columns.filter((column) => column !== named);
    if (!name && others.length === 0) return undefined;
    return { ...(name && { name }), columns: others.map((column) => [labelOf(column), valueAt(column)]) };
  };
}
