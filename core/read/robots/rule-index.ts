import { groupBy } from "../../base/collections.ts";
import { compilePattern, fixedStart, literalParts, type PathTest } from "./pattern.ts";
import { type Bucket, indexByPrefix } from "./prefix-index.ts";
import type { RobotsRule } from "./robots-file.ts";

/** Up to this many rules with one fixed start, trying each is faster than a second index. */
const CROWD = 100;
const LONGEST_CLUE = 20;

/** Gives the rule that decides a normalised path. */
export type RuleFinder = (path: string) => RobotsRule | null;

/** `inner` has the literal parts after a wildcard. */
type Entry = { rule: RobotsRule; inner: string[]; test: PathTest | null };

/**
 * Indexes rules by their fixed start, so that a path meets only those that begin as it does. Where a crowd of
 * wildcard rules shares a start, they are indexed by a later literal part, which may stand anywhere in the path.
 */
export function indexRules(rules: readonly RobotsRule[]): RuleFinder {
  const entries = rules
    .filter(({ pattern }) => pattern !== "")
    .sort(strongestFirst)
    .map((rule): Entry => ({ rule, inner: innerParts(rule.pattern), test: null }));
  const starts = groupBy(entries, ({ rule }) => fixedStart(rule.pattern));
  const crowded = [...starts].flatMap(([start, sharing]) => {
    if (sharing.length <= CROWD) return [];
    starts.set(
      start,
      sharing.filter(({ inner }) => inner.length === 0),
    );
    return sharing.filter(({ inner }) => inner.length > 0);
  });
  const inners = byRarestPart(crowded.sort((a, b) => strongestFirst(a.rule, b.rule)));
  const innerInitials = new Set([...inners.keys()].map((part) => part.charCodeAt(0)));
  const [byStart, byInner] = [indexByPrefix(starts), indexByPrefix(inners)];
  const clues = cluesTo(entries.filter(({ inner }) => inner.length > 0));

  return (path) => {
    let best: RobotsRule | null = null;
    const hasClue = clues?.test(path) ?? true;
    for (let bucket = byStart(path, 0); bucket; bucket = bucket.shorter)
      best = strongestMatch(best, bucket, path, hasClue);
    if (crowded.length === 0) return best;
    const met = new Set<Bucket<Entry>>();
    for (let at = 0; at < path.length; at++) {
      if (!innerInitials.has(path.charCodeAt(at))) continue;
      for (let bucket = byInner(path, at); bucket && !met.has(bucket); bucket = bucket.shorter) {
        met.add(bucket);
        best = strongestMatch(best, bucket, path, hasClue);
      }
    }
    return best;
  };
}

/** The longest pattern wins, then Allow, then the earlier line. */
export function strongestFirst(a: RobotsRule, b: RobotsRule): number {
  return b.pattern.length - a.pattern.length || Number(b.allow) - Number(a.allow) || a.line - b.line;
}

function innerParts(pattern: string): string[] {
  return pattern.includes("*") ? literalParts(pattern).filter((part, index) => index > 0 && part !== "") : [];
}

/** Matches every path that one of these wildcard rules does, so that one search clears most paths of them all. */
function cluesTo(entries: Entry[]): RegExp | null {
  if (entries.length < 2 || entries.length > CROWD) return null;
  const longest = entries.map(({ inner }) => inner.reduce((best, part) => (part.length > best.length ? part : best)));
  return new RegExp(longest.map((part) => part.slice(0, LONGEST_CLUE).replace(/\W/g, "\\$&")).join("|"));
}

function byRarestPart(entries: Entry[]): Map<string, Entry[]> {
  const uses = groupBy(
    entries.flatMap(({ inner }) => inner),
    (part) => part,
  );
  const count = (part: string): number => uses.get(part)?.length ?? 0;
  return groupBy(entries, ({ inner }) => inner.reduce((rarest, part) => (count(part) < count(rarest) ? part : rarest)));
}

function strongestMatch(
  known: RobotsRule | null,
  { items }: Bucket<Entry>,
  path: string,
  hasClue: boolean,
): RobotsRule | null {
  for (const entry of items) {
    if (!hasClue && entry.inner.length > 0) continue;
    if (known && strongestFirst(known, entry.rule) < 0) break;
    entry.test ??= compilePattern(entry.rule.pattern);
    if (entry.test(path)) return entry.rule;
  }
  return known;
}
