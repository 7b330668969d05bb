import { LIMITS } from "../../base/limits.ts";
import type { Roster } from "../../crawlers/roster.ts";
import type { RobotsFile, RobotsRecord } from "../../read/robots/robots-file.ts";
import { meantBy } from "./audience.ts";

/** A line of robots.txt, with the crawlers that its group names. One for `*`, or above every group, is for all. */
export type Addressed = RobotsRecord & { crawlers?: string[] };

export function addressed(records: RobotsRecord[], file: RobotsFile, roster: Roster): Addressed[] {
  return records.map((record) => {
    const isAbove = ({ line }: { line: number }): boolean => line < record.line;
    const agents = file.groups.findLast((group) => group.agents[0] && isAbove(group.agents[0]))?.agents.filter(isAbove);
    if (!agents || agents.some(({ token }) => token === "*")) return record;
    return {
      ...record,
      crawlers: agents.slice(0, LIMITS.signalRules).map(({ token, name }) => meantBy(token, roster)?.name ?? name),
    };
  });
}
