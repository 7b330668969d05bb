import { wrongFormat } from "../../../core/audit/lint/format.ts";
import { whatIsUnread } from "../../../core/audit/lint/unread.ts";
import { InputError } from "../../../core/base/input-error.ts";
import { LIMITS } from "../../../core/base/limits.ts";
import type { Message } from "../../../core/base/report/schema.ts";
import type { Policy } from "../../../core/crawlers/policy/schema.ts";
import { rosterWith } from "../../../core/crawlers/roster.ts";
import { parseRobots } from "../../../core/read/robots/parse.ts";
import type { RobotsFile } from "../../../core/read/robots/robots-file.ts";
import { analyzeLogs } from "../../../core/tools/logs/analyze.ts";
import type { LogReport } from "../../../core/tools/logs/log-report.ts";
import type { RobotsSighting } from "../../../core/tools/logs/robots-history.ts";
import { bytesOf } from "../../bytes-of.ts";
import type { JobControls } from "../worker/protocol.ts";
import { type GivenList, verifiersOf } from "./given-lists.ts";
import type { PastRobots } from "./past-robots.ts";

export type LogJob = {
  logs: File[];
  /** A chosen file, which stands alone, or those that the site's audits saw. */
  robots: File | PastRobots;
  lists?: GivenList[];
  host?: string;
  robotsSince?: Date;
  /** An nginx or Apache format string. */
  format?: string;
  /** The user's own. */
  policies?: Policy[];
};

export type LogResult = {
  report: LogReport;
  robotsWarnings: Message[];
  robotsHasRules: boolean;
  newestRobots: Pick<RobotsFile, "text" | "truncated">;
};

/** For the worker. Its progress is the bytes read, told at most once for each hundredth of the log. */
export async function checkLog(job: LogJob, controls: JobControls): Promise<LogResult> {
  const { logs, lists, host, robotsSince, format, policies } = job;
  const size = logs.reduce((sum, log) => sum + log.size, 0);
  let told = 0;
  const onProgress = (bytes: number): void => {
    if (bytes - told < size / 100) return;
    told = bytes;
    controls.onProgress?.(bytes);
  };
  const robots = job.robots instanceof File ? await chosenRobots(job.robots) : sightingsOf(job.robots);
  const versions = Array.isArray(robots) ? [...new Set(robots.map((seen) => seen.robots))] : [robots];
  const report = await analyzeLogs(
    logs.map((log) => ({ name: log.name, open: () => log.stream() })),
    {
      robots,
      robotsSince,
      host,
      roster: rosterWith(policies),
      verifierOf: await verifiersOf(lists),
      reading: { format },
      onProgress,
    },
  );
  return {
    report,
    robotsWarnings: versions.slice(0, 1).flatMap(whatIsUnread),
    newestRobots: { text: versions[0]?.text ?? "", truncated: versions[0]?.truncated ?? false },
    robotsHasRules: versions.some(({ groups }) => groups.length > 0),
  };
}

async function chosenRobots(file: File): Promise<RobotsFile> {
  const robots = parseRobots(await bytesOf(file.slice(0, LIMITS.robotsBytes + 1)));
  const format = wrongFormat(robots);
  // A file that crawlers cannot read allows everything, which must not pass for what its lines intend.
  if (format?.severity === "error") throw new InputError(format);
  return robots;
}

/** The newest first. */
function sightingsOf({ versions }: PastRobots): RobotsSighting[] {
  const sightings = versions.flatMap(({ text, seenAt }) => {
    const robots = parseRobots(text);
    return seenAt.map((at) => ({ robots, at: new Date(at) }));
  });
  return sightings.sort((first, second) => second.at.getTime() - first.at.getTime());
}
