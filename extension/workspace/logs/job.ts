import { pastSizeLimit, wrongFormat } from "../../../core/audit/lint/format.ts";
import { InputError } from "../../../core/base/input-error.ts";
import { LIMITS } from "../../../core/base/limits.ts";
import { say } from "../../../core/base/messages/say.ts";
import type { Message } from "../../../core/base/report/schema.ts";
import { parseRobots } from "../../../core/read/robots/parse.ts";
import { analyzeLogs } from "../../../core/tools/logs/analyze.ts";
import type { LogReport } from "../../../core/tools/logs/log-report.ts";
import { APPLEBOT_RANGES_URL, type Verifier, verifierFromRanges } from "../../../core/tools/logs/verifiers.ts";
import { bytesOf } from "../../bytes-of.ts";
import type { JobControls } from "../worker/protocol.ts";

/** Apple's list is a few kilobytes. A file past this size is something else, such as the log. */
const LARGEST_RANGES_BYTES = 1_000_000;

export type LogJob = {
  log: File;
  /** A chosen file, or the one that an audit saw. */
  robots: File | { url: string; text: string };
  ranges?: File;
  host?: string;
  robotsSince?: Date;
};

export type LogResult = { report: LogReport; robotsWarnings: Message[]; robotsHasRules: boolean };

/** For the worker. Its progress is the bytes read, told at most once for each hundredth of the log. */
export async function checkLog(job: LogJob, controls: JobControls): Promise<LogResult> {
  const { log, robots: source, ranges, host, robotsSince } = job;
  let told = 0;
  const onProgress = (bytes: number): void => {
    if (bytes - told < log.size / 100) return;
    told = bytes;
    controls.onProgress?.(bytes);
  };
  const isChosen = source instanceof File;
  const robots = parseRobots(isChosen ? await bytesOf(source.slice(0, LIMITS.robotsBytes + 1)) : source.text);
  const format = wrongFormat(robots);
  // A file that crawlers cannot read allows everything, which must not pass for what its lines intend.
  if (isChosen && format?.severity === "error") throw new InputError(format);
  const verifier = ranges && (await verifierFrom(ranges));
  return {
    report: await analyzeLogs([{ name: log.name, open: () => log.stream() }], {
      robots,
      robotsSince,
      host,
      verifierOf: ({ name }) => (name === "Applebot" ? verifier : undefined),
      onProgress,
    }),
    robotsWarnings: format ? [format] : pastSizeLimit(robots),
    robotsHasRules: robots.groups.length > 0,
  };
}

async function verifierFrom(ranges: File): Promise<Verifier> {
  if (ranges.size > LARGEST_RANGES_BYTES) throw new InputError(say("logs_bad_ranges", { url: APPLEBOT_RANGES_URL }));
  return verifierFromRanges(await ranges.text());
}
