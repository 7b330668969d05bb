// Shopify and WordPress make their own default rules, and we see only what they serve: defaults, the owner's changes
// and earlier fixes, all mixed. So generated code prints the whole draft, and adds only defaults that are new to it.
import { parseRobots } from "../../../read/robots/parse.ts";
import { samplePath } from "../../../read/robots/pattern.ts";
import { splitLines } from "../../../read/robots/records.ts";
import type { RobotsFile, RobotsGroup } from "../../../read/robots/robots-file.ts";
import { agentToken } from "../../../read/robots/values.ts";
import { EMPTY_RULE } from "../write-group.ts";
import type { OwnFile } from "./form.ts";

/** Lines of any other key are for the whole site, as Sitemap is. */
export const GROUP_KEYS = [
  "allow",
  "disallow",
  "crawl-delay",
  "request-rate",
  "content-signal",
  "content-signals",
  "content-usage",
];

/** What a fix took out is served as a comment, so that the next fix does not take it for a new default. */
const LEFT_OUT = "# wouldread leaves out: ";

export type Overlay = {
  /** The draft's lines, without their ends. */
  lines: string[];
  /** By line number, the token whose new defaults go below that line. */
  openings: Map<number, string>;
  /** Lines that are not new, as "token key value". One for the whole site has no token. */
  seen: string[];
  /** Tokens that get no new group. Null where none does, because it would free a crawler from a ban on all. */
  named: string[] | null;
};

/** `tokens` are those that the platform has default groups for. Any other group in the draft is the owner's alone. */
export function overlay({ before, draft }: OwnFile, tokens: string[]): Overlay {
  const lines = splitLines(draft).filter((line) => !line.startsWith(LEFT_OUT));
  while (lines.at(-1) === "") lines.pop();
  // A last group with no rule would run on into a new one.
  if (parseRobots(draft).groups.at(-1)?.rules.length === 0) lines.push(EMPTY_RULE);
  const file = parseRobots(lines.join("\n"));

  const kept = entriesOf(file, tokens);
  const earlier = splitLines(before).flatMap((line) => (line.startsWith(LEFT_OUT) ? line.slice(LEFT_OUT.length) : []));
  const leftOut = [...new Set([...earlier, ...entriesOf(parseRobots(before), tokens)])].filter((one) => !kept.has(one));
  const seen = [...kept, ...leftOut];
  const named = seen.flatMap((entry) => /^user-agent (.+)/.exec(entry)?.[1] ?? []);
  return {
    lines: leftOut.length > 0 ? [...lines, "", ...leftOut.map((entry) => LEFT_OUT + entry)] : lines,
    openings: new Map(tokens.flatMap((token) => opening(file, token))),
    seen: seen.filter((entry) => !entry.startsWith("user-agent ")),
    named: isShutOut(file, "*") ? null : [...new Set([...tokens, ...named])],
  };
}

function entriesOf({ records }: RobotsFile, tokens: string[]): Set<string> {
  const entries = new Set<string>();
  let [bound, isEnded] = [new Set<string>(), false];
  for (const { key, value } of records) {
    if (key === "user-agent") {
      const token = agentToken(value);
      if (isEnded) [bound, isEnded] = [new Set(), false];
      if (tokens.includes(token)) bound.add(token);
      if (token) entries.add(`user-agent ${token}`);
    } else if (GROUP_KEYS.includes(key)) {
      isEnded ||= key === "allow" || key === "disallow";
      if (value) for (const token of bound) entries.add(`${token} ${key} ${value}`);
    } else if (/^[a-z-]+$/.test(key)) entries.add(`${key} ${value}`);
  }
  return entries;
}

function opening(file: RobotsFile, token: string): [number, string][] {
  if (!file.names(token) || isShutOut(file, token)) return [];
  const groups = file.groupsFor(token);
  const isOwn = ({ agents }: RobotsGroup): boolean => agents.every((agent) => agent.token === token);
  const last = (groups.findLast(isOwn) ?? (token === "*" ? groups.at(-1) : undefined))?.rules.at(-1);
  return last ? [[last.line, token]] : [];
}

/** A new Allow would cut into such a ban, and a new Disallow would add nothing. */
function isShutOut(file: RobotsFile, token: string): boolean {
  return !file.check(samplePath("/"), token).allowed;
}
