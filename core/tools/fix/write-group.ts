import { LIMITS } from "../../base/limits.ts";
import { managedGroups, splitManaged } from "../../read/robots/managed.ts";
import { coversSite } from "../../read/robots/pattern.ts";
import type { RobotsFile, RobotsGroup } from "../../read/robots/robots-file.ts";
import { agentToken } from "../../read/robots/values.ts";
import type { BindingLines, Entry } from "./binding-lines.ts";
import { commentOf, type Edits, editLines } from "./lines.ts";

/** A rule that refuses nothing. It keeps a group from running on into the next. */
export const EMPTY_RULE = "Disallow:";

/** Agents that the same lines bind, and what should bind them instead. */
export type GroupChange = { agents: string[]; today: BindingLines; wanted: BindingLines };

export function entriesOf({ signals, crawlDelays, requestRates, rules }: BindingLines): Entry[] {
  return [...signals, ...crawlDelays, ...requestRates, ...rules];
}

/**
 * Gives the agents the wanted lines, and changes nothing for others. Groups that they have to themselves are edited
 * in place. They leave any group that they share, and take along a copy of what bound them there.
 */
export function writeGroup(text: string, file: RobotsFile, change: GroupChange): string {
  const tokens = new Set(change.agents.map(agentToken));
  const editable = file.groups.slice(managedGroups(file).length);
  const groups = editable.filter(({ agents }) => agents.some(({ token }) => tokens.has(token)));
  const own = groups.filter(({ agents }) => agents.every(({ token }) => tokens.has(token)));
  const ownLines = new Set(own.flatMap(bodyLines));
  const isInPlace = (entry: Entry): boolean => entry.line !== null && ownLines.has(entry.line);
  const added = newEntries(change, (entry) => entry.isManaged || isInPlace(entry));

  const replace = new Map<number, string[]>();
  const remove = (line: number): unknown => replace.set(line, commentOf(file.lineText(line)));
  const staying = new Set(entriesOf(change.wanted).map((entry) => entry.line));
  for (const { line } of entriesOf(change.today).filter(isInPlace)) if (line && !staying.has(line)) remove(line);
  for (const group of groups) if (!own.includes(group)) linesToLeave(group, tokens).forEach(remove);

  const home = own.at(-1);
  const addsRule = change.wanted.rules.some((rule) => added.has(rule));
  // Beside real rules an empty one is clutter, and some parsers stop reading at it.
  if (addsRule) for (const { pattern, line } of home?.rules ?? []) if (pattern === "") remove(line);
  for (const group of own) if (group !== home || !addsRule) keepEnded(group, replace);

  const body = [...added].map((entry) => entry.text);
  if (home) return editLines(text, { replace, after: new Map([[lastLine(home), body]]) });
  const group = [...change.agents.map((agent) => `User-agent: ${agent}`), ...body, ...(addsRule ? [] : [EMPTY_RULE])];
  return editLines(text, { replace, ...placeGroup(text, file, group) });
}

function newEntries({ wanted }: GroupChange, isInPlace: (entry: Entry) => boolean): Set<Entry> {
  const { rules } = wanted;
  const shutsOut =
    rules.some(({ line, pattern }) => line === null && coversSite(pattern)) && !rules.some(({ allow }) => allow);
  // Beside a new ban on everything, nothing is worth copying.
  const entries = shutsOut
    ? rules.filter(({ line }) => line === null)
    : entriesOf({ ...wanted, rules: rules.filter(({ pattern }) => pattern !== "") });
  return new Set(entries.filter((entry) => !isInPlace(entry)));
}

function bodyLines({ signals, crawlDelays, requestRates, rules }: RobotsGroup): number[] {
  return [...signals, ...crawlDelays, ...requestRates, ...rules].map(({ line }) => line);
}

function lastLine(group: RobotsGroup): number {
  return bodyLines(group).reduce((last, line) => Math.max(last, line), group.agents.at(-1)?.line ?? 0);
}

/** The agents' own User-agent lines, and lines that bound only them, which would otherwise fall to the group above. */
function linesToLeave(group: RobotsGroup, tokens: Set<string>): number[] {
  const firstStaying = group.agents.find(({ token }) => !tokens.has(token))?.line ?? 0;
  const named = group.agents.filter(({ token }) => tokens.has(token)).map(({ line }) => line);
  return [...named, ...bodyLines(group).filter((line) => line < firstStaying)];
}

function keepEnded({ rules }: RobotsGroup, replace: Map<number, string[]>): void {
  const last = rules.at(-1);
  if (!last || !rules.every(({ line }) => replace.has(line))) return;
  replace.set(last.line, [...(replace.get(last.line) ?? []), EMPTY_RULE]);
}

/** At the end, or before the first group where the end lies past the size limit. */
function placeGroup(text: string, file: RobotsFile, group: string[]): Edits {
  const bytes = new TextEncoder().encode([text, EMPTY_RULE, "", ...group, ""].join("\r\n")).length;
  if (bytes > LIMITS.robotsBytes) {
    const firstAgent = file.groups[managedGroups(file).length]?.agents[0]?.line;
    const above = firstAgent ? firstAgent - 1 : Math.max(file.records.at(-1)?.line ?? 0, splitManaged(text).lines);
    return { after: new Map([[above, [...group, ""]]]) };
  }
  const last = file.groups.at(-1);
  const isOpen = last && last.rules.length === 0;
  return { after: new Map(isOpen ? [[lastLine(last), [EMPTY_RULE]]] : []), append: group };
}
