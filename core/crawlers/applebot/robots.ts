import type { RobotsRule } from "../../read/robots/robots-file.ts";
import type { Decision, OddRule } from "../policy/crawler.ts";

export const TRAINING_TOKEN: string = "Applebot-Extended";

/** Apple's own example lets a `*` rule bind Applebot beside its own group. The formula is our assumption. */
export const generalRulesToo: OddRule = {
  applies: ({ isNamed }) => isNamed,
  sources: (_, usual) => [...usual, "*"],
  decide({ file, group }, url, own): Decision {
    const general = own.allowed ? file.match(url, "*") : null;
    if (!group || !general || general.allow || ownRuleOutweighs(file.match(url, group), general)) return own;
    return { allowed: false, line: general.line, rule: "applebot/star-rules", basis: "assumed", borrowedFrom: "*" };
  },
};

export function ownRuleOutweighs(own: RobotsRule | null, general: RobotsRule): boolean {
  return lengthOf(general) <= lengthOf(own);
}

/** No match counts as `Allow: /`, and a trailing `*` adds nothing. */
function lengthOf(rule: RobotsRule | null): number {
  const pattern = rule?.pattern ?? "/";
  return Math.max(1, pattern.length - (pattern.endsWith("*") ? 1 : 0));
}

/** With no group of its own, the training token is taken to say whatever binds Applebot. */
export const followsApplebot: OddRule = {
  relatesTo: ({ name }) => name === "Applebot",
  applies: ({ isNamed }) => !isNamed,
  sources: ({ file, related: [applebot] }, usual) => applebot?.sourcesIn(file) ?? usual,
  decide({ file, related: [applebot] }, url, own): Decision {
    if (!applebot) return own;
    return { ...applebot.decide(file, url), rule: "applebot/extended", basis: "assumed", borrowedFrom: applebot.name };
  },
};
