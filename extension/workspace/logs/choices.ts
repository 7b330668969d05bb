import type { GivenList } from "./given-lists.ts";
import type { LogJob } from "./job.ts";
import type { PastRobots } from "./past-robots.ts";

export type ChosenFiles = { logs: File[]; robots?: File; lists?: GivenList[] };

/** What the user has chosen and typed. */
export type Choices = ChosenFiles & { host: string; since: string; format: string };

/** The host that counts where none is typed. A chosen file may be any site's. */
export function impliedHost({ robots }: Choices, audited: PastRobots | undefined): string | undefined {
  return !robots && audited ? new URL(audited.url).hostname : undefined;
}

/** A file that is chosen again takes the place of its earlier copy, whose requests would count twice. */
export function withLogs(logs: File[], added: File[]): File[] {
  return [...logs.filter((log) => !added.some(({ name }) => name === log.name)), ...added];
}

/** Null while a log or a robots.txt is lacking. */
export function jobFor(choices: Choices, audited: PastRobots | undefined): LogJob | null {
  const { logs, robots = audited, lists, host, since, format } = choices;
  if (logs.length === 0 || !robots) return null;
  return {
    logs,
    robots,
    lists,
    host: host.trim() || impliedHost(choices, audited),
    robotsSince: since ? new Date(since) : undefined,
    format: format.trim() || undefined,
  };
}
