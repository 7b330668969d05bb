// Reads a sentence's statements in order, handing each ruling down to the items that it governs.
import { judge, type Match } from "./judge/judge.ts";
import type { Part } from "./layout/sentences.ts";
import type { Lexicon } from "./lexicons/lexicon.ts";
import { tagsOf } from "./parse/chunks.ts";
import { type Frame, topicOf } from "./parse/frames.ts";
import type { Thing } from "./parse/nouns.ts";
import { isBarring, type Ruling } from "./parse/rulings.ts";
import { parseStatement } from "./parse/statement.ts";
import { CRAWLING, gather, has, hasTopic, is, SITE_MATTER } from "./parse/tags.ts";
import { isProse } from "./sentence-shape.ts";
import type { Tag } from "./tagger.ts";

/** A sentence, or one part of it, with its tags. */
export type Statement = Part & { text: string; tags: Tag[]; lexicon: Lexicon };

/** A ruling, where it can govern other statements: "You may not:". */
export type Governor = {
  ruling: Ruling;
  statement: Statement;
  /** The words that each item finishes: "You may not use bots to". */
  opening: Tag[];
  topic: Thing[];
};

export type Reading = {
  statement: Statement;
  /** The lead-in that it was read under. */
  leadIn: Statement | null;
  frames: Frame[];
  matches: Match[];
};

/** What came before a sentence. `readsEverything`: also words that can meet no rule get their frames. */
export type Before = { inherited: Governor | null; previous: Statement | undefined; readsEverything?: boolean };

/** `governor` gives the ruling in force at the sentence's end. */
export type ReadSentence = { readings: Reading[]; governor: () => Governor | null };

/** A lone statement with no topic meets no rule, so it is parsed only if a neighbour asks for its ruling. */
export function readSentence(statements: Statement[], before: Before, isLeadIn: boolean): ReadSentence {
  const [statement] = statements;
  const { inherited, readsEverything } = before;
  const isLone = statement && statements.length === 1 && !isLeadIn;
  if (!isLone || readsEverything || hasTopic(statement.tags) || hasTopic(inherited?.opening ?? []))
    return readStatements(statements, before, isLeadIn);
  let read: ReadSentence | undefined;
  return {
    readings: [{ statement, leadIn: inherited?.statement ?? null, frames: [], matches: [] }],
    governor(): Governor | null {
      read ??= readStatements(statements, before, isLeadIn);
      return read.governor();
    },
  };
}

function readStatements(statements: Statement[], before: Before, isLeadIn: boolean): ReadSentence {
  let governor = before.inherited ?? closingRuling(statements);
  const readings = statements.map((statement, index) => {
    // After a semicolon, words with a subject and a verb are a sentence of their own.
    const isOwn =
      index > 0 && !statement.isItem && !statements[index - 1]?.text.endsWith(":") && isProse(statement.tags);
    const leads = isLeadIn || index < statements.length - 1;
    const previous = statements[index - 1] ?? before.previous;
    const read = readStatement(
      statement,
      { inherited: isOwn ? null : governor, previous, readsEverything: before.readsEverything },
      leads,
      governor?.ruling,
    );
    // In a list of bans, one item's own ruling ends with that item.
    if (index === 0 || !isBarring(governor?.ruling.force) || statement.text.endsWith(":")) governor = read.governor;
    return read.reading;
  });
  return { readings, governor: () => governor };
}

/** `leads`: items may follow it. */
export function readStatement(
  statement: Statement,
  { inherited, previous, readsEverything }: Before,
  leads: boolean,
  lastRuling: Ruling | null = null,
): { reading: Reading; governor: Governor | null } {
  const opening = inherited && !isProse(statement.tags) ? inherited.opening : [];
  const tags = [...opening, ...statement.tags];
  const { frames: parsed, last } = parseStatement(tags, {
    inherited: opening.length > 0 && isOwnRuling(inherited) ? null : (inherited?.ruling ?? null),
    previous: lastRuling,
    negatesLate: statement.lexicon.negatesLate,
    topic: inherited?.topic ?? [],
    earlier: previous?.tags ?? [],
    readsEverything: readsEverything || leads,
  });
  const ending = tagsOf(last.chunks);
  const isOpen = leads && isUnfinished(ending, statement, last.ruling);
  // A question rules nothing, unless it heads a list: "What is not allowed?"
  const isAsked = isQuestion(statement) && !inherited && (!leads || hasTopic(statement.tags));
  const frames = parsed
    .filter((frame) => !isOpen || frame.ruling !== last.ruling?.words)
    .map((frame): Frame => (isAsked ? { ...frame, force: "describes" } : frame));
  const isInherited = inherited && last.ruling?.words.at(-1) === inherited.ruling.words.at(-1);
  const governor = last.ruling && {
    ruling: last.ruling,
    statement: isInherited ? inherited.statement : statement,
    opening: isOpen ? ending : [],
    topic: topicOf(parsed) ?? inherited?.topic ?? [],
  };
  const reading = { statement, leadIn: inherited?.statement ?? null, frames, matches: gather(frames, judge) };
  return { reading, governor: isAsked ? null : governor };
}

export function isQuestion({ text }: Statement): boolean {
  return text.endsWith("?") || (text.endsWith("*") && /\?\**$/.test(text.slice(-4)));
}

function isOwnRuling(governor: Governor | null): boolean {
  return governor?.opening.includes(governor.ruling.words.at(-1) as Tag) ?? false;
}

/** "You may not use bots to:" and "You may not copy:" bar nothing until their items finish them. */
function isUnfinished(tags: Tag[], { text }: Statement, ruling: Ruling | null): boolean {
  const last = tags.at(-1);
  if (/[.;!?]$/.test(text) || has(tags, ...CRAWLING, "anyPurpose")) return false;
  if (is(last, "inOrderTo")) return has(tags, "use") && !has(tags, "access", "collect", "extract", "copy");
  return (
    ruling?.isModal === true &&
    is(last, "use", "copy", "collect", "extract", "monitor") &&
    !has(tags, ...SITE_MATTER, "crawler", "bot")
  );
}

/** "(a) scraping and (b) copying are prohibited": the last item holds the ruling for all. */
function closingRuling(statements: Statement[]): Governor | null {
  const last = statements.at(-1);
  if (!last || statements.length < 2 || !(last.isItem || statements[0]?.text.endsWith(":"))) return null;
  const { governor } = readStatement(last, { inherited: null, previous: undefined }, false);
  return governor && !governor.ruling.isModal && isBarring(governor.ruling.force) ? governor : null;
}
