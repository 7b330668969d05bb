import { groupBy } from "../../base/collections.ts";

/** The items of one key. `shorter` has the longest other key that this one starts with. */
export type Bucket<Item> = { key: string; items: Item[]; shorter: Bucket<Item> | undefined };

/** Keys that agree up to `at`, by their character there. `bucket` has the longest key that ends by then. */
type Fork<Item> = { at: number; bucket: Bucket<Item> | undefined; next?: Map<number, Fork<Item>> };

/** Gives the bucket of the longest key that a text has at a position. */
export function indexByPrefix<Item>(
  itemsByKey: Map<string, Item[]>,
): (text: string, from: number) => Bucket<Item> | undefined {
  function forkOf(sortedKeys: string[], shorter?: Bucket<Item>): Fork<Item> {
    const [first = "", last = ""] = [sortedKeys[0], sortedKeys.at(-1)];
    let at = 0;
    while (at < first.length && first[at] === last[at]) at++;
    const items = at === first.length ? itemsByKey.get(first) : undefined;
    const bucket = items ? { key: first, items, shorter } : shorter;
    if (first === last) return { at, bucket, next: undefined };
    const branches = groupBy(sortedKeys.slice(items ? 1 : 0), (key) => key.charCodeAt(at));
    return { at, bucket, next: new Map([...branches].map(([code, keys]) => [code, forkOf(keys, bucket)])) };
  }

  const root = forkOf([...itemsByKey.keys()].sort());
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
