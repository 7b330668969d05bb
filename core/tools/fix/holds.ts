import type { Crawler } from "../../crawlers/policy/crawler.ts";
import { droppedBans, generalBans } from "../../read/robots/dropped-bans.ts";
import { coveredBy } from "../../read/robots/overlap.ts";
import { coversSite, normalisePattern, samplePath } from "../../read/robots/pattern.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { allows, paceOf, patternsFor } from "./answers.ts";
import type { Goal } from "./goals.ts";

/** Whether the file, as the agent reads it, does what the goal asks. */
export function holds(file: RobotsFile, goal: Goal): boolean {
  const { agent, crawler } = goal;
  switch (goal.kind) {
    case "block":
      return (goal.paths ?? ["/"]).every((path) =>
        patternsUnder(file, crawler, path).every((p) => !allows(file, crawler, p)),
      );
    case "allow":
      if (!goal.paths) return isLetIn(file, crawler);
      return goal.paths.every((path) => patternsUnder(file, crawler, path).every((p) => allows(file, crawler, p)));
    case "slow":
      return keepsPace(file, crawler, goal.seconds);
    case "name":
      return file.names(agent);
    case "keep-general-rules":
      return droppedBans(file, agent, generalBans(file)).length === 0;
  }
}

function patternsUnder(file: RobotsFile, crawler: Crawler, path: string): string[] {
  const pattern = normalisePattern(path);
  return [pattern, ...patternsFor(file, crawler).filter(coveredBy(pattern))];
}

/** Nothing is refused to the agent but paths that `*` lists one by one. */
function isLetIn(file: RobotsFile, crawler: Crawler): boolean {
  const isListed = (pattern: string): boolean => {
    const general = file.match(samplePath(pattern), "*");
    return general?.allow === false && !coversSite(general.pattern);
  };
  const listed = new Set(
    generalBans(file)
      .map(({ pattern }) => pattern)
      .filter((pattern) => !coversSite(pattern)),
  );
  return patternsFor(file, crawler).every(
    (pattern) => allows(file, crawler, pattern) || listed.has(pattern) || isListed(pattern),
  );
}

function keepsPace(file: RobotsFile, crawler: Crawler, seconds: number): boolean {
  const pace = paceOf(file, crawler);
  return pace >= seconds && pace <= (crawler.policy.pace?.staysAwayOver?.seconds ?? pace);
}
