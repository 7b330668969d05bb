import { say } from "../../../base/messages/say.ts";
import type { ClauseKind } from "../../../base/report/vocabulary.ts";
import type { TextDifference } from "../schema.ts";
import { align, type Gap } from "./align.ts";
import { markWords } from "./marks.ts";
import { type Passage, passagesIn, urgentFirst } from "./passages.ts";
import type { SavedText, Sentence } from "./saved-text.ts";
import { joinKeys, keyOf } from "./words.ts";

/** A clause that a person marked. */
export type Mark = { quote: string; kinds: ClauseKind[] };

/** A difference of the text, with the keys of its words before and after. */
export type TextChange = { difference: TextDifference; before: string; after: string };

export const MOST_PASSAGES = 200;
const MOST_CHARACTERS = 200_000;

/** What differs in the words of two sets of documents. Marked clauses come first, so that a cut spares them. */
export function compareTexts(
  earlier: SavedText[],
  later: SavedText[],
  marks: Mark[],
): { changes: TextChange[]; isCut: boolean } {
  const [was, now] = [sideOf(earlier, marks), sideOf(later, marks)];
  const [before, after] = [ownSentences(was, now), ownSentences(now, was)];
  const marked = new Map([...markedIn(before, marks), ...markedIn(after, marks)]);
  const kindsIn = (gap: Gap): ClauseKind[] | undefined => {
    const found = [...gap.before, ...gap.after].filter((sentence) => marked.has(sentence));
    return found.length > 0 ? [...new Set(found.flatMap((sentence) => marked.get(sentence) ?? []))] : undefined;
  };
  const isMarked = (part: Gap): boolean => kindsIn(part) !== undefined;
  const { gaps, moved } = align(before, after);

  function* passages(): Generator<Passage> {
    // One new paragraph renumbers all that follow, so those wait for the end.
    const renumbered: Passage[] = [];
    for (const gap of urgentFirst(gaps, isMarked)) {
      for (const passage of passagesIn(gap, isMarked)) {
        if (!passage.onlyMarkers) yield passage;
        else if (renumbered.length <= MOST_PASSAGES) renumbered.push(passage);
      }
    }
    for (const run of moved) {
      const words = markWords([{ text: run.map(({ text }) => text).join(" ") }]);
      yield { before: run, after: run, words, onlyMarkers: false };
    }
    yield* renumbered;
  }

  const changes: TextChange[] = [];
  let room = MOST_CHARACTERS;
  for (const passage of passages()) {
    if (changes.length === MOST_PASSAGES || room < 0) return { changes, isCut: true };
    for (const { text } of passage.words) room -= text.length;
    changes.push(changeOf(passage, passage.onlyMarkers ? undefined : kindsIn(passage)));
  }
  return { changes, isCut: false };
}

type Side = Pick<SavedText, "sentences" | "aside">;

/** What a reviewer marked is a part of the terms, in a footer too. */
function sideOf(texts: SavedText[], marks: Mark[]): Side {
  const aside = texts.flatMap((text) => text.aside);
  return { sentences: [...texts.flatMap(({ sentences }) => sentences), ...markedIn(aside, marks).keys()], aside };
}

/** A sentence that one page has in its frame and the other in its text has not changed. Nor has the date of the day. */
function ownSentences({ sentences }: Side, other: Side): Sentence[] {
  const [inText, inFrame] = [other.sentences, other.aside].map((some) => new Set(some.map(({ key }) => key)));
  const showsToday = other.sentences.some(({ isToday }) => isToday);
  return sentences.filter(({ key, isToday }) => !(isToday && showsToday) && (inText?.has(key) || !inFrame?.has(key)));
}

/** The sentences that each quote runs over. */
function markedIn(sentences: Sentence[], marks: Mark[]): Map<Sentence, ClauseKind[]> {
  const marked = new Map<Sentence, ClauseKind[]>();
  const text = marks.length > 0 ? joinKeys(sentences) : "";
  for (const { quote, kinds } of marks) {
    const key = keyOf(quote);
    const start = key === "" ? -1 : text.indexOf(key);
    if (start < 0) continue;
    let end = 0;
    for (const sentence of sentences) {
      if (end >= start + key.length) break;
      end += sentence.key.length;
      if (end > start) marked.set(sentence, kinds);
    }
  }
  return marked;
}

function changeOf({ before, after, words }: Passage, marked: ClauseKind[] | undefined): TextChange {
  const change =
    before === after ? "moved" : after.length === 0 ? "removed" : before.length === 0 ? "added" : "reworded";
  const { url = "", heading = null } = after[0] ?? before[0] ?? {};
  const said = say(`diff_text_${change}`, { url });
  return {
    difference: { kind: "text", change, url, heading, words, ...(marked && { marked }), ...said },
    before: keyWithoutMarkers(before),
    after: keyWithoutMarkers(after),
  };
}

function keyWithoutMarkers(sentences: Sentence[]): string {
  return sentences.map(({ text, marker }) => keyOf(text.slice(marker.length))).join("");
}
