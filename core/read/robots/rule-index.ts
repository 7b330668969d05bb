import { groupBy } from "../../base/collections.ts";
import { compilePattern, fixedStart, literalParts, type PathTest } from "./pattern.ts";
import { type Bucket, indexByPrefix } from "./prefix-index.ts";
import type { RobotsRule } from "./robots-file.ts";

/** Up to this many rules with one fixed start, trying each is faster than a second index. */
const CROWD = 100;

/** Gives the rule that decides a normalised path. */
export type RuleFinder = (path: string) => RobotsRule | null;

type Entry = { rule: RobotsRule; test?: PathTest };

/**
 * Indexes rules by their fixed start, so that a path meets only those that begin as it does. Where a crowd of
 * wildcard rules shares a start, they are indexed by a later literal part, which may stand anywhere in the path.
 */
export function indexRules(rules: readonly RobotsRule[]): RuleFinder {
  const entries = rules
    .filter(({ pattern }) => pattern !== "")
    .sort(strongestFirst)
    .map((rule): Entry => ({ rule }));
  const starts = groupBy(entries, ({ rule }) => fixedStart(rule.pattern));
  const crowded = [...starts].flatMap(([start, sharing]) => {
    if (sharing.length <= CROWD) return [];
    starts.set(
      start,
      sharing.filter((entry) => innerParts(entry).length === 0),
    );
    return sharing.filter((entry) => innerParts(entry).length > 0);
  });
  const inners = byRarestPart(crowded.sort((a, b) => strongestFirst(a.rule, b.rule)));
  const [byStart, byInner] = [indexByPrefix(starts), indexByPrefix(inners)];

  return (path) => {
    let best: RobotsRule | null = null;
    for (let bucket = byStart(path, 0); bucket; bucket = bucket.shorter) best = strongestMatch(best, bucket, path);
    if (crowded.length === 0) return best;
    const met = new Set<Bucket<Entry>>();
    for (let at = 0; at < path.length; at++) {
      for (let bucket = byInner(path, at); bucket && !met.has(bucket); bucket = bucket.shorter) {
        met.add(bucket);
        best = strongestMatch(best, bucket, path);
      }
    }
    return best;
  };
}

/** The longest pattern wins, then Allow, then the earlier line. */
export function strongestFirst(a: RobotsRule, b: RobotsRule): number {
  return b.pattern.length - a.pattern.length || Number(b.allow) - Number(a.allow) || a.line - b.line;
}

function innerParts({ rule }: Entry): string[] {
  return literalParts(rule.pattern).filter((part, index) => index > 0 && part !== "");
}

function byRarestPart(entries: Entry[]): Map<string, Entry[]> {
  const uses = groupBy(entries.flatMap(innerParts), (part) => part);
  const count = (part: string): number => uses.get(part)?.length ?? 0;
  return groupBy(entries, (entry) =>
    innerParts(entry).reduce((rarest, part) => (count(part) < count(rarest) ? part : rarest)),
  );
}

function strongestMatch(known: RobotsRule | null, { items }: Bucket<Entry>, path: string): RobotsRule | null {
  for (const entry of items) {
    if (known && strongestFirst(known, entry.rule) < 0) break;
    entry.test ??= compilePattern(entry.rule.pattern);
    if (entry.test(path)) return entry.rule;
  }
  return known;
}
