// An explanation as a person reads it, shared by the terminal and the Terms view.
import { underscored } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import { type ExplainedFrame, type ExplainedRule, type Explanation, SLOTS } from "../../read/terms/explain.ts";
import { kindLabel, type Translate } from "./labels.ts";

/** A frame's filled slots, and then the rules that it met. */
export function frameRows(frame: ExplainedFrame, t: Translate): [label: string, value: string][] {
  const force = t(say(`explain_force_${underscored(frame.force)}`));
  const rows: [Message, string | null][] = [
    [say("explain_force"), frame.ruling ? t(say("explain_by_words", { what: force, words: frame.ruling })) : force],
    ...SLOTS.map((slot): [Message, string | null] => [say(`explain_${slot}`), frame[slot]]),
    ...frame.rules.map((rule): [Message, string] => [say("explain_rule"), ruleText(rule, t)]),
    [say("explain_rule"), frame.rules.length > 0 ? null : t(say("explain_no_rule"))],
  ];
  return rows.flatMap(([label, value]) => (value ? [[t(label), value]] : []));
}

function ruleText({ id, gives, description }: ExplainedRule, t: Translate): string {
  const outcome =
    gives === "nothing"
      ? say("explain_nothing")
      : gives === "review"
        ? say("reports_kind_needs_review")
        : kindLabel(gives);
  return `${id} → ${t(outcome)}. ${t(description)}`;
}

/** What there is to say beside the frames. */
export function explanationNotes({ language, frames, unknownWords, net }: Explanation): Message[] {
  if (!language) return [say("explain_unread")];
  const rules = frames.flatMap((frame) => frame.rules);
  const isSettled = rules.some(
    ({ gives }) => gives !== "nothing" && gives !== "no-copying" && gives !== "personal-use",
  );
  return [
    ...(frames.length === 0 ? [say("explain_no_frame")] : []),
    ...(net && !isSettled ? [say("explain_net", { words: net })] : []),
    ...(unknownWords && !isSettled ? [say("explain_unknown_words", { words: unknownWords })] : []),
  ];
}
