import type { ClauseKind } from "../../../base/report/vocabulary.ts";
import type { Frame } from "../parse/frames.ts";
import { isBarring } from "../parse/rulings.ts";
import type { Tag } from "../tagger.ts";
import { RULES, type RuleId } from "./rules.ts";

/** A rule that a frame met, and the words that met it. */
export type Match = { rule: RuleId; gives: ClauseKind | "review" | "nothing"; words: Tag[]; frame: Frame };

const TABLE = (Object.keys(RULES) as RuleId[]).map((rule) => ({ rule, ...RULES[rule] }));

/** Takes a frame down the table of rules. */
export function judge(frame: Frame): Match[] {
  const matches: Match[] = [];
  const skipped = isBarring(frame.force) ? "no-ban" : "ban";
  for (const { rule, under, gives, finds } of TABLE) {
    const isLast = gives === "review" || gives === "nothing";
    if (under === skipped || (isLast && matches.length > 0)) continue;
    const words = finds(frame);
    if (words.length === 0) continue;
    matches.push({ rule, gives, words, frame });
    if (isLast) break;
  }
  return matches;
}
