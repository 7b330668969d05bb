// One clause of a report, from what the judge or the net found in a statement.
import { say } from "../../base/messages/say.ts";
import type { Clause, Message } from "../../base/report/schema.ts";
import { isBanKind, USES, type Use } from "../../base/report/vocabulary.ts";
import { collapse, excerpt, tidy, wordsOf } from "./excerpts.ts";
import type { Match } from "./judge/judge.ts";
import type { RuleId } from "./judge/rules.ts";
import type { Range } from "./layout/sentences.ts";
import type { Catch } from "./net.ts";
import type { Frame } from "./parse/frames.ts";
import type { Force } from "./parse/rulings.ts";
import { has, pick } from "./parse/tags.ts";
import type { Passage, Source } from "./reader.ts";
import { isQuestion } from "./sentence.ts";
import type { Tag } from "./tagger.ts";
import { barsOneUse, usesAllowed, usesBarred } from "./uses.ts";

const ANCHOR_CONTEXT = 32;
const LONGEST_HEADING = 200;

const FORCE_KEYS = {
  forbids: "terms_why_forbidden",
  punishes: "terms_why_forbidden",
  "needs-consent": "terms_why_needs_consent",
  excludes: "terms_why_excluded",
  reserves: "terms_why_reserved",
  obliges: "terms_why_allowed_only",
  allows: "terms_why_allowed_only",
  describes: "terms_why_allowed_only",
} as const satisfies Record<Force, string>;

const REVIEW_KEYS: Partial<Record<RuleId, `terms_review_${"rate" | "robots_txt" | "ai_training"}`>> = {
  "rate-only": "terms_review_rate",
  "robots-txt-only": "terms_review_robots_txt",
  "ai-only": "terms_review_ai_training",
};

export function judgedClause(source: Source, passage: Passage, matches: Match[]): Clause | null {
  const bans = matches.filter((match) => kindsOf([match]).some(isBanKind));
  const deciding = bans[0] ?? matches[0];
  if (!deciding) return null;
  const { statement, leadIn, heading, frames } = passage;
  const isLed = deciding.frame.ruling.some(({ start }) => leadIn && start >= leadIn.start && start < leadIn.end);
  const barring = bans.map(({ frame }) => frame);
  const names = namesIn(source, barring.every(isByName) ? barring.flatMap(({ means }) => means) : []);
  const exempts = namesIn(
    source,
    barring.flatMap(({ exceptions }) => exceptions),
  );
  const uses = inOrder(frames.flatMap((frame) => usesBarred(frame, statement.tags)));
  return {
    kinds: kindsOf(matches),
    ...placed(source.text, statement, isLed && leadIn !== statement ? leadIn : null, heading),
    language: statement.lexicon.code,
    needsReview: deciding.gives === "review",
    why: why(source.text, deciding),
    ...(uses.length > 0 && { uses }),
    ...(barring.length > 0 && barring.every((frame) => barsOneUse(frame, statement.tags)) && { usesOnly: true }),
    ...(names.length > 0 && { names }),
    ...(exempts.length > 0 && { exempts }),
  };
}

/** A sentence that allows some uses with no condition. It is no clause, since it stops nobody. */
export type Permission = Pick<Clause, "quote" | "leadIn"> & { uses: Use[] };

export function permissionIn({ text }: Source, { statement, leadIn, matches, isLabel }: Passage): Permission | null {
  const uses = inOrder(
    matches.flatMap(({ rule, frame }) => (rule === "welcome-outright" ? usesAllowed(frame, statement.tags) : [])),
  );
  if (uses.length === 0 || isLabel || isQuestion(statement)) return null;
  const place = placed(text, statement, leadIn === statement ? null : leadIn, null);
  return { quote: place.quote, leadIn: place.leadIn, uses };
}

export function caughtClause(text: string, caught: Catch, language: string): Clause {
  const why = say("terms_review_net", { words: wordsOf(text, [caught.words]) });
  return { kinds: [], ...placed(text, caught, caught.leadIn, caught.heading), language, needsReview: true, why };
}

type Place = Pick<Clause, "quote" | "leadIn" | "heading" | "anchor">;

function placed(text: string, { start, end }: Range, leadIn: Range | null, heading: Range | null): Place {
  const quote = collapse(text.slice(start, end));
  const prefix = tidy(text.slice(Math.max(0, start - ANCHOR_CONTEXT), start));
  return {
    quote,
    leadIn: leadIn && collapse(text.slice(leadIn.start, leadIn.end)),
    heading: heading && excerpt(text, heading, LONGEST_HEADING),
    anchor: { exact: quote, prefix, suffix: tidy(text.slice(end, end + ANCHOR_CONTEXT)) },
  };
}

function kindsOf(matches: Match[]): Clause["kinds"] {
  return [...new Set(matches.flatMap(({ gives }) => (gives === "review" || gives === "nothing" ? [] : gives)))];
}

function inOrder(uses: Use[]): Use[] {
  return USES.filter((use) => uses.includes(use));
}

/** "GPTBot" bars one crawler, and "GPTBot or any other crawler" bars them all. */
function isByName({ means }: Frame): boolean {
  return has(means, "crawlerName") && !has(means, "crawler", "bot", "robot", "automated");
}

function namesIn({ text, names }: Source, tags: Tag[]): string[] {
  return [
    ...new Set(pick(tags, "crawlerName").flatMap(({ start, end }) => names.nameOf(text.slice(start, end)) ?? [])),
  ];
}

function why(text: string, { rule, gives, words, frame }: Match): Message {
  const act = wordsOf(text, words);
  if (gives === "review") return say(REVIEW_KEYS[rule] ?? "terms_review_unplaced", { words: act });
  if (rule === "humans-only") return say("terms_why_humans_only", { act });
  if (gives === "personal-use") return say("terms_why_personal_use", { act });
  return say(FORCE_KEYS[frame.force], { act, rule: wordsOf(text, frame.ruling) });
}
