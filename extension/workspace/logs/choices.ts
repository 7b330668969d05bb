import type { Report } from "../../../core/base/report/schema.ts";
import type { LogJob } from "./job.ts";

/** What the user has chosen and typed. */
export type Choices = { log?: File; robots?: File; ranges?: File; host: string; since: string };

/** The host that counts where none is typed. A chosen file may be any site's. */
export function impliedHost({ robots }: Choices, audited: Report["robots"] | undefined): string | undefined {
  return !robots && audited ? new URL(audited.url).hostname : undefined;
}

/** Null while the log or a robots.txt is lacking. */
export function jobFor(choices: Choices, audited: Report["robots"] | undefined): LogJob | null {
  const { log, robots = audited, ranges, host, since } = choices;
  if (!log || !robots) return null;
  const robotsSince = since ? new Date(since) : undefined;
  return { log, robots, ranges, host: host.trim() || impliedHost(choices, audited), robotsSince };
}
