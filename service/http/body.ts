import { say } from "../../core/base/messages/say.ts";
import { DeadlinePassed, withDeadline } from "../../core/evidence/deadline.ts";
import { Problem } from "../problem.ts";

/** A body must bring this much more within each `stallMs`. The slowest of real lines is far quicker. */
const LEAST_PROGRESS_BYTES = 4096;

/** `hold` is told of more memory before it is taken, and may refuse by throwing. */
type Limits = { mostBytes: number; stallMs: number; hold?: (bytes: number) => void };

/** Takes memory only as the body arrives, whatever length it announces. */
export async function readBody(request: Request, limits: Limits): Promise<Uint8Array<ArrayBuffer>> {
  const { mostBytes, stallMs, hold } = limits;
  const announced = Number(request.headers.get("content-length"));
  if (announced > mostBytes) throw tooLarge(mostBytes);
  const reader = request.body?.getReader();
  let buffer = new Uint8Array();
  let size = 0;
  let isWhole = !reader;

  function append(piece: Uint8Array): void {
    const needed = size + piece.length;
    if (needed > mostBytes) throw tooLarge(mostBytes);
    if (needed > buffer.length) {
      const room = Math.max(needed, Math.min(buffer.length * 2, announced || mostBytes));
      hold?.(room - buffer.length);
      const grown = new Uint8Array(room);
      grown.set(buffer);
      buffer = grown;
    }
    buffer.set(piece, size);
    size = needed;
  }

  while (reader && !isWhole) {
    await withDeadline(stallMs, undefined, async (deadline) => {
      for (const goal = size + LEAST_PROGRESS_BYTES; size < goal && !isWhole; ) {
        const { value } = await reader.read().catch(() => Promise.reject(stalled()));
        deadline.throwIfAborted();
        if (value) append(value);
        else isWhole = true;
      }
    }).catch((error: unknown) => Promise.reject(error instanceof DeadlinePassed ? stalled() : error));
  }
  return buffer.subarray(0, size);
}

function tooLarge(bytes: number): Problem {
  return new Problem({ status: 413, said: say("service_too_large", { megabytes: bytes / 1e6 }) });
}

function stalled(): Problem {
  return new Problem({ status: 408, said: say("service_stalled") });
}
