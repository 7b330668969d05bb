import { detached } from "../../base/collections.ts";
import type { Hit } from "../../read/logs/hit.ts";

const MOST_HELD = 20_000;
const MOST_CHARACTERS = 4_000_000;
const LOOK_AHEAD = 4;

/** What all crawlers hold together, so that memory does not grow with their number. */
export class Holdings {
  requests = 0;
  characters = 0;
  readonly orders: TimeOrder[] = [];
}

function sizeOf({ path, userAgent, address, forwarded }: Hit): number {
  return path.length + userAgent.length + (address?.length ?? 0) + (forwarded?.length ?? 0);
}

/** A piece of a string keeps the whole string in memory. Text that the last request had too is shared with it. */
function copyOf(hit: Hit, last: Hit | undefined): Hit {
  const { path, userAgent, address, forwarded, host } = hit;
  return {
    ...hit,
    path: detached(path),
    userAgent: userAgent === last?.userAgent ? last.userAgent : detached(userAgent),
    address: address && detached(address),
    forwarded: forwarded && detached(forwarded),
    host: host === last?.host ? last.host : host && detached(host),
  };
}

/**
 * Hands requests on in order of time. Servers write a line when its answer ends, and people join rotated files in
 * any order, so requests are held back and sorted, as many as flat memory allows.
 */
export class TimeOrder {
  #held: Hit[] = [];
  #releasedUpTo = Number.NEGATIVE_INFINITY;
  readonly #holdings: Holdings;
  readonly #release: (hit: Hit, following: Hit[]) => void;

  constructor(holdings: Holdings, release: (hit: Hit, following: Hit[]) => void) {
    this.#holdings = holdings;
    this.#release = release;
    holdings.orders.push(this);
  }

  /** False where later requests have already been handed on. */
  hold(hit: Hit): boolean {
    if (hit.time < this.#releasedUpTo) return false;
    const all = this.#holdings;
    this.#held.push(copyOf(hit, this.#held.at(-1)));
    all.requests++;
    all.characters += sizeOf(hit);
    while (all.requests >= MOST_HELD || all.characters >= MOST_CHARACTERS) {
      const fullest = all.orders.reduce((most, other) => (other.#held.length > most.#held.length ? other : most));
      fullest.#flush(Math.ceil(fullest.#held.length / 2));
    }
    return true;
  }

  finish(): void {
    this.#flush(this.#held.length);
  }

  #flush(count: number): void {
    const sorted = this.#held.sort((first, second) => first.time - second.time);
    this.#held = sorted.slice(count);
    this.#holdings.requests -= count;
    for (const [index, hit] of sorted.slice(0, count).entries()) {
      this.#holdings.characters -= sizeOf(hit);
      this.#releasedUpTo = hit.time;
      this.#release(hit, sorted.slice(index + 1, index + 1 + LOOK_AHEAD));
    }
  }
}
