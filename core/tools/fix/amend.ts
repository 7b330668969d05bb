import type { Crawler } from "../../crawlers/policy/crawler.ts";
import { droppedBans, generalBans } from "../../read/robots/dropped-bans.ts";
import { coveredBy, mayOverlap } from "../../read/robots/overlap.ts";
import { canMatch, coversSite, normalisePattern } from "../../read/robots/pattern.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { agentToken } from "../../read/robots/values.ts";
import { allows } from "./answers.ts";
import { type BindingLines, newRule, type RuleEntry, ruleEntries } from "./binding-lines.ts";

// Each function takes what binds an agent today and gives what should. Entries that stay are the same objects.

/** Opens or closes every URL under a path, and no other. */
export function setPath(rules: RuleEntry[], path: string, allow: boolean): RuleEntry[] {
  const pattern = normalisePattern(path);
  const isWithin = coveredBy(pattern);
  const kept = rules.filter((rule) => rule.allow === allow || rule.isManaged || !isWithin(rule.pattern));
  const rivals = kept.filter((rule) => rule.allow !== allow && mayOverlap(rule.pattern, pattern));
  const longestRival = rivals.reduce((length, rule) => Math.max(length, rule.pattern.length), 0);
  // Allow wins a tie.
  const length = longestRival + (allow ? 0 : 1);
  const decides = (rule: RuleEntry): boolean =>
    rule.allow === allow && rule.pattern.length >= length && coveredBy(rule.pattern)(pattern);
  if (kept.some(decides) || (allow && rivals.length === 0)) return kept;
  // Trailing stars match nothing more, and make the rule long enough to win.
  const stars = pattern.endsWith("$") ? "" : "*".repeat(Math.max(0, length - pattern.length));
  return [...kept, { ...newRule(allow, path + stars), pattern: pattern + stars }];
}

/** A longer Disallow of `*` binds Applebot beside its own group, so each one under the path needs an Allow. */
export function liftStarRules(file: RobotsFile, rules: RuleEntry[], path: string): RuleEntry[] {
  const wanted = normalisePattern(path);
  const isWithin = coveredBy(wanted);
  const allowed = new Set(rules.filter(({ allow }) => allow).map(({ pattern }) => pattern));
  const bans = new Set(generalBans(file).map(({ pattern }) => pattern));
  const within = [...bans].filter((pattern) => !coversSite(pattern) && isWithin(pattern));
  const isInsideBan = [...bans].some((ban) => !coversSite(ban) && !isWithin(ban) && mayOverlap(ban, wanted));
  const needed = isInsideBan ? [...within, wanted] : within;
  return [...rules, ...needed.filter((pattern) => !allowed.has(pattern)).map((pattern) => newRule(true, pattern))];
}

/** Lifts the bans on this agent alone, and any on the whole site. Paths that are closed to all crawlers stay closed. */
export function letIn(file: RobotsFile, crawler: Crawler, rules: RuleEntry[]): RuleEntry[] {
  const isRefused = (pattern: string): boolean => !allows(file, crawler, pattern);
  const staying = generalBans(file).filter(({ pattern }) => !coversSite(pattern) && isRefused(pattern));
  const patterns = new Set(staying.map(({ pattern }) => pattern));
  const isLifted = ({ allow, pattern }: RuleEntry): boolean =>
    !allow && canMatch(pattern) && !patterns.has(pattern) && isRefused(pattern);
  if (!rules.some(isLifted)) return rules;
  const kept = rules.filter((rule) => !isLifted(rule));
  const wanted = withExceptions(file, kept, ruleEntries(file, staying));
  return wanted.some(({ pattern }) => pattern !== "") ? wanted : [...wanted, newRule(true, "/")];
}

export function keepGeneralRules(file: RobotsFile, agent: string, rules: RuleEntry[]): RuleEntry[] {
  if (!file.names(agent)) return rules;
  return withExceptions(file, rules, ruleEntries(file, droppedBans(file, agentToken(agent), generalBans(file))));
}

/** Adds bans of `*` with its Allow lines that cut into them, unless such a line would also open a ban of the agent's own. */
function withExceptions(file: RobotsFile, rules: RuleEntry[], bans: RuleEntry[]): RuleEntry[] {
  const key = ({ allow, pattern }: RuleEntry): string => `${allow} ${pattern}`;
  const known = new Set(rules.map(key));
  const added = bans.filter((ban) => !known.has(key(ban)));
  const general = ruleEntries(
    file,
    file.groupsFor("*").flatMap((group) => group.rules),
  );
  const generalKeys = new Set(general.map(key));
  const ownBans = rules.filter((rule) => !rule.allow && !generalKeys.has(key(rule)));
  const cutsInto = (others: RuleEntry[], { pattern }: RuleEntry): boolean =>
    others.some((ban) => ban.pattern.length <= pattern.length && mayOverlap(ban.pattern, pattern));
  const exceptions = general.filter(
    (rule) => rule.allow && !known.has(key(rule)) && cutsInto(bans, rule) && !cutsInto(ownBans, rule),
  );
  return [...rules, ...added, ...(added.length > 0 ? exceptions : [])];
}

/** Makes this the agent's one Crawl-delay, and takes out any Request-rate that would overrule it. */
export function setDelay(lines: BindingLines, seconds: number): BindingLines {
  const requestRates = lines.requestRates.filter((rate) => rate.seconds <= seconds);
  const written = seconds.toLocaleString("en-US", { useGrouping: false, maximumFractionDigits: 20 });
  const same = lines.crawlDelays.find((delay) => delay.seconds === seconds);
  return { ...lines, requestRates, crawlDelays: [same ?? { seconds, text: `Crawl-delay: ${written}`, line: null }] };
}
