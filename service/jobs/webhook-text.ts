// The `text` of a webhook call, which chat tools show as a message.
import { say } from "../../core/base/messages/say.ts";
import { excerpt } from "../../core/base/shorten.ts";
import type { Change } from "../../core/tools/diff/causes.ts";
import { type Difference, joinDifferences } from "../../core/tools/diff/schema.ts";
import { inSections, withAlike } from "../../core/tools/diff/sections.ts";
import type { SiteChange } from "../../core/tools/sync/schema.ts";
import type { WebhookEvent } from "../../core/tools/sync/webhook-schema.ts";
import { differenceText } from "../words.ts";

// Together under the 4,000 characters at which chat tools split a message.
const MOST_LINES = 8;
const LONGEST_LINE = 400;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

export function textOf({ type, data }: WebhookEvent): string {
  const [title, lines] =
    type === "site.changed"
      ? [say("webhook_changed", { url: data.url }), linesOf(data)]
      : [say("webhook_failing", { url: data.url }), [data.problem.message]];
  const rest = lines.length > MOST_LINES ? [say("webhook_more", { count: lines.length - MOST_LINES }).message] : [];
  return [title.message, ...lines.slice(0, MOST_LINES).map((line) => `• ${line}`), ...rest].map(asPlainLine).join("\n");
}

function linesOf(change: SiteChange): string[] {
  const wishes = (change.brokenWishes ?? []).map(({ message, reason }) => joined(message, reason?.message));
  const changes = joinDifferences(change).map((difference): Change => ({ ...difference, cause: "site" }));
  const [clauses, others] = [true, false].map((wanted) =>
    inSections(changes)
      .filter(({ title }) => (title.key === "diff_section_clauses") === wanted)
      .flatMap((section) => withAlike(section.changes))
      .map(({ change, alike }) => joined(differenceText(change), detailOf(change), alike?.message)),
  );
  return [...(clauses ?? []), ...wishes, ...(others ?? [])];
}

function detailOf(difference: Difference): string | undefined {
  if (difference.kind === "clause") return difference.note?.message;
  if (difference.kind !== "text") return undefined;
  const [before, after] = ["added", "removed"].map((other) =>
    difference.words.flatMap(({ text, change }) => (change === other ? [] : text)).join(""),
  );
  const sides = before === after ? [after] : [before, after];
  return sides.flatMap((words) => (words ? `“${excerpt(words, LONGEST_LINE / 3)}”` : [])).join(" → ");
}

function joined(...sentences: (string | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}

/** Slack's mentions and links need angle brackets. A zero-width space breaks Markdown's links, and “@channel”. */
function asPlainLine(line: string): string {
  return excerpt(line.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " "), LONGEST_LINE)
    .replace(/\p{Cs}/gu, "")
    .replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign)
    .replace(/@|\](?=[([:])/g, "$&\u200b");
}
