/** The items of one key. `shorter` has the longest other key that this one starts with. */
export type Bucket<Item> = { key: string; items: Item[]; shorter: Bucket<Item> | undefined };

/** Keys that agree up to `at`, by their character there. `bucket` has the longest key that ends by then. */
type Fork<Item> = { at: number; bucket: Bucket<Item> | undefined; next: Map<number, Fork<Item>> | null };

/** Gives the bucket of the longest key that a text has at a position. */
export function indexByPrefix<Item>(
  itemsByKey: Map<string, Item[]>,
): (text: string, from: number) => Bucket<Item> | undefined {
  const keys = [...itemsByKey.keys()].sort();

  function forkOf(from: number, to: number, shorter?: Bucket<Item>): Fork<Item> {
    const first = keys[from] ?? "";
    const last = keys[to - 1] ?? "";
    let at = first === last ? first.length : 0;
    while (at < first.length && first.charCodeAt(at) === last.charCodeAt(at)) at++;
    const items = at === first.length ? itemsByKey.get(first) : undefined;
    const bucket = items ? { key: first, items, shorter } : shorter;
    if (first === last) return { at, bucket, next: null };

    const next = new Map<number, Fork<Item>>();
    for (let start = items ? from + 1 : from, end = start; start < to; start = end) {
      const code = keys[start]?.charCodeAt(at) ?? 0;
      while (end < to && keys[end]?.charCodeAt(at) === code) end++;
      next.set(code, forkOf(start, end, bucket));
    }
    return { at, bucket, next };
  }

  const root = forkOf(0, keys.length);
  return (text, from) => {
    let bucket: Bucket<Item> | undefined;
    // The way down looks only where keys differ, so what it finds is checked on the way back.
    for (let fork: Fork<Item> | undefined = root; fork; ) {
      bucket = fork.bucket;
      fork = from + fork.at < text.length ? fork.next?.get(text.charCodeAt(from + fork.at)) : undefined;
    }
    while (bucket && !text.startsWith(bucket.key, from)) bucket = bucket.shorter;
    return bucket;
  };
}
