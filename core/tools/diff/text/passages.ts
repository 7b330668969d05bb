import { diffArrays } from "diff";
import { groupBy } from "../../../base/collections.ts";
import type { MarkedWords } from "../schema.ts";
import type { Gap } from "./align.ts";
import { markWords } from "./marks.ts";
import type { Sentence } from "./saved-text.ts";
import { joinKeys, phrasesIn, shareAmong, type Word, wordsIn } from "./words.ts";

/** Some sentences that differ. One side is empty where they were added or removed whole. */
export type Passage = Gap & { words: MarkedWords; onlyMarkers: boolean };

type Placed = Word & { sentence: Sentence; isMarker: boolean; opens: boolean };
type Edit = { before: Placed[]; after: Placed[]; isSame: boolean };

/** With less than this in common, a sentence was replaced, not reworded. */
const LEAST_SHARE = 0.3;
/** A shorter one may be a table's cell, or half of a hyphenated word. */
const FEWEST_WORDS = 3;
const LONGEST_PASSAGE = 600;
/** A shorter passage is taken in at a glance, whatever it keeps. */
const SHORTEST_REPLACED = 40;
const LONGEST_GAP = 200_000;
const MOST_EDITS = 1000;
const MOST_EDITS_OF_SENTENCE = 200;
// A word diff takes up to the number of words times the number of edits.
const MOST_STEPS = 10_000_000;

/** The passages of a gap that differ in their words, wherever either text breaks its lines. Urgent ones come first. */
export function* passagesIn(gap: Gap, isUrgent: (part: Gap) => boolean): Generator<Passage> {
  const size = [...gap.before, ...gap.after].reduce((sum, { key }) => sum + key.length, 0);
  if (size > LONGEST_GAP) return yield* sentenceBySentence(gap, isUrgent);
  const [before, after] = [gap.before.map(placedWords), gap.after.map(placedWords)];
  const [inBefore, inAfter] = [phrasesIn(before), phrasesIn(after)];
  // A sentence with no kin on the other side would only lend its "the" and "of" to its neighbours.
  const isOnlyPair = before.length === 1 && after.length === 1;
  const kin = (side: Placed[][], other: Set<string>): Placed[] =>
    side.filter((words) => isOnlyPair || words.length < FEWEST_WORDS || shareAmong(words, other) >= LEAST_SHARE).flat();
  const [earlier, later] = [kin(before, inAfter), kin(after, inBefore)];
  const edits = editsBetween(earlier, later);
  if (!edits) return yield* sentenceBySentence(gap, isUrgent);

  const compared = new Set([...earlier, ...later].map(({ sentence }) => sentence));
  const alone = (side: Sentence[]): Sentence[] => side.filter((sentence) => !compared.has(sentence));
  const found = [
    ...wholly("removed", alone(gap.before)),
    ...cutAtSentences(edits).flatMap(passagesOf),
    ...wholly("added", alone(gap.after)),
  ];
  const places = new Map([gap.before, gap.after].flatMap((side) => side.map((one, at) => [one, at / side.length])));
  const placeOf = ({ before: [was], after: [now = was] }: Passage): number => (now && places.get(now)) ?? 0;
  found.sort((first, second) => placeOf(first) - placeOf(second));
  yield* urgentFirst(found, isUrgent);
}

export function urgentFirst<Part extends Gap>(parts: Part[], isUrgent: (part: Gap) => boolean): Part[] {
  return [...parts.filter(isUrgent), ...parts.filter((part) => !isUrgent(part))];
}

function placedWords(sentence: Sentence): Placed[] {
  const markers = wordsIn(sentence.marker).length;
  const words = wordsIn(`${sentence.text} `);
  return words.map(({ text, key }, index) => ({ text, key, sentence, isMarker: index < markers, opens: index === 0 }));
}

function editsBetween(before: Placed[], after: Placed[], mostEdits = MOST_EDITS): Edit[] | null {
  const maxEditLength = Math.min(mostEdits, MOST_STEPS / (1 + before.length + after.length));
  const keys = (words: Placed[]): string[] => words.map(({ key }) => key);
  const runs = diffArrays(keys(before), keys(after), { maxEditLength });
  if (!runs) return null;
  const edits: Edit[] = [];
  let [from, to] = [0, 0];
  for (const { added, removed, count } of runs) {
    const edit = {
      before: added ? [] : before.slice(from, from + count),
      after: removed ? [] : after.slice(to, to + count),
      isSame: !added && !removed,
    };
    [from, to] = [from + edit.before.length, to + edit.after.length];
    const open = !edit.isSame && edits.at(-1)?.isSame === false ? edits.pop() : undefined;
    edits.push(
      open ? { ...edit, before: [...open.before, ...edit.before], after: [...open.after, ...edit.after] } : edit,
    );
  }
  return edits.map((edit) => ({ ...edit, isSame: edit.isSame || isMarkup(edit) }));
}

/** Other hyphens or spaces, or a list that is numbered in one text and by its markup in the other. */
function isMarkup({ before, after }: Edit): boolean {
  const bare = (words: Placed[]): string => joinKeys(words.filter(({ isMarker }) => !isMarker));
  const [was, now] = [joinKeys(before), joinKeys(after)];
  return was === now || bare(before) === now || was === bare(after);
}

/** Cuts wherever a sentence starts in both texts. */
function cutAtSentences(edits: Edit[]): Edit[][] {
  const pieces = edits.flatMap((edit) => {
    if (!edit.isSame || edit.before.length !== edit.after.length) return edit;
    const starts = edit.after.flatMap(({ opens }, at) => (at === 0 || (opens && edit.before[at]?.opens) ? at : []));
    return starts.map((start, index) => {
      const end = starts[index + 1];
      return { before: edit.before.slice(start, end), after: edit.after.slice(start, end), isSame: true };
    });
  });
  let end = pieces.length;
  const cuts: Edit[][] = [];
  let [was, now] = [true, true];
  for (let index = end - 1; index >= 0; index--) {
    was = pieces[index]?.before[0]?.opens ?? was;
    now = pieces[index]?.after[0]?.opens ?? now;
    if (!was || !now) continue;
    cuts.push(pieces.slice(index, end));
    end = index;
  }
  return cuts.reverse();
}

function passagesOf(edits: Edit[]): Passage[] {
  const changed = edits.filter(({ isSame }) => !isSame);
  if (changed.length === 0) return [];
  const sentencesOn = (side: "before" | "after"): Sentence[] => [
    ...new Set(edits.flatMap((edit) => edit[side].map(({ sentence }) => sentence))),
  ];
  const [before, after] = [sentencesOn("before"), sentencesOn("after")];
  const same = joinKeys(edits.flatMap((edit) => (edit.isSame ? edit.after : []))).length;
  const lengths = [joinKeys(before).length, joinKeys(after).length];
  const shorter = Math.min(...lengths);
  if (shorter === 0 || (Math.max(...lengths) > SHORTEST_REPLACED && same < shorter * LEAST_SHARE))
    return [...wholly("removed", before), ...wholly("added", after)];
  const runs = edits.flatMap(
    ({ before, after, isSame }): MarkedWords =>
      isSame
        ? [{ text: textOf(after) }]
        : [
            { text: textOf(before), change: "removed" },
            { text: textOf(after), change: "added" },
          ],
  );
  const onlyMarkers = changed.every((edit) => [...edit.before, ...edit.after].every(({ isMarker }) => isMarker));
  return [{ before, after, words: markWords(runs), onlyMarkers }];
}

function textOf(words: { text: string }[]): string {
  return words.map(({ text }) => text).join("");
}

/** A paragraph's sentences share a passage. */
function wholly(change: "added" | "removed", sentences: Sentence[]): Passage[] {
  const groups: Sentence[][] = [];
  for (const sentence of sentences.filter(({ text, marker }) => text !== marker.trim())) {
    const open = groups.at(-1);
    if (open?.at(-1)?.end === sentence.start && textOf(open).length < LONGEST_PASSAGE) open.push(sentence);
    else groups.push([sentence]);
  }
  return groups.map((group) => ({
    before: change === "removed" ? group : [],
    after: change === "added" ? group : [],
    words: markWords([{ text: group.map(({ text }) => text).join(" "), change }]),
    onlyMarkers: false,
  }));
}

/** For a gap that is too long or too changed to compare as one text: the sentences that only one side has, two by two. */
function* sentenceBySentence({ before, after }: Gap, isUrgent: (part: Gap) => boolean): Generator<Passage> {
  const [removed, added] = [beyond(before, after), beyond(after, before)];
  if (removed.length + added.length === 0) return yield* [...wholly("removed", before), ...wholly("added", after)];
  const pairs = Array.from({ length: Math.max(removed.length, added.length) }, (_, index) => ({
    before: removed.slice(index, index + 1),
    after: added.slice(index, index + 1),
  }));
  for (const { before: was, after: now } of urgentFirst(pairs, isUrgent)) {
    const edits = editsBetween(was.flatMap(placedWords), now.flatMap(placedWords), MOST_EDITS_OF_SENTENCE);
    yield* edits ? passagesOf(edits) : [...wholly("removed", was), ...wholly("added", now)];
  }
}

/** The sentences that one side has more often than the other. */
function beyond(side: Sentence[], other: Sentence[]): Sentence[] {
  const left = groupBy(other, ({ key }) => key);
  return side.filter(({ key }) => !left.get(key)?.pop());
}
