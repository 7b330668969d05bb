import { BrokenGzip, type Pieces } from "../../base/bytes.ts";
import type { Hit } from "../../read/logs/hit.ts";
import { type ReadOptions, readLog, type Unread } from "../../read/logs/read-log.ts";

export type LogFile = {
  name: string;
  open(): Pieces;
  /** A pipe, which cannot be opened twice. */
  once?: boolean;
};

export type MergeOptions = {
  reading?: Omit<ReadOptions, "file">;
  signal?: AbortSignal;
  /** Called with the bytes read so far from all files, before decompression. */
  onProgress?: (bytes: number) => void;
};

type Batch = (Hit | Unread)[];
/** A file's next lines, or the news that it is cut short. */
export type Merged = Batch | { file: number; cut: BrokenGzip };
type Cursor = { file: number; time: number; batches: AsyncGenerator<Batch> };

const UNKNOWN = Number.NEGATIVE_INFINITY;
const LINES_LOOKED_AT = 1000;

export function isHit(entry: Hit | Unread): entry is Hit {
  return !("message" in entry);
}

async function startOf(batches: AsyncGenerator<Batch>): Promise<number> {
  let lines = 0;
  try {
    for await (const batch of batches) {
      const first = batch.find(isHit);
      lines += batch.length;
      if (first || lines > LINES_LOOKED_AT) return first?.time ?? UNKNOWN;
    }
  } catch (error) {
    if (!(error instanceof BrokenGzip)) throw error;
  }
  return UNKNOWN;
}

/**
 * The lines of all files, roughly in order of time: the file that is furthest behind is read next. One is opened only
 * when its time comes, so thousands of rotated files take no more memory than one.
 */
export async function* mergedByTime(files: LogFile[], options: MergeOptions): AsyncGenerator<Merged> {
  const { reading, signal, onProgress } = options;
  let bytes = 0;
  async function* watched(source: LogFile): AsyncGenerator<Uint8Array> {
    for await (const piece of source.open()) {
      signal?.throwIfAborted();
      yield piece;
      bytes += piece.length;
      onProgress?.(bytes);
    }
  }
  const cursors = new Set<Cursor>();
  for (const [file, source] of files.entries()) {
    signal?.throwIfAborted();
    const how = { ...reading, file };
    const time = files.length === 1 || source.once ? UNKNOWN : await startOf(readLog(source.open(), how));
    cursors.add({ file, time, batches: readLog(watched(source), how) });
  }
  try {
    while (cursors.size > 0) {
      const cursor = [...cursors].reduce((behind, other) => (other.time < behind.time ? other : behind));
      const next = await step(cursor);
      if (next) yield next;
      if (!Array.isArray(next)) cursors.delete(cursor);
    }
  } finally {
    for (const { batches } of cursors) await batches.return(undefined);
  }
}

async function step(cursor: Cursor): Promise<Merged | null> {
  try {
    const { done, value } = await cursor.batches.next();
    if (done) return null;
    cursor.time = value.findLast(isHit)?.time ?? cursor.time;
    return value;
  } catch (error) {
    if (error instanceof BrokenGzip) return { file: cursor.file, cut: error };
    throw error;
  }
}
