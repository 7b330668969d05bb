// Joins what two reports say of their clauses to what changed in the text, so that one edit is one change.
import { say } from "../../base/messages/say.ts";
import { isBan } from "../../base/report/bans.ts";
import type { Change } from "./causes.ts";
import { clauseDifference, withLeadIn } from "./clauses.ts";
import type { QuotedClause } from "./schema.ts";
import type { TextChange } from "./text/compare.ts";
import { markChanges } from "./text/marks.ts";
import { keyOf, phrasesIn, shareAmong, wordsIn } from "./text/words.ts";

type ClauseChange = Extract<Change, { kind: "clause" }>;

/** `texts` has the keys of all the words before and after, where they were compared. */
type Words = { passages: TextChange[]; texts: [string, string] };

const LEAST_SHARE = 0.5;
const MOST_PAIRS = 100_000;

export function joinRewordings(changes: Change[], { passages, texts: [before, after] }: Words): Change[] {
  const clauses = changes.filter((change) => change.kind === "clause");
  const [removed, added] = [clauses.filter(isRemoved), clauses.filter(({ change }) => change === "added")];
  const stands = ({ clause }: ClauseChange): boolean =>
    partsOf(clause).every((part) => before.includes(part) && after.includes(part));
  const recut = onlyRecut(removed.filter(stands), added.filter(stands));
  const [gone = [], come = []] = [removed, added].map((side) => side.filter((change) => !recut.has(change)));
  const earlierOf = pairs(gone, come);
  const reworded = new Set(earlierOf.values());

  // Markup decides where a sentence ends, and so whether it is taken for a clause.
  const isOnlyMarkup =
    passages.length === 0 && !changes.some(({ kind }) => ["terms", "verdict", "right"].includes(kind));
  const explained = new Set<TextChange>();
  const joined = changes.flatMap((change): Change | [] => {
    if (change.kind !== "clause") return change;
    if (isOnlyMarkup && change.cause === "site" && stands(change)) return [];
    if (change.change === "reclassified") return change;
    if (recut.has(change) || reworded.has(change)) return [];
    const { clause, cause } = change;
    const earlier = earlierOf.get(change)?.clause;
    const words = earlier && markChanges(withLeadIn(earlier), withLeadIn(clause));
    if (words)
      return {
        kind: "reworded",
        earlier,
        clause,
        words,
        cause,
        ...say("diff_clause_reworded", { quote: clause.quote }),
      };
    if (stands(change)) {
      const note = say(`diff_clause_stands_${change.change}`);
      return cause === "site" ? { ...clauseDifference("reclassified", clause), note, cause } : { ...change, note };
    }
    // A sentence that was edited into a clause, or out of being one.
    const [side, quote] = [isRemoved(change) ? ("before" as const) : ("after" as const), keyOf(clause.quote)];
    const edit = passages.find((one) => one.difference.change === "reworded" && one[side].includes(quote));
    if (!edit || explained.has(edit)) return change;
    explained.add(edit);
    return { ...change, words: edit.difference.words };
  });

  const rest = (text: string, side: ClauseChange[]): string =>
    side.flatMap(({ clause }) => partsOf(clause)).reduce((left, part) => left.replace(part, ""), text);
  const isTold = (passage: TextChange): boolean =>
    explained.has(passage) ||
    (passage.before !== passage.after && rest(passage.before, gone) === rest(passage.after, come));
  const untold = passages.filter((passage) => !isTold(passage));
  return [...joined, ...untold.map(({ difference }): Change => ({ ...difference, cause: "site" }))];
}

function isRemoved({ change }: ClauseChange): boolean {
  return change === "removed";
}

function partsOf({ leadIn, quote }: QuotedClause): string[] {
  return [keyOf(quote), keyOf(leadIn ?? "")];
}

/** Of clauses whose words stand in both texts, those that other markup or another version only cut differently. */
export function onlyRecut<Item extends { clause: QuotedClause }>(removed: Item[], added: Item[]): Set<Item> {
  if (removed.length * added.length > MOST_PAIRS) return new Set();
  const quotes = new Map([...removed, ...added].map((item) => [item, keyOf(item.clause.quote)]));
  const overlap = (first: Item, second: Item): boolean => {
    const [one = "", other = ""] = [quotes.get(first), quotes.get(second)];
    const isAlike =
      isBan(first.clause) === isBan(second.clause) && first.clause.needsReview === second.clause.needsReview;
    return isAlike && (one.includes(other) || other.includes(one));
  };
  return new Set(removed.flatMap((was) => added.flatMap((now) => (overlap(was, now) ? [was, now] : []))));
}

/** For each new clause, the removed one that it most resembles. */
function pairs(removed: ClauseChange[], added: ClauseChange[]): Map<ClauseChange, ClauseChange> {
  const earlierOf = new Map<ClauseChange, ClauseChange>();
  if (removed.length * added.length > MOST_PAIRS) return earlierOf;
  const [earlier = [], later = []] = [removed, added].map((side) =>
    side.map((change) => {
      const words = wordsIn(change.clause.quote);
      return { change, words, phrases: phrasesIn([words]) };
    }),
  );
  const candidates = earlier.flatMap((was) =>
    later.flatMap((now) => {
      const shares = [shareAmong(was.words, now.phrases), shareAmong(now.words, was.phrases)];
      const isKin = was.change.cause === now.change.cause && Math.max(...shares) >= LEAST_SHARE;
      return isKin ? { was: was.change, now: now.change, share: Math.min(...shares) } : [];
    }),
  );
  const taken = new Set<ClauseChange>();
  for (const { was, now } of candidates.sort((first, second) => second.share - first.share)) {
    if (taken.has(was) || earlierOf.has(now) || !markChanges(withLeadIn(was.clause), withLeadIn(now.clause))) continue;
    taken.add(was);
    earlierOf.set(now, was);
  }
  return earlierOf;
}
