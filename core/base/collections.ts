export type Sampled<Item> = { count: number; samples: Item[] };

/** Counts every item and keeps the first few, so that memory stays flat and nothing goes unmentioned. */
export class Sampler<Item> implements Sampled<Item> {
  count = 0;
  readonly samples: Item[] = [];
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  add(make: () => Item): void {
    this.count++;
    // A copy, because a piece of a string keeps the whole string in memory.
    if (this.samples.length < this.#most) this.samples.push(structuredClone(make()));
  }

  result(): Sampled<Item> {
    return { count: this.count, samples: this.samples };
  }
}

/** Map.groupBy, which Node 20 lacks. Keys and items keep their order. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** A copy to keep, because a piece of a string keeps the whole string in memory. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}

export function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
