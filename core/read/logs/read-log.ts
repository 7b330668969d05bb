import { gunzipped, type Pieces } from "../../base/bytes.ts";
import type { Message } from "../../base/report/schema.ts";
import { type Hit, hitReader } from "./hit.ts";
import { lineBatches } from "./lines.ts";

/** A line that holds no request, and why. */
export type Unread = Message & { line: number; file: number; text: string };

export type ReadOptions = {
  /** The file's place among those given. */
  file: number;
  /** An nginx `log_format` or an Apache `LogFormat`, tried before the known formats. */
  format?: string;
};

/** A log's requests as they come, in batches. Blank lines are left out. */
export async function* readLog(pieces: Pieces, { file }: ReadOptions): AsyncGenerator<(Hit | Unread)[]> {
  const read = hitReader(file);
  let line = 0;
  for await (const lines of lineBatches(gunzipped(pieces))) {
    const batch: (Hit | Unread)[] = [];
    for (const text of lines) {
      line++;
      if (!/\S/.test(text)) continue;
      const hit = read(text, line);
      batch.push("message" in hit ? { ...hit, line, file, text } : hit);
    }
    yield batch;
  }
}
