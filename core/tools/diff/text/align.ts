import { diffArrays } from "diff";
import { groupBy } from "../../../base/collections.ts";
import type { Sentence } from "./saved-text.ts";
import { joinKeys } from "./words.ts";

/** What stands in each text between two sentences that both have. */
export type Gap = { before: Sentence[]; after: Sentence[] };

/** A shorter sentence may be the same by chance. */
const SHORTEST_ANCHOR = 30;
// The cost of finding the order that both texts share grows with the square of this.
const MOST_MOVES = 1000;

/** Pins two texts together at the sentences that each has once. `moved` has the runs of those that changed places. */
export function align(before: Sentence[], after: Sentence[]): { gaps: Gap[]; moved: Sentence[][] } {
  if (joinKeys(before) === joinKeys(after)) return { gaps: [], moved: [] };
  const counts = [before, after].map((side) => groupBy(side, ({ key }) => key));
  const isAnchor = (key: string): boolean =>
    key.length >= SHORTEST_ANCHOR && counts.every((side) => side.get(key)?.length === 1);
  const anchorsOf = (side: Sentence[]): string[] => side.map(({ key }) => key).filter(isAnchor);
  const runs = diffArrays(anchorsOf(before), anchorsOf(after), { maxEditLength: MOST_MOVES }) ?? [];
  const inPlace = new Set(runs.flatMap(({ added, removed, value }) => (added || removed ? [] : value)));

  const between = (side: Sentence[]): Sentence[][] => {
    const parts: Sentence[][] = [[]];
    for (const sentence of side) {
      if (inPlace.has(sentence.key)) parts.push([]);
      else parts.at(-1)?.push(sentence);
    }
    return parts;
  };
  const [earlier, later] = [between(before), between(after)];
  const stayed = (part: Sentence[] = []): Sentence[] => part.filter(({ key }) => !isAnchor(key));
  return {
    gaps: later
      .map((part, index) => ({ before: stayed(earlier[index]), after: stayed(part) }))
      .filter((gap) => joinKeys(gap.before) !== joinKeys(gap.after)),
    moved: later.map((part) => part.filter(({ key }) => isAnchor(key))).filter(({ length }) => length > 0),
  };
}
