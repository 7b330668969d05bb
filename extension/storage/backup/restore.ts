import { Dexie } from "dexie";
import { groupBy } from "../../../core/base/collections.ts";
import { fileTextPieces } from "../../../core/base/file-text.ts";
import { readJson } from "../../../core/read/page/json.ts";
import { t } from "../../i18n/translate.ts";
import { db, summariseAnew } from "../database.ts";
import { store } from "../store.ts";
import { BACKUP_VERSION, lineSchema, sniffFile } from "./format.ts";
import { isLeftOut, ROW_SCHEMAS } from "./tables.ts";

type Entry = { table: string; row: unknown };

/**
 * Adds a backup's rows to the database, and counts them by table. A row that is already there stays as it is.
 * The file is read in parts inside one transaction, so a fault anywhere in it changes nothing.
 */
export async function restoreBackup(file: Blob): Promise<Map<string, number>> {
  await checkHeader(file);
  const batches = entriesOf(file);
  return store(async () => {
    const added = new Map<string, number>();
    for (;;) {
      const { value: entries } = await Dexie.waitFor(batches.next());
      if (!entries) break;
      for (const [table, own] of groupBy(entries, (entry) => entry.table)) {
        added.set(table, (added.get(table) ?? 0) + (await addMissing(table, own)));
      }
    }
    await summariseAnew(db);
    // The file may hold what a server has dropped since.
    await db.feedPositions.toCollection().modify({ reread: true });
    return added;
  });
}

async function checkHeader(file: Blob): Promise<void> {
  const { backupVersion, isBundle } = await sniffFile(file);
  if (backupVersion === undefined) throw new Error(t(isBundle ? "data_is_bundle" : "data_not_backup"));
  if (backupVersion > BACKUP_VERSION) throw new Error(t("data_newer_backup"));
}

async function addMissing(table: string, entries: Entry[]): Promise<number> {
  const rows = entries.map(({ row }) => row);
  return db
    .table(table)
    .bulkAdd(rows)
    .then(
      () => rows.length,
      (error) => {
        if (!(error instanceof Dexie.BulkError) || error.failures.some(({ name }) => name !== "ConstraintError"))
          throw error;
        return rows.length - error.failures.length;
      },
    );
}

async function* entriesOf(file: Blob): AsyncGenerator<Entry[], undefined> {
  let number = 0;
  let rows = 0;
  let counted: number | undefined;
  for await (const lines of linesOf(file)) {
    const entries: Entry[] = [];
    for (const text of lines) {
      if (++number === 1 || text.trim() === "") continue;
      const line = readJson(text, lineSchema);
      if (!line) throw new Error(t("data_backup_damaged", { line: number }));
      if ("rows" in line) counted = line.rows;
      else {
        rows++;
        if (!isLeftOut(line.table)) entries.push(checked(line, number));
      }
    }
    yield entries;
  }
  if (counted !== rows) throw new Error(t("data_backup_cut"));
}

function checked({ table, row }: Entry, line: number): Entry {
  const schema = ROW_SCHEMAS.get(table);
  if (!schema) throw new Error(t("data_newer_backup"));
  const { success, data } = schema.safeParse(row);
  if (!success) throw new Error(t("data_backup_damaged", { line }));
  return { table, row: data };
}

/** The whole lines of each part of the file, as it is read. */
async function* linesOf(file: Blob): AsyncGenerator<string[]> {
  let open = "";
  for await (const part of fileTextPieces(file.stream())) {
    const [first, ...others] = part.split("\n");
    const lines = [open + first, ...others];
    open = lines.pop() ?? "";
    if (lines.length > 0) yield lines;
  }
  yield [open];
}
