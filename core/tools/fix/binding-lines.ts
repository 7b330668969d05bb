import { type Crawler, honoursDelay, keepsGeneralRules } from "../../crawlers/policy/crawler.ts";
import { droppedBans, generalBans } from "../../read/robots/dropped-bans.ts";
import { binding } from "../../read/robots/groups.ts";
import { managedGroups } from "../../read/robots/managed.ts";
import { mayOverlap } from "../../read/robots/overlap.ts";
import { canMatch, coversSite } from "../../read/robots/pattern.ts";
import type { Delay, RobotsFile, RobotsGroup, RobotsRule } from "../../read/robots/robots-file.ts";
import { agentToken } from "../../read/robots/values.ts";
import { allows } from "./answers.ts";

const MOST_RULE_PAIRS = 1_000_000;

/** A line as it is written, and where it stands today. A new line has no place yet, and a managed one stays whatever we do. */
export type Entry = { text: string; line: number | null; isManaged?: boolean };
export type RuleEntry = Entry & { allow: boolean; pattern: string };
export type DelayEntry = Entry & { seconds: number };

/** All that binds a crawler, as the lines of one group. */
export type BindingLines = {
  rules: RuleEntry[];
  crawlDelays: DelayEntry[];
  requestRates: DelayEntry[];
  signals: Entry[];
};

export function newRule(allow: boolean, pattern: string): RuleEntry {
  return { allow, pattern, text: `${allow ? "Allow" : "Disallow"}: ${pattern}`, line: null };
}

export function ruleEntries(file: RobotsFile, rules: readonly RobotsRule[]): RuleEntry[] {
  return rules.map((rule) => ({ ...rule, text: file.lineText(rule.line) }));
}

/** What binds the crawler today, borrowed rules included. A group of these lines gives it the same answers. */
export function linesBinding(file: RobotsFile, crawler: Crawler): BindingLines {
  if (file.names(crawler.token)) return linesOfGroups(file, agentToken(crawler.token), managedGroups(file));
  const tokens = crawler.sourcesIn(file).map(agentToken);
  const sources = tokens.map((token) => linesOfGroups(file, token));
  const paced = honoursDelay(crawler) === false ? [] : sources;
  const rules = mergedRules(file, crawler, sources);
  return {
    rules: keepsGeneralRules(crawler) ? freedFromGeneralRules(file, tokens[0] ?? "*", rules) : rules,
    crawlDelays: slowest(paced.flatMap(({ crawlDelays }) => crawlDelays)),
    requestRates: slowest(paced.flatMap(({ requestRates }) => requestRates)),
    signals: sources[0]?.signals ?? [],
  };
}

function linesOfGroups(file: RobotsFile, token: string, managed: RobotsGroup[] = []): BindingLines {
  const entries = <Item extends { line: number }>(itemsOf: (group: RobotsGroup) => Item[]): (Item & Entry)[] =>
    file.groupsFor(token).flatMap((group) =>
      binding(group, token, itemsOf(group)).map((item) => ({
        ...item,
        text: file.lineText(item.line),
        isManaged: managed.includes(group),
      })),
    );
  return {
    rules: entries(({ rules }) => rules),
    crawlDelays: entries(({ crawlDelays }) => crawlDelays),
    requestRates: entries(({ requestRates }) => requestRates),
    signals: entries(({ signals }) => signals),
  };
}

/** Once a group names such a crawler, the * rules bind it as well. Those that do not bind it today need an Allow. */
function freedFromGeneralRules(file: RobotsFile, followed: string, rules: RuleEntry[]): RuleEntry[] {
  const lifted = droppedBans(file, followed, generalBans(file))
    .filter(({ pattern }) => !coversSite(pattern))
    .map(({ pattern }) => newRule(true, pattern));
  const isSmall = rules.length * (rules.length + lifted.length) <= MOST_RULE_PAIRS;
  const kept = isSmall ? rules.map((rule) => keepWinning(rule, lifted, rules)) : rules;
  return [...kept, ...lifted];
}

/** Lengthens a ban that a new Allow would cut into, unless it would then beat an Allow that wins today. */
function keepWinning(ban: RuleEntry, added: RuleEntry[], rules: RuleEntry[]): RuleEntry {
  if (ban.allow || ban.pattern.endsWith("$")) return ban;
  const beats = ({ allow, pattern }: RuleEntry): boolean =>
    allow && pattern.length >= ban.pattern.length && mayOverlap(pattern, ban.pattern);
  const length = added.filter(beats).reduce((longest, { pattern }) => Math.max(longest, pattern.length + 1), 0);
  if (length === 0 || rules.some((rule) => beats(rule) && rule.pattern.length < length)) return ban;
  return newRule(false, ban.pattern.padEnd(length, "*"));
}

/** Of several groups' rules, those that agree with the crawler's own answer. */
function mergedRules(file: RobotsFile, crawler: Crawler, sources: BindingLines[]): RuleEntry[] {
  const rules = sources.flatMap((source) => source.rules);
  if (sources.length === 1) return rules;
  const agrees = ({ allow, pattern }: RuleEntry): boolean =>
    canMatch(pattern) && allows(file, crawler, pattern) === allow;
  return [...new Map(rules.filter(agrees).map((rule) => [rule.pattern, rule])).values()];
}

function slowest<Item extends Pick<Delay, "seconds">>(delays: Item[]): Item[] {
  return delays.toSorted((a, b) => b.seconds - a.seconds).slice(0, 1);
}
