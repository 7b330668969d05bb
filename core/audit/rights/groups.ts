// What the groups of robots.txt say: each for its crawler's purpose, and `*` only by closing the site.
import { say } from "../../base/messages/say.ts";
import { USES, type Use } from "../../base/report/vocabulary.ts";
import { citeLine } from "../../evidence/origin-robots.ts";
import { groupsKey } from "../../read/robots/groups.ts";
import { canMatch, samplePath } from "../../read/robots/pattern.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { audienceOf, meantBy, useOf } from "./audience.ts";
import { exempting, firstRules, type Reading, type Saying, type Site } from "./channel.ts";

/** A draft's token that stands for every operator's training. */
const TRAINING_PURPOSE = "__usage_ai-training";
const ANY_PAGE = samplePath("/");

type Named = { token: string; use: Use; crawlers?: string[] };

export function readGroups({ robots, roster, robotsGaps }: Site): Reading {
  const { file } = robots;
  const closesSite = (token: string): boolean => !file.check(ANY_PAGE, token).allowed;
  const isClosedToAll = closesSite("*");
  // A group with only a Crawl-delay says neither yes nor no.
  const named = file.tokens.flatMap(describe).filter(({ token }) => rulesOf(file, token).length > 0);

  function describe(token: string): Named[] {
    if (token === TRAINING_PURPOSE) return [{ token, use: "ai-training" }];
    const crawler = meantBy(token, roster);
    const use = crawler && useOf(crawler);
    return use ? [{ token, use, crawlers: [crawler.name] }] : [];
  }

  /** What an open site keeps from everyone, such as its cart, is no word on any use. */
  const isHousekeeping = (path: string, token: string): boolean =>
    !isClosedToAll && !closesSite(token) && !file.check(path, "*").allowed;

  function toNamed(path: string, { token, ...whom }: Named): Saying[] {
    const { allowed, line } = file.check(path, token);
    if (!allowed && isHousekeeping(path, token)) return [];
    const group = file.groupsFor(token).findLast(({ agents }) => line === null || (agents[0]?.line ?? 0) < line);
    const [heading] = citeLine(robots, group?.agents.find((agent) => agent.token === token)?.line ?? null);
    const [evidence = heading] = citeLine(robots, line);
    const why = line === null && { note: say("rights_group_open") };
    return evidence ? [{ ...whom, says: allowed ? "yes" : "no", evidence, heading, ...why }] : [];
  }

  function toAll(path: string): Saying[] {
    const { allowed, line } = file.check(path, "*");
    if (allowed || !isClosedToAll) return [];
    return USES.flatMap((use) => {
      const letIn = audienceOf(use, roster).filter((crawler) => crawler.decide(file, path).allowed);
      const whom = exempting(letIn.map(({ name }) => name));
      return citeLine(robots, line).map((evidence): Saying => ({ use, says: "no", evidence, ...whom }));
    });
  }

  const speakers = [...named.map(({ token }) => token), ...(isClosedToAll ? ["*"] : [])];
  const patterns = [...new Map(speakers.map((token) => [groupsKey(file, token), token])).values()].flatMap((token) =>
    rulesOf(file, token)
      .filter(({ pattern, allow }) => canMatch(pattern) && allow === closesSite(token))
      .filter(({ pattern }) => !isHousekeeping(samplePath(pattern), token))
      .map(({ pattern }) => pattern),
  );
  return {
    channel: "robots-group",
    uses: USES,
    // Each of these already shows that the group tells paths apart, so a longer list hides nothing.
    patterns: firstRules([...new Set(patterns)], robots.url).rules,
    at: (path) => [...named.flatMap((one) => toNamed(path, one)), ...toAll(path)],
    gaps: robotsGaps,
  };
}

function rulesOf(file: RobotsFile, token: string): RobotsFile["groups"][number]["rules"] {
  return file.groupsFor(token).flatMap(({ rules }) => rules);
}
