import { asReason, underscored } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import type { CrawlerPurpose } from "../../base/report/vocabulary.ts";
import { describeRule, type RuleId } from "../rules.ts";
import { addressListOf, type Crawler, type FullPolicy, isControlToken } from "./crawler.ts";
import type { ODD_RULE_NAMES, Provenance } from "./schema.ts";

/** One behaviour in words, with how it is known. */
export type Behaviour = { said: Message[]; known: Provenance };

const ODD_RULES: Record<(typeof ODD_RULE_NAMES)[number], RuleId> = {
  "general-rules-too": "applebot/star-rules",
  "follows-applebot": "applebot/extended",
  "price-bot-rules": "purrscout/price-bot-ban",
  "first-group-only": "robots/first-group-only",
  "open-when-oversized": "robots/oversized",
  "other-search-groups": "robots/other-search-groups",
};

const TRIGGERS = { crawls: "policy_crawls", person: "policy_person", "control-token": "policy_controlToken" } as const;
const OBEDIENCE = { yes: "policy_obeys", "may-ignore": "policy_mayIgnore", no: "policy_ignores" } as const;
const FAILING = {
  "stays-away": "policy_staysAway",
  "reads-all": "policy_readsAll",
  "uses-last-copy": "policy_usesLastCopy",
} as const;

export function purposeLabel(purpose: CrawlerPurpose): Message {
  return say(`bots_${underscored(purpose)}`);
}

/** A policy for a person to read, in sentences that all crawlers share. */
export function describePolicy(crawler: Crawler): Behaviour[] {
  const { tokens, userAgent, purpose, trigger, obedience, groups, pace, failingRobots, cache } = crawler.policy;
  const { stopsAt, directives, identity, optOut } = crawler.policy;
  const proofs =
    identity && [addressListOf(crawler), ...(identity.reverseDns ?? []), identity.signatureAgent].filter(Boolean);
  const fetches = !isControlToken(crawler);
  const rows: [Provenance | false | undefined, ...(Message | false | undefined)[]][] = [
    [
      purpose,
      ...crawler.purposes.map((one, index) =>
        say(index === 0 ? "policy_purpose" : "policy_alsoFor", asReason(purposeLabel(one))),
      ),
    ],
    [trigger, trigger && say(TRIGGERS[trigger.is])],
    [tokens, say("policy_tokens", { tokens: tokens.names.join(", ") })],
    [userAgent, say("policy_userAgent", { userAgent: crawler.userAgent })],
    [fetches && obedience, say(OBEDIENCE[obedience.obeys])],
    [
      groups,
      say("policy_groups", { order: groups.order.join(", ") }),
      groups.oddRule && describeRule(ODD_RULES[groups.oddRule]),
    ],
    [pace, ...(pace ? describePace(pace) : [])],
    [fetches && failingRobots, say(FAILING[failingRobots.does])],
    [cache, cache.hours > 0 ? say("policy_cache", { hours: cache.hours }) : say("policy_noCache")],
    [stopsAt, ...(stopsAt?.answers.map((answer) => say(`policy_stopsAt_${answer}`)) ?? [])],
    [directives, directives && say("policy_directives", { directives: Object.keys(directives.effects).join(", ") })],
    [identity, proofs?.length ? say("policy_identityBy", { proofs: proofs.join(", ") }) : say("policy_identity")],
    [optOut, optOut && say("policy_optOut", { at: optOut.at })],
  ];
  return rows.flatMap(([known, ...said]) => (known ? { known, said: said.flatMap((message) => message || []) } : []));
}

function describePace(pace: NonNullable<FullPolicy["pace"]>): (Message | false)[] {
  const { crawlDelay, requestRate, leastSeconds, mostSeconds, staysAwayOver } = pace;
  return [
    say(crawlDelay === "honoured" ? "policy_honoursDelay" : "policy_ignoresDelay"),
    requestRate === "honoured" && say("policy_honoursRate"),
    leastSeconds !== undefined && say("policy_leastGap", { seconds: leastSeconds }),
    mostSeconds !== undefined && say("policy_mostGap", { seconds: mostSeconds }),
    staysAwayOver !== undefined && say("policy_staysAwayOver", { seconds: staysAwayOver.seconds }),
  ];
}
