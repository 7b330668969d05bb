import { Columns } from "./columns.ts";
import { Definitions } from "./definitions.ts";
import { Headings } from "./headings.ts";
import type { Block } from "./layout/blocks.ts";
import { type Part, type Range, type Sentence, splitParts } from "./layout/sentences.ts";
import { LeadIns } from "./lead-ins.ts";
import type { Lexicon } from "./lexicons/lexicon.ts";
import type { CrawlerNames } from "./names.ts";
import { isBarring } from "./parse/rulings.ts";
import { has, hasTopic, is } from "./parse/tags.ts";
import {
  type Governor,
  isQuestion,
  type Reading,
  type ReadSentence,
  readSentence,
  readStatement,
  type Statement,
} from "./sentence.ts";
import {
  endsInBan,
  givesExamples,
  isBareRuling,
  isLoneItem,
  isProse,
  isVerbless,
  listsNames,
  namesCrawling,
  opensWithAct,
} from "./sentence-shape.ts";
import { type Tag, tagText } from "./tagger.ts";

/** A statement as the judge read it. `isLabel`: it is a title or a menu, which only names a topic. */
export type Passage = Reading & { heading: Range | null; isLabel: boolean };

export type Source = { text: string; sentences: Sentence[]; languages: (Lexicon | null)[]; names: CrawlerNames };

/** Asking may cost a parse, so it comes last in each condition. */
type FindGovernor = ReadSentence["governor"];

const NO_GOVERNOR: FindGovernor = () => null;
const LONGEST_TITLE = 80;
const LONGEST_ANSWER = 40;
const LONGEST_PLAIN_ITEM = 120;
const LONGEST_RULING = 600;
/** How far, in characters, a ban reaches an item whose list we lost track of. */
const LEAD_IN_REACH = 6000;

/**
 * Reads a document in order, carrying lead-ins, headings, defined terms and the last sentence along. Without
 * `everything`, it passes over the sentences that can meet no rule.
 */
export function* readPassages(source: Source, { everything = false } = {}): Generator<Passage> {
  const reader = new Reader(source, everything);
  let held: Passage | undefined;
  for (const [index, sentence] of source.sentences.entries()) {
    const lexicon = source.languages[index];
    for (const passage of lexicon ? reader.read(sentence, lexicon) : []) {
      // In "The following crawlers are barred: GPTBot, CCBot" the names are the ban.
      const isSpeltOut = passage.leadIn === held?.statement && listsNames(held.statement.tags, passage.statement.tags);
      if (held) yield isSpeltOut ? { ...held, matches: [] } : held;
      held = passage;
    }
  }
  if (held) yield held;
}

class Reader {
  private readonly text: string;
  private readonly names: CrawlerNames;
  private readonly readsEverything: boolean;
  private readonly leadIns = new LeadIns();
  private readonly columns = new Columns();
  private readonly definitions = new Definitions();
  private readonly headings = new Headings();
  private block: Block | null = null;
  /** What governs the current block. */
  private leadIn: Governor | null = null;
  private latestLeadIn: Governor | null = null;
  private previous: { statements: Statement[]; governor: FindGovernor } = { statements: [], governor: NO_GOVERNOR };

  constructor({ text, names }: Source, readsEverything: boolean) {
    this.text = text;
    this.names = names;
    this.readsEverything = readsEverything;
  }

  read(sentence: Sentence, lexicon: Lexicon): Passage[] {
    const statements = splitParts(this.text, sentence).map((part) => this.toStatement(part, lexicon));
    const [opening] = statements;
    if (!opening) return [];
    const inherited = this.inherit(sentence.block, opening) ?? this.adopt(opening);
    const isTitle = this.isTitle(sentence);
    const isLeadIn = this.opensList(sentence, statements, isTitle);
    const isColumnHeading = sentence.block.cell?.row === 0 && opening.text.length <= LONGEST_ANSWER;
    const needsJudging = isLeadIn || isColumnHeading || inherited !== null || isTelling(statements);
    const isLabel = isTitle || (sentence.block.isFrame && !/[.!?]/.test(this.text.charAt(sentence.end - 1)));
    const before = { inherited, previous: this.previous.statements.at(-1), readsEverything: this.readsEverything };
    const read = needsJudging || this.readsEverything ? readSentence(statements, before, isLeadIn) : null;
    const governor = (needsJudging && read?.governor) || NO_GOVERNOR;
    const heading = read && this.headings.over(this.text, sentence.block);
    const again = this.judgePreviousAgain(opening, governor, sentence.block);
    const passages = again ? [passageOf(again, heading, false)] : [];
    for (const reading of read?.readings ?? []) passages.push(passageOf(reading, heading, isLabel));
    this.columns.note(
      sentence.block,
      opening.text,
      isColumnHeading && governor()?.statement === opening ? governor() : null,
    );
    if (isLeadIn) this.leadIns.open(this.text, sentence.block, governor());
    if (isLeadIn || statements.length > 1) this.latestLeadIn = governor() ?? this.latestLeadIn;
    if (isTitle) this.headings.note(this.text, sentence);
    this.previous = { statements, governor };
    return passages;
  }

  private toStatement({ start, end, isItem }: Part, lexicon: Lexicon): Statement {
    const text = this.text.slice(start, end);
    const tags = this.names.apply(text, start, tagText(text, lexicon, start));
    return { start, end, isItem, text, lexicon, tags: this.definitions.apply(text, start, tags) };
  }

  /** The ruling that a sentence stands under. */
  private inherit(block: Block, { tags, text }: Statement): Governor | null {
    const isNewBlock = block !== this.block;
    this.block = block;
    if (isNewBlock) {
      const leadIn = this.leadIns.enter(this.text, block, tags);
      this.leadIn = this.columns.over(block) ?? leadIn;
    }
    const { statements, governor } = this.previous;
    if (!this.leadIn && governor === NO_GOVERNOR) return null;
    if (givesExamples(tags) && isBarring(governor()?.ruling.force)) return governor();
    const isParagraph = text.length > LONGEST_PLAIN_ITEM && /^\p{Lu}/u.test(text) && !opensWithAct(tags);
    if (isProse(tags) || (isParagraph && !namesCrawling(tags))) return null;
    // A list whose lead-in shares a line with its first item goes on in lower case.
    if (isNewBlock) return this.leadIn ?? (/^\p{Ll}/u.test(text) && opensWithAct(tags) ? governor() : null);
    // A list may be run into one paragraph, with full stops between its items, and an item may have a title.
    if (!opensWithAct(tags) && (statements.at(-1)?.text.length ?? 0) > LONGEST_TITLE) return null;
    const isRunIn = statements.length > 1 || governor()?.statement !== statements[0];
    return (isRunIn ? governor() : null) ?? this.leadIn;
  }

  private adopt({ tags, start }: Statement): Governor | null {
    const leadIn = this.latestLeadIn;
    return leadIn && isBarring(leadIn.ruling.force) && start - leadIn.statement.end < LEAD_IN_REACH && isLoneItem(tags)
      ? leadIn
      : null;
  }

  private opensList({ end, block }: Sentence, statements: Statement[], isTitle: boolean): boolean {
    const { text = "", tags = [] } = statements.at(-1) ?? {};
    if (has(tags, "following")) return block.end - end < 300;
    if (end < block.end) return false;
    if (/:[\s*_]*$/.test(text.slice(-8))) return true;
    if (this.columns.isBesideWords(block)) return false;
    // A bare "Allowed" ends the list under "Prohibited".
    if (tags.length === 1 && has(tags, "allowed") && /^\p{Lu}\p{L}+$/u.test(text)) return true;
    if (isTitle) return has(tags, "forbidden") || endsInBan(tags);
    // An inline list may go on in the next block.
    if (!this.leadIn && statements.length > 1 && !/[.!?]$/.test(text.slice(-1))) return true;
    return !/[.;!]["”»)*]*$/.test(text.slice(-8)) && endsInBan(tags);
  }

  private isTitle({ start, end, block }: Sentence): boolean {
    if (block.isHeading) return true;
    const isWhole = end === block.end && start - block.start < 12 && end - start <= LONGEST_TITLE;
    return isWhole && !block.isFrame && !this.leadIn && /^\**\p{Lu}[^.;:,?!]*$/u.test(this.text.slice(start, end));
  }

  /** "Some visitors scrape our pages. This is forbidden.", "May I scrape? No." and "Scraping | Not allowed" */
  private judgePreviousAgain(opening: Statement, governor: FindGovernor, block: Block): Reading | null {
    const previous = this.previous.statements.at(-1);
    if (!previous) return null;
    const inherited = refusalOf(previous, opening) ?? rulingOn(previous, opening, governor, block);
    // Under the heading "Prohibited", "No" allows.
    if (!inherited || [this.previous.governor(), this.columns.over(block)].some((one) => isBarring(one?.ruling.force)))
      return null;
    return readStatement(previous, { inherited, previous: undefined }, false).reading;
  }
}

function passageOf({ statement, leadIn, frames, matches }: Reading, heading: Range | null, isLabel: boolean): Passage {
  return { statement, leadIn, frames, matches, heading, isLabel };
}

/** A "No" to "May I …?" refuses where it stands alone or names a rule, unlike "No, we have no such feature". */
function refusalOf(question: Statement, answer: Statement): Governor | null {
  if (!isQuestion(question) || !has(question.tags, "may", "allowed") || has(question.tags, "not")) return null;
  // Tagged apart, since "No. Only …" would be one phrase.
  const word = /^\p{L}+(?=[,.:!])/u.exec(answer.text)?.[0] ?? "";
  const [no] = tagText(word, answer.lexicon, answer.start);
  const rest = tagText(answer.text.slice(word.length), answer.lexicon, answer.start + word.length);
  const namesRule = has(rest, "forbidden", "allowed", "consent") || (has(rest, "only") && has(rest, "may"));
  if (!no || !is(no, "not", "none") || (rest.length > 0 && !namesRule)) return null;
  return { ruling: { force: "forbids", words: [no], isModal: false }, statement: answer, opening: [], topic: [] };
}

/** The ban of a statement that bars nothing of its own, and so bars what the one before it names. */
function rulingOn(previous: Statement, opening: Statement, findGovernor: FindGovernor, block: Block): Governor | null {
  if (findGovernor === NO_GOVERNOR) return null;
  const mayPointBack = isQuestion(previous) || has(opening.tags, "these") || isVerdictOn(previous, opening, block);
  const governor = mayPointBack && isBareRuling(opening.tags) ? findGovernor() : null;
  if (governor?.statement !== opening || !isBarring(governor.ruling.force)) return null;
  const pointsBack = isQuestion(previous)
    ? opening.text.length <= LONGEST_ANSWER || governor.ruling.force === "needs-consent"
    : !governor.ruling.isModal || isVerdictOn(previous, opening, block);
  return pointsBack ? governor : null;
}

/** A bare ruling after a label, in the next cell or as a sentence. Without either, it would be the next title. */
function isVerdictOn(label: Statement, { text, tags }: Statement, { cell }: Block): boolean {
  const isLabel = label.text.length <= LONGEST_TITLE && !/[.;,!]$/.test(label.text);
  return isLabel && ((cell?.column ?? 0) > 0 || /[.!]$/.test(text)) && isVerbless(tags);
}

/** A sentence with no topic matters only for its ruling, which its neighbours may borrow. */
function isTelling(statements: Statement[]): boolean {
  const mayBar = (tags: Tag[]): boolean => has(tags, "forbidden", "mustNot", "not", "none", "consent", "penalty");
  const { text = "", tags = [] } = statements[0] ?? {};
  if (text.length <= LONGEST_RULING && mayBar(tags)) return true;
  return statements.some(({ tags }) =>
    hasTopic(tags, statements.length > 1 || (text.length > LONGEST_RULING && mayBar(tags))),
  );
}
