import { say } from "../../../base/messages/say.ts";
import type { ClauseKind } from "../../../base/report/vocabulary.ts";
import type { TextDifference } from "../schema.ts";
import { align, type Gap } from "./align.ts";
import { markWords } from "./marks.ts";
import { type Passage, passagesIn } from "./passages.ts";
import type { SavedText, Sentence } from "./saved-text.ts";
import { joinKeys, keyOf } from "./words.ts";

/** A clause that a person marked. */
export type Mark = { quote: string; kinds: ClauseKind[] };

/** A difference of the text, with the keys of its words before and after. */
export type TextChange = { difference: TextDifference; before: string; after: string };

export const MOST_PASSAGES = 200;
const MOST_CHARACTERS = 200_000;
/** Renumbered paragraphs come last, so more passages are looked at than are shown. */
const MOST_LOOKED_AT = 5 * MOST_PASSAGES;

/** What differs in the words of two sets of documents. Marked clauses come first, and a cut never takes them first. */
export function compareTexts(
  earlier: SavedText[],
  later: SavedText[],
  marks: Mark[],
): { changes: TextChange[]; isCut: boolean } {
  const [before, after] = [ownSentences(earlier, later), ownSentences(later, earlier)];
  const marked = new Map([...markedIn(before, marks), ...markedIn(after, marks)]);
  const kindsIn = (gap: Gap): ClauseKind[] | undefined => {
    const found = [...gap.before, ...gap.after].filter((sentence) => marked.has(sentence));
    return found.length > 0 ? [...new Set(found.flatMap((sentence) => marked.get(sentence) ?? []))] : undefined;
  };
  const rank = (gap: Gap & Partial<Passage>): number => (kindsIn(gap) ? 0 : gap.onlyMarkers ? 2 : 1);
  const ranked = <Item extends Gap>(items: Item[]): Item[] =>
    [0, 1, 2].flatMap((wanted) => items.filter((item) => rank(item) === wanted));

  const { gaps, moved } = align(before, after);
  const passages: Passage[] = [];
  let isCut = false;
  for (const gap of ranked(gaps)) {
    for (const passage of passagesIn(gap)) {
      isCut ||= passages.length >= MOST_LOOKED_AT;
      if (!isCut || kindsIn(passage)) passages.push(passage);
      if (isCut && !kindsIn(gap)) break;
    }
    if (isCut && !kindsIn(gap)) break;
  }
  for (const run of moved) {
    const words = markWords([{ text: run.map(({ text }) => text).join(" ") }]);
    passages.push({ before: run, after: run, words, onlyMarkers: false });
  }

  const changes: TextChange[] = [];
  let room = MOST_CHARACTERS;
  for (const passage of ranked(passages)) {
    if (changes.length === MOST_PASSAGES || room < 0) return { changes, isCut: true };
    for (const { text } of passage.words) room -= text.length;
    changes.push(changeOf(passage, kindsIn(passage)));
  }
  return { changes, isCut };
}

/** A sentence that one page has in its frame and the other in its text has not changed. Nor has the date of the day. */
function ownSentences(texts: SavedText[], others: SavedText[]): Sentence[] {
  const theirs = others.flatMap(({ sentences }) => sentences);
  const keys = new Set(theirs.map(({ key }) => key));
  const showsToday = theirs.some(({ isToday }) => isToday);
  return texts
    .flatMap(({ sentences }) => sentences)
    .filter(({ key, isToday }) => {
      if (isToday && showsToday) return false;
      return keys.has(key) || !others.some(({ aside }) => aside.has(key));
    });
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
