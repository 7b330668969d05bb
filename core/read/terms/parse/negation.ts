// A "not" or "no" that stands apart from any "may" or "allowed".
import type { Tag } from "../tagger.ts";
import { type Chunk, chunkHas } from "./chunks.ts";
import { isBarring, type Ruling, type Scope } from "./rulings.ts";
import { has, is, MACHINES, pick, SITE_MATTER } from "./tags.ts";

/** The "No" of "No part of the Site may be copied". */
export function negationInSubject({ chunks, subject }: Scope, ruling: Tag[]): Tag[] {
  const at = chunks.slice(0, -1).findLastIndex(({ kind }) => kind === "ruling");
  const words = chunks[at]?.tags ?? [];
  if (!has(words, "none") || !words.every((word) => is(word, "none", "word", "user", "is", "will"))) return [];
  // "No scraping, it is forbidden" is no double negative.
  const isApart = has(ruling, "forbidden", "penalty") && chunks.slice(at).some(({ kind }) => kind === "joint");
  return isApart ? [] : [...words, ...pick(subject ? [subject] : [], "user")];
}

/** A "not" with no modal: a command, a promise or the contrary of what was just said. Else it only describes. */
export function bareNegation(
  chunks: Chunk[],
  index: number,
  { ruling: previous, subject, chunks: own }: Scope,
): Ruling | null {
  const [before, words = []] = [chunks[index - 1], chunks[index]?.tags];
  const rest = chunks.slice(index + 1);
  const forbids: Ruling = { force: "forbids", words, isModal: rest.length > 0 || has(words, "will") };
  if (has(words, "covers")) return { ...forbids, force: "describes" };
  if (previous && rest.every(({ kind }) => kind === "close"))
    return { ...forbids, force: isBarring(previous.force) && before?.kind === "is" ? "allows" : "forbids" };
  const next = rest.find(({ kind }) => kind !== "link" && kind !== "joint");
  const isToDo =
    subject &&
    chunkHas(
      rest.find(({ kind }) => kind !== "joint" && kind !== "word"),
      "infinitive",
    );
  if (before?.kind === "subject" || has(words, "user", "operator") || (isToDo && before?.kind === "is")) return forbids;
  // "Sie verwenden keine Bots", "Du greifst auf die Seite nicht mit Bots zu"
  if (subject && own.some(({ kind }) => kind === "act") && chunkHas(next, ...MACHINES)) return forbids;
  const isAboutAct =
    next?.kind === "act" ||
    next?.kind === "limit" ||
    chunkHas(next, ...MACHINES, "program", "infinitive") ||
    has(words, "will");
  const isPromised =
    (subject !== undefined && (before?.kind === "joint" || before?.kind === "but")) ||
    ["allows", "obliges", "forbids"].includes(previous?.force ?? "");
  // German puts the verb last: "verpflichtet sich, keine Daten auszulesen".
  const isAboutObject = has(words, "none") && chunkHas(next, "tool", ...SITE_MATTER) && previous?.force === "obliges";
  const hasOwnSubject = has(words, "will") && (before?.kind === "noun" || before?.kind === "act");
  if (isPromised) return (isAboutAct || isAboutObject) && before?.kind !== "is" && !hasOwnSubject ? forbids : null;
  const opening = own.slice(own.findLastIndex(({ kind }) => kind === "joint" || kind === "but") + 1, -1);
  const isReport = own.some(({ kind }) => kind === "is") || has(words, "is") || rest.some(isMainVerb);
  const isFirst = opening.length === own.length - 1;
  return opening.length === 0 && !isReport && (isFirst || isAboutAct) ? forbids : null;
}

/** "No data is extracted" reports. In "No bots that are …" the verb is another clause's. */
function isMainVerb({ kind }: Chunk, index: number, chunks: Chunk[]): boolean {
  return kind === "is" && chunks.slice(0, index).every((other) => other.kind === "noun" || other.kind === "word");
}
