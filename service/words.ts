// How the service words differences, on its pages and in webhook calls.
import { say } from "../core/base/messages/say.ts";
import { readable } from "../core/base/readable.ts";
import type { Message } from "../core/base/report/schema.ts";
import type { Difference } from "../core/tools/diff/schema.ts";
import { agentLabel, type Translate, termsLabel } from "../core/tools/export/labels.ts";
import { stanceLabel, useLabel } from "../core/tools/export/rights.ts";

type Turn<Value> = { before: Value; after: Value };

export const t: Translate = (said) => readable(said).message;

function turn<Value>(change: Turn<Value>, label: (value: Value) => Message): Turn<string> {
  return { before: t(label(change.before)), after: t(label(change.after)) };
}

/** A difference in the report's own labels. Its stored sentence has raw values, such as "nothing-to-read". */
export function differenceText(difference: Difference): string {
  switch (difference.kind) {
    case "verdict":
    case "agent":
    case "policy": {
      const trigger = difference.kind === "agent" ? difference.trigger : undefined;
      const labels = turn(difference, (verdict) => agentLabel({ verdict, trigger: trigger ?? "" }));
      const key = difference.kind === "policy" ? "diff_policy" : "diff_verdict";
      return t(say(key, { crawler: difference.crawler, ...labels }));
    }
    case "terms": {
      if (difference.before === difference.after) return t(difference);
      const labels = turn(difference, (verdict) => termsLabel({ verdict }));
      return [say("diff_terms", labels), difference.reason ?? []].flat().map(t).join(" ");
    }
    case "right":
      return t(say("diff_right", { use: t(useLabel(difference.use)), ...turn(difference, stanceLabel) }));
    case "robots-state":
      return t(say(`reports_robots_${difference.after}`));
    default:
      return t(difference);
  }
}

/** The first few, and the count of the rest. */
export function firstOf(sentences: string[], most: number): string[] {
  const count = sentences.length - most;
  return count > 0 ? [...sentences.slice(0, most), t(say("share_more_differences", { count }))] : sentences;
}
