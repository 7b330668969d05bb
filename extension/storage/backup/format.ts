// A backup is JSON Lines: a header, one line for each row of each table, and a last line that counts the rows.

import { z } from "zod";
import { fileText } from "../../../core/base/file-text.ts";
import { readJson } from "../../../core/read/page/json.ts";
import { bytesOf } from "../../bytes-of.ts";

export const FORMAT = "wouldread-backup";
export const BACKUP_VERSION = 1;

const HEADER_BYTES = 1024;

const headerSchema = z.object({ format: z.literal(FORMAT), backupVersion: z.number().int().min(1) });

export const lineSchema = z.union([z.object({ table: z.string(), row: z.unknown() }), z.object({ rows: z.number() })]);

/** Tells our two kinds of file apart by how they start, since either can be dropped where the other belongs. */
export async function sniffFile(file: Blob): Promise<{ backupVersion: number | undefined; isBundle: boolean }> {
  const head = fileText(await bytesOf(file.slice(0, HEADER_BYTES)));
  const [line = ""] = head.split("\n");
  return { backupVersion: readJson(line, headerSchema)?.backupVersion, isBundle: /"bundleVersion"\s*:/.test(head) };
}
