// What the resolver refuses a crawler, as patterns that a server can test. A property test holds the two together.
import { groupBy } from "../../../base/collections.ts";
import { ownRuleOutweighs } from "../../../crawlers/applebot/robots.ts";
import type { Crawler } from "../../../crawlers/policy/crawler.ts";
import type { ODD_RULE_NAMES } from "../../../crawlers/policy/schema.ts";
import { coveredBy, mayOverlap } from "../../../read/robots/overlap.ts";
import { canMatch, coversSite, samplePath } from "../../../read/robots/pattern.ts";
import type { RobotsFile, RobotsRule } from "../../../read/robots/robots-file.ts";
import { indexRules, strongestFirst } from "../../../read/robots/rule-index.ts";

/** A Disallow line. An address is refused where some ban matches it and none of that ban's exceptions does. */
export type Ban = { pattern: string; line: number; except(): string[] };

/** Bans that share their exceptions. */
export type Clause = { refuse: string[]; except: string[] };

/** A longer list is cut, and its ban must not be written. */
export const MOST_EXCEPTIONS: number = 100;

type Reading = { file: RobotsFile; group: string; sources: string[] };

function rulesFor(file: RobotsFile, token: string): RobotsRule[] {
  return file.groupsFor(token).flatMap(({ rules }) => rules);
}

/** One spelling, with no wildcard that adds nothing. */
function simplest(pattern: string): string {
  return coversSite(pattern) ? "/" : pattern.replace(/\*+/g, "*").replace(/\*\$?$/, "");
}

function exceptionsTo(ban: RobotsRule, winners: RobotsRule[]): string[] {
  const found = new Set<string>();
  for (const { pattern } of winners) {
    if (mayOverlap(pattern, ban.pattern)) found.add(simplest(pattern));
    if (found.size > MOST_EXCEPTIONS) break;
  }
  return [...found];
}

/** A large file has far more bans than a rule holds, so exceptions are found only when asked for. */
function banOf(rule: RobotsRule, winners: () => RobotsRule[]): Ban {
  let except: string[] | undefined;
  return { pattern: simplest(rule.pattern), line: rule.line, except: () => (except ??= exceptionsTo(rule, winners())) };
}

function bansIn(rules: RobotsRule[], alsoWinning: (ban: RobotsRule) => RobotsRule[] = () => []): Ban[] {
  const allows = rules.filter(({ allow }) => allow);
  return rules
    .filter(({ allow, pattern }) => !allow && canMatch(pattern))
    .map((rule) =>
      banOf(rule, () => [...allows.filter((other) => strongestFirst(other, rule) < 0), ...alsoWinning(rule)]),
    );
}

function usualBans({ file, group }: Reading): Ban[] {
  return bansIn(rulesFor(file, group));
}

const ODD_BANS: Record<(typeof ODD_RULE_NAMES)[number], (reading: Reading) => Ban[]> = {
  "general-rules-too": (reading) => {
    const { file, group } = reading;
    const ownAllows = rulesFor(file, group).filter(({ allow }) => allow);
    const general = rulesFor(file, "*");
    const binding = general.filter((rule) => rule.allow || !ownRuleOutweighs(null, rule));
    const winners = (ban: RobotsRule): RobotsRule[] => [
      ...ownAllows.filter((own) => ownRuleOutweighs(own, ban)),
      // Only the strongest general rule is weighed, and a trailing wildcard makes a lighter one the strongest.
      ...general.filter((other) => strongestFirst(other, ban) < 0 && !ownRuleOutweighs(other, ban)),
    ];
    return [...usualBans(reading), ...bansIn(binding, winners)];
  },
  "price-bot-rules": ({ file, sources }) => sources.flatMap((token) => bansIn(rulesFor(file, token))),
  "first-group-only": ({ file, group }) => bansIn(file.groupsFor(group)[0]?.rules ?? []),
  "open-when-oversized": () => [],
  // The other groups only cast doubt on its verdicts.
  "other-search-groups": usualBans,
  // The rule of a token that sends no requests.
  "follows-applebot": () => [],
};

export function bansFor(crawler: Crawler, file: RobotsFile): Ban[] {
  const group = crawler.groupIn(file);
  if (group === null) return [];
  const { oddRule } = crawler.policy.groups;
  const read = oddRule && crawler.readsOddly(file) ? ODD_BANS[oddRule] : usualBans;
  const bans = read({ file, group, sources: crawler.sourcesIn(file) });
  const whole = bans.find((ban) => ban.pattern === "/" && ban.except().length === 0);
  return whole ? [whole] : bans;
}

/** What both lists refuse, as far as a ban of one lies within a ban of the other. */
export function sharedBans(first: Ban[], second: Ban[]): Ban[] {
  const within = (narrow: Ban[], wide: Ban[]): Ban[] => {
    const closest = indexRules(wide.map(({ pattern }, line) => ({ allow: false, pattern, line })));
    return narrow.flatMap((ban) => {
      const other = wide[closest(samplePath(ban.pattern))?.line ?? -1];
      if (!other || !coveredBy(other.pattern)(ban.pattern)) return [];
      return { ...ban, except: () => [...new Set([...ban.except(), ...other.except()])] };
    });
  };
  return [...within(first, second), ...within(second, first)];
}

export function clausesOf(bans: Ban[]): Clause[] {
  const sharing = groupBy(
    bans.toSorted((a, b) => a.line - b.line),
    (ban) => ban.except().join(" "),
  );
  return [...sharing.values()].map((same) => ({
    refuse: [...new Set(same.map(({ pattern }) => pattern))],
    except: same[0]?.except() ?? [],
  }));
}
