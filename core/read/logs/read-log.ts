import { gunzipped, type Pieces } from "../../base/bytes.ts";
import { fileTextPieces } from "../../base/file-text.ts";
import type { Message } from "../../base/report/schema.ts";
import { type Hit, hitReader } from "./hit.ts";
import { Records } from "./records.ts";

/** A line that holds no request, and why. */
export type Unread = Message & { line: number; file: number; text: string };

export type ReadOptions = {
  /** The file's place among those given. */
  file: number;
  /** An nginx `log_format` or an Apache `LogFormat`, tried before the known formats. */
  format?: string;
};

/** A log's requests as they come, in batches. Blank lines and W3C's directives are left out. */
export async function* readLog(pieces: Pieces, { file, format }: ReadOptions): AsyncGenerator<(Hit | Unread)[]> {
  const read = hitReader(file, format);
  let batch: (Hit | Unread)[] = [];
  const records = new Records((text, line) => {
    const hit = read(text, line);
    if (hit) batch.push("message" in hit ? { ...hit, line, file, text } : hit);
  });
  for await (const text of fileTextPieces(gunzipped(pieces))) {
    records.add(text);
    yield batch;
    batch = [];
  }
  records.end();
  yield batch;
}
