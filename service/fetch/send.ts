import { pipeline, type Transform } from "node:stream";
import { createBrotliDecompress, createGunzip, createInflate, createInflateRaw } from "node:zlib";
import { type Dispatcher, request } from "undici";
import { FetchDeclined, FetchFailed } from "../../core/evidence/failure.ts";
import type { Send } from "../../core/evidence/send.ts";

/** The ports of mail, shell and other servers, which browsers refuse too (the Fetch standard's "bad ports"). */
const BAD_PORTS = new Set(
  `0 1 7 9 11 13 15 17 19 20 21 22 23 25 37 42 43 53 69 77 79 87 95 101 102 103 104 109 110 111 113 115 117 119 123 135
  137 139 143 161 179 389 427 465 512 513 514 515 526 530 531 532 540 548 554 556 563 587 601 636 989 990 993 995 1719
  1720 1723 2049 3659 4045 4190 5060 5061 6000 6566 6665 6666 6667 6668 6669 6679 6697 10080`.split(/\s+/),
);

const DECODERS = new Map<string, (firstByte: number) => Transform>([
  ["gzip", () => createGunzip()],
  ["x-gzip", () => createGunzip()],
  ["br", () => createBrotliDecompress()],
  // Some servers leave out zlib's header.
  ["deflate", (firstByte) => ((firstByte & 0x0f) === 8 ? createInflate() : createInflateRaw())],
]);
const MOST_CODINGS = 3;

/**
 * Requests as a browser's `fetch` sends them for the extension. Node's own `fetch` joins repeated headers, adds a
 * language, and takes half a compressed stream for a whole one.
 */
export function sendThrough(dispatcher: Dispatcher): Send {
  return async (url, { method, headers, body, signal }) => {
    if (BAD_PORTS.has(new URL(url).port)) throw new FetchDeclined("no-permission");
    const asked = { ...headers, "accept-encoding": url.startsWith("https:") ? "gzip, deflate, br" : "gzip, deflate" };
    const answer = await request(url, { method, headers: asked, body, signal, dispatcher });
    const lines = Object.entries(answer.headers).flatMap(([name, values = []]) =>
      [values].flat().map((value): [string, string] => [name, value]),
    );
    const codings = String(answer.headers["content-encoding"] ?? "")
      .toLowerCase()
      .split(/\s*,\s*/);
    return { status: answer.statusCode, headers: lines, body: toWeb(decoded(answer.body, codings)) };
  };
}

async function* decoded(body: AsyncIterable<Uint8Array>, codings: string[]): AsyncGenerator<Uint8Array> {
  const pieces = body[Symbol.asyncIterator]();
  const rest = { [Symbol.asyncIterator]: () => pieces };
  try {
    const { done, value: first } = await pieces.next();
    if (done) return;
    const coding = codings.at(-1) ?? "";
    if (coding === "zstd" || codings.length > MOST_CODINGS) throw new FetchFailed("UNKNOWN_ENCODING");
    const whole = (async function* (): AsyncGenerator<Uint8Array> {
      yield first;
      yield* rest;
    })();
    // Browsers pass over a name that is no coding, such as "UTF-8".
    const decoder = DECODERS.get(coding)?.(first[0] ?? 0);
    yield* decoder
      ? decoded(
          pipeline(whole, decoder, () => {}),
          codings.slice(0, -1),
        )
      : whole;
  } finally {
    await pieces.return?.();
  }
}

function toWeb(pieces: AsyncGenerator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(stream): Promise<void> {
      const { done, value } = await pieces.next();
      if (done) stream.close();
      else stream.enqueue(value);
    },
    cancel: () => void pieces.return(undefined).catch(() => {}),
  });
}
