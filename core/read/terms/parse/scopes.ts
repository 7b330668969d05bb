// Step 4: a statement is cut so that each part stands under one ruling and has one subject.
import type { Tag } from "../tagger.ts";
import { type Chunk, chunkHas, tagsOf } from "./chunks.ts";
import { bareNegation, negationInSubject } from "./negation.ts";
import { isBarring, type Ruling, readRuling, type Scope, stronger } from "./rulings.ts";
import { has, is, isOperator, MACHINES, READING } from "./tags.ts";

/** What a statement stands under: its lead-in's ruling, and the ruling of the words just before it. */
export type Setting = { inherited: Ruling | null; previous: Ruling | null; negatesLate: boolean };

export function cutScopes(chunks: Chunk[], statement: Tag[], setting: Setting): Scope[] {
  let scope: Scope = { ruling: setting.inherited, subject: undefined, chunks: [] };
  const scopes = [scope];
  const open = (from: number): void => {
    scope = { ruling: null, subject: scope.subject, chunks: scope.chunks.splice(from) };
    scopes.push(scope);
  };
  for (const [index, chunk] of chunks.entries()) {
    if (opensClause(chunks, index) && scope.chunks.length > 1) open(-1);
    scope.chunks.push(chunk);
    if (isSubject(chunks, index, scope)) scope.subject = chunk.tags[0];
    if (chunk.kind !== "ruling") continue;
    const previous = scope.ruling ?? scopes.at(-2)?.ruling ?? setting.previous;
    const soFar = { ruling: previous, subject: scope.subject, chunks: scope.chunks };
    const ruling = rulingAt(chunks, index, soFar, statement, setting.negatesLate);
    if (!ruling) continue;
    const cut = scope.ruling ? boundary(scope, ruling) : firstBoundary(scope, ruling);
    if (cut >= 0) open(cut);
    // A later negation takes the earlier words in, and so replaces them.
    const isRetold = scope.ruling?.words.every((word) => ruling.words.includes(word));
    scope.ruling = isRetold ? ruling : stronger(scope.ruling, ruling);
    if (hasOtherSubject(scope)) scope.subject = undefined;
    if (scope.ruling === ruling)
      scope.subject = ruling.words.find((word) => is(word, "user", "operator")) ?? scope.subject;
  }
  return scopes;
}

/** "…, and you may …", "…, but we use …" */
function opensClause(chunks: Chunk[], index: number): boolean {
  const joint = index > 0 ? chunks[index - 1] : undefined;
  if (joint?.kind !== "joint" && joint?.kind !== "but") return false;
  const subject = chunks[index];
  const verb = chunks[index + 1];
  if (subject?.kind !== "subject") return subject?.kind === "act" && isOperator(subject.tags[0]);
  return verb?.kind === "ruling" || (isOperator(subject.tags[0]) && ["act", "word", "is"].includes(verb?.kind ?? ""));
}

/** It opens the scope or stands beside its ruling. In "Company content" and "pages that we show" it does neither. */
function isSubject(chunks: Chunk[], index: number, { chunks: own, ruling }: Scope): boolean {
  // A verb's ending can say "we".
  const isOwnAct = chunks[index]?.kind === "act" && isOperator(chunks[index]?.tags[0]);
  if (isOwnAct && own.filter(({ kind }) => kind === "act").length === 1) return true;
  if (chunks[index]?.kind !== "subject") return false;
  const next = chunks[index + (chunks[index + 1]?.kind === "is" ? 2 : 1)];
  if (chunks[index - 1]?.kind === "link" || (chunks[index - 1]?.kind === "which" && next?.kind !== "ruling"))
    return false;
  if (own.every(({ kind }) => kind !== "noun" && kind !== "act" && kind !== "is"))
    return next?.kind !== "noun" || chunks[index - 1]?.kind === "ruling";
  return next?.kind === "ruling" && !ruling;
}

/** "We sell robots, and they may not …": a subject carries over only to a scope that opens with its verb. */
function hasOtherSubject({ chunks, subject }: Scope): boolean {
  const opening = chunks.slice(
    0,
    chunks.findIndex(({ kind }) => kind === "ruling"),
  );
  return (
    opening.some(({ kind }) => kind === "noun" || kind === "act") && !tagsOf(chunks).some((tag) => tag === subject)
  );
}

function rulingAt(chunks: Chunk[], index: number, scope: Scope, statement: Tag[], negatesLate: boolean): Ruling | null {
  const own = chunks[index]?.tags ?? [];
  const ruling = readRuling([...negationInSubject(scope, own), ...own], statement);
  // "no right" bars only what it is a right to.
  const following = chunks.slice(index + 1).find(({ kind }) => kind !== "link" && kind !== "word" && kind !== "limit");
  const isIdleRight =
    ruling?.isModal &&
    has(own, "right") &&
    !has(own, "licence") &&
    following?.kind !== "act" &&
    !chunkHas(following, ...MACHINES, "tool");
  if (isIdleRight || isRelative(scope.chunks, ruling)) return null;
  if (ruling || !has(own, "not", "none")) return ruling;
  const { ruling: previous } = scope;
  const isOwn = previous && tagsOf(scope.chunks).some((tag) => tag === previous.words.at(-1));
  const isLate = negatesLate && isOwn && !sinceRuling(scope).some(({ kind }) => kind === "but" || kind === "joint");
  return isLate ? readRuling([...previous.words, ...own], statement) : bareNegation(chunks, index, scope);
}

/** "bots that may harm us" and "photos that you did not take" only describe, unlike "scraping, which is forbidden". */
function isRelative(chunks: Chunk[], ruling: Ruling | null): boolean {
  const hasModal = ruling?.isModal || chunkHas(chunks.at(-1), "will");
  const between: Chunk["kind"][] = hasModal ? ["is"] : ["is", "subject", "word"];
  const at = chunks.slice(0, -1).findLastIndex(({ kind }) => !between.includes(kind));
  // After "you agree", "that" opens the promise itself.
  const antecedent = chunks.slice(0, Math.max(0, at)).findLast(({ kind }) => ["noun", "act", "ruling"].includes(kind));
  if (chunks[at]?.kind !== "which" || !antecedent || antecedent.kind === "ruling") return false;
  return hasModal || !isBarring(ruling?.force) || is(antecedent.tags.at(-1), "site");
}

function sinceRuling({ chunks, ruling }: Scope): Chunk[] {
  const last = ruling?.words.at(-1);
  return chunks.slice(chunks.findIndex(({ tags }) => tags.some((tag) => tag === last)) + 1, -1);
}

/** "The data is collected by us and may not be sold": what stands before the "and" is only reported. */
function firstBoundary({ chunks }: Scope, { isModal }: Ruling): number {
  const hasVerb = chunks.some(({ kind }, index) => kind === "is" || (kind === "act" && index > 0));
  const but = chunks.findLastIndex(({ kind }) => kind === "but");
  if (isModal && hasVerb && chunkHas(chunks.at(-2), "and", "but")) return chunks.length - 2;
  return but > 0 && hasVerb && chunks.slice(but).some(({ kind }) => kind === "noun" || kind === "act") ? but : -1;
}

/** Where a second ruling takes over, as an index of the scope's chunks. At -1 the two share their words. */
function boundary(scope: Scope, next: Ruling): number {
  const gap = sinceRuling(scope);
  const joints = gap.filter((chunk) => chunk.kind === "joint" || (chunk.kind === "which" && chunkHas(chunk, "comma")));
  const strong = joints.filter((joint) => chunkHas(joint, "comma") && chunkHas(joint, "and"));
  const isAfterItsSubject = !next.isModal && gap.at(-1)?.kind !== "joint";
  const joint =
    gap.findLast(({ kind }) => kind === "but") ??
    (isAfterItsSubject && !isBarring(scope.ruling?.force) ? (strong.at(-1) ?? joints[0]) : joints.at(-1));
  const isInherited = gap.length === scope.chunks.length - 1;
  if (!joint && !isInherited) return -1;
  const from = joint ? scope.chunks.indexOf(joint) : 0;
  if (!isBarring(scope.ruling?.force) || joint?.kind === "but") return from;
  const subject = scope.chunks.slice(joint ? from + 1 : 0, -1);
  if (isBarring(next.force)) return joint ? from : -1;
  return isSubjectOf(next, subject) ? from : -1;
}

/** Under a ban, "… or permit scraping" and "pages you may see" allow nothing: a new ruling needs its own subject. */
function isSubjectOf({ isModal }: Ruling, chunks: Chunk[]): boolean {
  if (chunks.some(({ kind }) => kind === "which" || kind === "example") || chunks.at(-1)?.kind === "link") return false;
  if (isModal && chunks.some((chunk) => chunkHas(chunk, "use", "verb", "share", ...READING))) return false;
  return chunks.some(({ kind }) => kind === "noun" || kind === "act" || kind === "subject");
}
