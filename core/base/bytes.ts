import { InputError } from "./input-error.ts";
import { say } from "./messages/say.ts";

export type Pieces = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export class BrokenGzip extends InputError {}

// Small bites bound what one bite can inflate to, about a thousand times its size.
const BITE = 16_384;

/** The first piece holds at least `count` bytes, where there are so many. */
export async function* withOpening(pieces: Pieces, count: number): AsyncGenerator<Uint8Array> {
  let opening: Uint8Array | null = new Uint8Array();
  for await (const piece of pieces) {
    if (!opening) {
      yield piece;
      continue;
    }
    const joined: Uint8Array = opening.length === 0 ? piece : new Uint8Array([...opening, ...piece]);
    opening = joined.length < count ? joined : null;
    if (!opening) yield joined;
  }
  if (opening) yield opening;
}

async function feed(writer: WritableStreamDefaultWriter<BufferSource>, pieces: Pieces): Promise<void> {
  for await (const piece of pieces) {
    // Each write is awaited because Node's pipeThrough would queue the whole file.
    for (let at = 0; at < piece.length; at += BITE) await writer.write(piece.slice(at, at + BITE));
  }
  await writer.close();
}

async function* inflated(pieces: Pieces): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  let failure: unknown = new BrokenGzip(say("lists_broken_gzip"));
  async function* source(): AsyncGenerator<Uint8Array> {
    try {
      for await (const piece of pieces) yield piece;
    } catch (error) {
      failure = error;
      throw error;
    }
  }
  feed(writer, source()).catch(() => writer.abort().catch(() => {}));
  try {
    yield* readable;
  } catch {
    throw failure;
  }
}

/** The bytes, inflated where they are gzip. */
export async function* gunzipped(pieces: Pieces): AsyncGenerator<Uint8Array> {
  const rest = withOpening(pieces, 2);
  const { value: opening } = await rest.next();
  async function* all(): AsyncGenerator<Uint8Array> {
    try {
      if (opening) yield opening;
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  }
  yield* opening?.[0] === 0x1f && opening[1] === 0x8b ? inflated(all()) : all();
}

/** The first `count` bytes of the pieces, as one array. */
export function joinBytes(pieces: Uint8Array[], count: number): Uint8Array {
  const bytes = new Uint8Array(count);
  let offset = 0;
  for (const piece of pieces) {
    if (offset >= count) break;
    bytes.set(piece.subarray(0, count - offset), offset);
    offset += piece.length;
  }
  return bytes;
}
