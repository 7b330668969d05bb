import { LIMITS } from "../../base/limits.ts";
import type { Roster } from "../../crawlers/roster.ts";
import type { RobotsFile, RobotsRecord } from "../../read/robots/robots-file.ts";
import { meantBy } from "./audience.ts";

/** A line of robots.txt, with the crawlers that its group names. One for `*`, or above every group, is for all. */
export type Addressed = RobotsRecord & { crawlers?: string[] };

export function addressed(records: RobotsRecord[], file: RobotsFile, roster: Roster): Addressed[] {
  const known = new Map(file.tokens.map((token) => [token, meantBy(token, roster)?.name]));
  return records.map((record) => {
    const isAbove = ({ line }: { line: number }): boolean => line < record.line;
    const agents = file.groups.findLast((group) => group.agents[0] && isAbove(group.agents[0]))?.agents.filter(isAbove);
    if (!agents || agents.some(({ token }) => token === "*")) return record;
    // A stance turns on the crawlers that we know, so only the list of the others is cut.
    const names = agents.flatMap(
      ({ token, name }, index) => known.get(token) ?? (index < LIMITS.signalRules ? name : []),
    );
    return { ...record, crawlers: [...new Set(names)] };
  });
}
