import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { gunzipped, type Pieces, withOpening } from "../../base/bytes.ts";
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

const LONGEST_BYTE_ORDER_MARK = 3;

/** A log's requests as they come, in batches. Blank lines and W3C's directives are left out. */
export async function* readLog(pieces: Pieces, { file, format }: ReadOptions): AsyncGenerator<(Hit | Unread)[]> {
  const read = hitReader(file, format);
  let batch: (Hit | Unread)[] = [];
  const records = new Records((text, line) => {
    const hit = read(text, line);
    if (hit) batch.push("message" in hit ? { ...hit, line, file, text } : hit);
  });
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const piece of withOpening(gunzipped(pieces), LONGEST_BYTE_ORDER_MARK)) {
    decoder ??= new TextDecoder(getBOMEncoding(piece) ?? "utf-8");
    records.add(decoder.decode(piece, { stream: true }));
    yield batch;
    batch = [];
  }
  records.end();
  yield batch;
}
