// How the judge read each statement of a document, for `terms --explain` and the Terms view.

import { underscored } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import { collapse, wordsOf } from "./excerpts.ts";
import type { Match } from "./judge/judge.ts";
import type { RuleId } from "./judge/rules.ts";
import { matterOf } from "./judge/traits.ts";
import { detectLanguages } from "./language.ts";
import type { Layout } from "./layout/blocks.ts";
import { type Range, splitSentences } from "./layout/sentences.ts";
import type { CrawlerNames } from "./names.ts";
import { castNet } from "./net.ts";
import { tagsOf } from "./parse/chunks.ts";
import type { Frame } from "./parse/frames.ts";
import type { Force } from "./parse/rulings.ts";
import { OTHER_MATTER, pick, SITE_MATTER } from "./parse/tags.ts";
import { type Passage, readPassages } from "./reader.ts";

export const SLOTS = ["actor", "act", "object", "means", "purpose", "conditions", "exceptions"] as const;

export type ExplainedRule = { id: RuleId; gives: Match["gives"]; words: string; description: Message };

/** Each slot holds the document's own words, or null where it is empty. */
export type ExplainedFrame = Record<(typeof SLOTS)[number] | "ruling", string | null> & {
  force: Force;
  rules: ExplainedRule[];
};

export type Explanation = {
  quote: string;
  leadIn: string | null;
  /** Null where it is in a language that we do not read. */
  language: string | null;
  frames: ExplainedFrame[];
  /** Its words that no lexicon has, which are the first place to look for the cause of a miss. */
  unknownWords: string | null;
  /** The words by which the safety net caught it. */
  net: string | null;
};

/** Every statement, in order. `find` keeps those that hold these words, in any letter case. */
export function explainLayout(layout: Layout, names: CrawlerNames, find = ""): Explanation[] {
  const { text } = layout;
  const sentences = splitSentences(layout) ?? [];
  const languages = detectLanguages(text, sentences).ofSentences;
  const caught = new Map([...castNet(text, sentences)].map(({ start, words }) => [start, wordsOf(text, [words])]));
  // A later sentence can have an earlier one read again, and then that reading counts.
  const passages = new Map<number, Passage>();
  for (const passage of readPassages({ text, sentences, languages, names }, { everything: true }))
    passages.set(passage.statement.start, passage);
  const unread = sentences.filter((_, index) => !languages[index]);
  const wanted = collapse(find).toLowerCase();
  return [...[...passages.values()].map(({ statement }) => statement), ...unread]
    .filter(({ start, end }) => collapse(text.slice(start, end)).toLowerCase().includes(wanted))
    .sort((first, second) => first.start - second.start)
    .map((range) => explain(text, range, passages.get(range.start), caught.get(range.start)));
}

function explain(text: string, { start, end }: Range, passage: Passage | undefined, net?: string): Explanation {
  const { statement, leadIn, frames = [], matches = [] } = passage ?? {};
  const explained = frames.map((frame) => explainFrame(text, frame, matches));
  const unknown = pick(statement?.tags ?? [], "word").map((word) => collapse(text.slice(word.start, word.end)));
  return {
    quote: collapse(text.slice(start, end)),
    leadIn: leadIn && leadIn !== statement ? collapse(leadIn.text) : null,
    language: statement?.lexicon.code ?? null,
    frames: [...new Map(explained.map((frame) => [JSON.stringify(frame), frame])).values()],
    unknownWords: unknown.join(" · ") || null,
    net: statement && net ? net : null,
  };
}

function explainFrame(text: string, frame: Frame, matches: Match[]): ExplainedFrame {
  const words = (phrases: Range[]): string | null => wordsOf(text, phrases) || null;
  const borrowed = frame.act.length > 0 ? matterOf(frame).filter((thing) => !frame.object.includes(thing)) : [];
  return {
    force: frame.force,
    ruling: words(frame.ruling),
    actor: words(frame.actor),
    act: words(frame.act),
    object: words([...pick(tagsOf(borrowed), ...SITE_MATTER, ...OTHER_MATTER), ...tagsOf(frame.object)]),
    means: words(frame.means),
    purpose: words(frame.purpose),
    conditions: words(frame.conditions),
    exceptions: words(frame.exceptions),
    rules: matches
      .filter((match) => match.frame === frame)
      .map(({ rule: id, gives, words }) => {
        return { id, gives, words: wordsOf(text, words), description: say(`explain_rule_${underscored(id)}`) };
      }),
  };
}
