import { LIMITS } from "../../base/limits.ts";
import { say } from "../../base/messages/say.ts";
import { isBan } from "../../base/report/bans.ts";
import type { Clause, Message } from "../../base/report/schema.ts";
import { type ClauseKind, isBanKind } from "../../base/report/vocabulary.ts";
import { collapse, excerpt, tidy, wordsOf } from "./excerpts.ts";
import type { Match } from "./judge/judge.ts";
import { aiUseOf } from "./judge/traits.ts";
import type { Range } from "./layout/sentences.ts";
import { castNet } from "./net.ts";
import type { Frame } from "./parse/frames.ts";
import { isBarring } from "./parse/rulings.ts";
import { is, pick } from "./parse/tags.ts";
import { type Passage, readPassages, type Source } from "./reader.ts";
import type { Tag } from "./tagger.ts";

type Placed = { start: number; clause: Clause };

const [DOUBT, RESTRICTION, BAN] = [0, 1, 2];
const ANCHOR_CONTEXT = 32;
const LONGEST_HEADING = 200;

const FORCE_KEYS = {
  forbids: "terms_why_forbidden",
  punishes: "terms_why_forbidden",
  "needs-consent": "terms_why_needs_consent",
  excludes: "terms_why_excluded",
  reserves: "terms_why_reserved",
} as const;

const REVIEW_KEYS = {
  "rate-only": "terms_review_rate",
  "robots-txt-only": "terms_review_robots_txt",
  "ai-only": "terms_review_ai_training",
} as const;

/** Each wording once, in the document's order. Bans, restrictions and doubts each have their own limit. */
export function listClauses(source: Source): { clauses: Clause[]; isCut: boolean } {
  const clauses = new Map<string, Placed>();
  const counts = [0, 0, 0];
  for (const placed of findClauses(source)) {
    const weight = weightOf(placed.clause);
    const key = (one: number): string => `${one} ${placed.clause.quote}`;
    if (clauses.has(key(weight)) || clauses.has(key(BAN))) continue;
    // A later sentence can make a ban of what was in doubt: "This is forbidden."
    if (weight === BAN) clauses.delete(key(DOUBT));
    const count = (counts[weight] ?? 0) + 1;
    counts[weight] = count;
    if (count <= LIMITS.termsClauses) clauses.set(key(weight), placed);
  }
  return {
    clauses: [...clauses.values()].sort((a, b) => a.start - b.start).map(({ clause }) => clause),
    isCut: counts.some((count) => count > LIMITS.termsClauses),
  };
}

function weightOf(clause: Clause): number {
  if (clause.needsReview) return DOUBT;
  return isBan(clause) ? BAN : RESTRICTION;
}

/** The judge's, and then the net's. A restriction does not hide a doubt about a ban in the same words. */
function* findClauses(source: Source): Generator<Placed> {
  const { text, sentences, languages } = source;
  for (const passage of readPassages(source)) {
    const decided = passage.matches.filter(({ gives }) => gives !== "review" && gives !== "nothing");
    const doubts = passage.isLabel ? [] : passage.matches.filter(({ gives }) => gives === "review");
    for (const matches of [decided, doubts.slice(0, 1)]) {
      const deciding = matches.find(givesBan) ?? matches[0];
      if (deciding) yield { start: passage.statement.start, clause: toClause(source, passage, deciding, matches) };
    }
  }
  for (const { words, leadIn, sentence, ...range } of castNet(text, sentences)) {
    const language = languages[sentence]?.code;
    if (!language) continue;
    const why = say("terms_review_net", { words: wordsOf(text, [words]) });
    const clause = { ...quoted(text, range, leadIn), kinds: [], heading: null, language, needsReview: true, why };
    yield { start: range.start, clause };
  }
}

function toClause(source: Source, passage: Passage, deciding: Match, matches: Match[]): Clause {
  const { text } = source;
  const { statement, leadIn, heading, frames } = passage;
  const isLed = (deciding.frame.ruling[0]?.start ?? -1) >= (leadIn?.start ?? 0) && leadIn !== statement;
  const isRuled = isLed && (deciding.frame.ruling[0]?.start ?? 0) < (leadIn?.end ?? 0);
  const bans = matches.filter(givesBan).map(({ frame }) => frame);
  const names = bans.every(isByName)
    ? namesIn(
        source,
        bans.flatMap(({ means }) => means),
      )
    : [];
  const exempts = namesIn(
    source,
    bans.flatMap(({ exceptions }) => exceptions),
  );
  return {
    kinds: [...new Set(matches.flatMap(({ gives }) => (gives === "review" || gives === "nothing" ? [] : gives)))],
    ...quoted(text, statement, isRuled ? leadIn : null),
    heading: heading && excerpt(text, heading, LONGEST_HEADING),
    language: statement.lexicon.code,
    needsReview: deciding.gives === "review",
    why: why(text, deciding),
    ...(frames.some(barsTraining) && { uses: ["ai-training"] }),
    ...(names.length > 0 && { names }),
    ...(exempts.length > 0 && { exempts }),
  };
}

function quoted(
  text: string,
  { start, end }: Range,
  leadIn: Range | null,
): Pick<Clause, "quote" | "leadIn" | "anchor"> {
  const quote = collapse(text.slice(start, end));
  const prefix = tidy(text.slice(Math.max(0, start - ANCHOR_CONTEXT), start));
  return {
    quote,
    leadIn: leadIn && collapse(text.slice(leadIn.start, leadIn.end)),
    anchor: { exact: quote, prefix, suffix: tidy(text.slice(end, end + ANCHOR_CONTEXT)) },
  };
}

function givesBan({ gives }: Match): boolean {
  return isBanKind(gives as ClauseKind);
}

function barsTraining(frame: Frame): boolean {
  return (isBarring(frame.force) || frame.force === "reserves") && aiUseOf(frame).length > 0;
}

/** "GPTBot" and "the crawler GPTBot" bar one crawler, and "GPTBot or any other crawler" bars them all. */
function isByName({ means }: Frame): boolean {
  return (
    means.some((tag) => is(tag, "crawlerName")) && !means.some((tag) => is(tag, "crawler", "bot", "robot", "automated"))
  );
}

function namesIn({ text, names }: Source, tags: Tag[]): string[] {
  const written = pick(tags, "crawlerName").map(({ start, end }) => text.slice(start, end));
  return [...new Set(written.flatMap((word) => names.nameOf(word) ?? []))];
}

function why(text: string, { rule, gives, words, frame }: Match): Message {
  const found = wordsOf(text, words);
  if (gives === "review")
    return say(REVIEW_KEYS[rule as keyof typeof REVIEW_KEYS] ?? "terms_review_unplaced", { words: found });
  if (rule === "humans-only") return say("terms_why_humans_only", { act: found });
  if (gives === "personal-use") return say("terms_why_personal_use", { act: found });
  const key = FORCE_KEYS[frame.force as keyof typeof FORCE_KEYS] ?? "terms_why_allowed_only";
  return say(key, { act: found, rule: wordsOf(text, frame.ruling) });
}
