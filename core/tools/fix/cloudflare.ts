// What a plan says of the lines that Cloudflare puts in front of the owner's file.
import { say } from "../../base/messages/say.ts";
import type { Intent } from "../../base/report/intent.ts";
import type { Message } from "../../base/report/schema.ts";
import { shortList, shortText } from "../../base/shorten.ts";
import type { Roster } from "../../crawlers/roster.ts";
import { type Advice, advice } from "../../crawlers/visitor.ts";
import { isPolicyAlone, managedGroups, splitManaged } from "../../read/robots/managed.ts";
import { normalisePattern, samplePath } from "../../read/robots/pattern.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { agentToken } from "../../read/robots/values.ts";
import { formatOfKey, refusing } from "../../read/signals/preferences.ts";
import type { Affected } from "./changes.ts";
import { goalsOf } from "./goals.ts";

const DOCS = "https://developers.cloudflare.com/bots/additional-configurations/managed-robots-txt/";

/** Says that the first `lines` lines of the served file are Cloudflare's. `setting` says where they are turned off. */
export type Managed = Message & { lines: number; setting: Message; link: string };

export function managedIn(served: string): Managed | null {
  const { lines } = splitManaged(served);
  if (lines === 0) return null;
  return { ...say("publish_managed", { lines }), lines, setting: say("publish_managed_setting"), link: DOCS };
}

/** Names the line of Cloudflare's that keeps the file from doing what the intent asks. */
export function managedInTheWay(intent: Intent, file: RobotsFile, roster: Roster): Message | null {
  const { lines } = splitManaged(file.text);
  const line = lines > 0 && linesAgainst(intent, file, roster).find((against) => against <= lines);
  return line ? say("publish_managed_in_the_way", { line, text: shortText(file.lineText(line)) }) : null;
}

function linesAgainst(intent: Intent, file: RobotsFile, roster: Roster): number[] {
  if ("line" in intent) return [intent.line];
  if (intent.kind === "reserve") {
    return file.records.flatMap(({ key, value, line }) => {
      const format = formatOfKey(key);
      return format && refusing(format, value, [intent.use]) !== value ? line : [];
    });
  }
  return goalsOf(intent, roster).flatMap((goal) => {
    if (goal.kind !== "allow" && goal.kind !== "block") return [];
    return (goal.paths ?? ["/"])
      .map((path) => goal.crawler.decide(file, samplePath(normalisePattern(path))))
      .flatMap(({ allowed, line }) => (line === null || allowed === (goal.kind === "allow") ? [] : line));
  });
}

export function notesOnManaged(served: string, affected: Affected[], draft: RobotsFile): Advice[] {
  if (isPolicyAlone(served)) return [advice(say("publish_managed_policy"), { link: DOCS })];
  const named = new Set(managedGroups(draft).flatMap(({ agents }) => agents.map(({ token }) => token)));
  const merged = affected.flatMap(({ crawlers }) => crawlers.filter(({ token }) => named.has(agentToken(token))));
  const agents = shortList(merged.map(({ name }) => name));
  return merged.length > 0 ? [advice(say("publish_managed_merged", { agents }))] : [];
}
