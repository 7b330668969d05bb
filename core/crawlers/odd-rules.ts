import { normalisePath } from "../read/robots/pattern.ts";
import type { RobotsGroup } from "../read/robots/robots-file.ts";
import { indexRules, type RuleFinder } from "../read/robots/rule-index.ts";
import { followsApplebot, generalRulesToo } from "./applebot/robots.ts";
import type { Decision, OddRule } from "./policy/crawler.ts";
import type { ODD_RULE_NAMES } from "./policy/schema.ts";
import { priceBotRules } from "./purrscout/robots.ts";

const finders = new WeakMap<RobotsGroup, RuleFinder>();

/** RFC 9309 merges the groups for one token. */
const firstGroupOnly: OddRule = {
  applies: ({ file, group }) => group !== null && file.groupsFor(group).length > 1,
  decide({ file, group }, url, usual): Decision {
    const [first] = file.groupsFor(group ?? "*");
    const path = normalisePath(url);
    if (!first || path === "/robots.txt") return usual;
    const find = finders.get(first) ?? indexRules(first.rules);
    finders.set(first, find);
    const rule = find(path);
    const allowed = rule?.allow ?? true;
    if (allowed === usual.allowed) return usual;
    return { allowed, line: rule?.line ?? null, rule: "robots/first-group-only", basis: "stated" };
  },
};

const openWhenOversized: OddRule = {
  applies: ({ file }) => file.truncated,
  decide: () => ({ allowed: true, line: null, rule: "robots/oversized", basis: "stated" }),
};

/** Unnamed, it follows other search crawlers that are let in, and its operator does not say which. */
const otherSearchGroups: OddRule = {
  relatesTo: ({ purpose }) => purpose.main === "search",
  applies: ({ file, isNamed, related }) => !isNamed && related.some(({ token }) => file.names(token)),
  decide({ file, related }, url, usual): Decision {
    const rival = related.find(({ token }) => {
      if (!file.names(token)) return false;
      const { allowed } = file.check(url, token);
      return allowed !== usual.allowed && (allowed || file.check("/", token).allowed);
    });
    return rival
      ? { ...usual, rule: "robots/other-search-groups", basis: "assumed", unlessItFollows: rival.token }
      : usual;
  },
};

/** By the name that a policy file gives in `groups.oddRule`. */
export const ODD_RULES: Record<(typeof ODD_RULE_NAMES)[number], OddRule> = {
  "general-rules-too": generalRulesToo,
  "follows-applebot": followsApplebot,
  "price-bot-rules": priceBotRules,
  "first-group-only": firstGroupOnly,
  "open-when-oversized": openWhenOversized,
  "other-search-groups": otherSearchGroups,
};
