import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../../core/base/input-error.ts";
import { rosterWith } from "../../core/crawlers/roster.ts";
import { readTime } from "../../core/read/logs/time.ts";
import { analyzeLogs } from "../../core/tools/logs/analyze.ts";
import { type FormatOptions, formatAmong } from "../audit/formats.ts";
import { UsageError } from "../exit.ts";
import { defineEnforcing, type EnforceFlags, enforcedLog } from "../logs/enforce.ts";
import { logFiles } from "../logs/files.ts";
import { deliver, formattedLog, LOG_FORMATS } from "../logs/output.ts";
import { addVerifyOptions, rangeFiles, type VerifyOptions, verifiersFor } from "../logs/verify.ts";
import { collectGarbageEarly } from "../memory.ts";
import { refuseOverwriting } from "../overwriting.ts";
import { ownPolicies, type PolicyOptions, policyOption } from "../policies.ts";
import { checkReadable, loadRobots } from "../robots/source.ts";
import { warn } from "../terminal/output.ts";
import { progressBar, showStatus } from "../terminal/status.ts";

type Options = EnforceFlags &
  FormatOptions &
  PolicyOptions &
  VerifyOptions & {
    logFormat?: string;
    robots: string;
    robotsSince?: Date;
    host?: string;
  };

const FORMAT_EXAMPLE = `'$time_iso8601 $status "$request" "$http_user_agent"'`;

const EXAMPLES = `
Examples:
  wouldread logs access.log* --robots robots.txt
  wouldread logs access.log --robots shop.example --robots-since 2026-11-03 --output crawlers.html`;

function moment(typed: string): Date {
  const seconds = readTime(typed) ?? readTime(`${typed}:00`) ?? readTime(`${typed}T00:00:00`);
  if (seconds === null) throw new InvalidArgumentError("Write it as 2026-11-03, or as 2026-11-03T14:30:00+01:00.");
  return new Date(seconds * 1000);
}

function withHint(error: unknown): never {
  if (!(error instanceof InputError) || error.said.key !== "logs_unknown_format") throw error;
  throw new UsageError(error.message, `Give the server's format string with --log-format, as in ${FORMAT_EXAMPLE}`);
}

async function checkLogs(paths: string[], options: Options): Promise<void> {
  collectGarbageEarly();
  const format = formatAmong(LOG_FORMATS, options);
  const inputs = [...paths, options.robots, ...(options.policy ?? []), ...rangeFiles(options)];
  await refuseOverwriting("--output", options.output, inputs);
  const { files, size } = await logFiles(paths);
  const roster = rosterWith(await ownPolicies(options));
  const source = await loadRobots(options.robots);
  checkReadable(source);
  const verifierOf = await verifiersFor(options, roster);
  const host = options.host ?? source.url ?? undefined;
  await deliver(async () => {
    const report = await analyzeLogs(files, {
      robots: source.robots,
      robotsSince: options.robotsSince,
      host,
      roster,
      reading: { format: options.logFormat },
      verifierOf,
      onProgress: (bytes) => showStatus(`${size ? progressBar(bytes, size) : "Read"} ${Math.round(bytes / 1e6)} MB`),
    }).catch(withHint);
    if (report.hosts) warn("The log holds several hosts, so nothing is judged by robots.txt. Name one with --host.");
    return (
      enforcedLog(report, options, { robots: source.robots, host, roster }) ??
      formattedLog(report, format, { ...options, robots: source.name })
    );
  }, options.output);
}

export function define(command: Command): void {
  command
    .argument("<files...>", "access logs in any order, gzip too; - is standard input")
    .requiredOption("--robots <file|site>", "the robots.txt to judge the requests by")
    .option("--robots-since <time>", "when that file went live", moment)
    .option("--host <name>", "the file's host, for a log that holds several")
    .option("--log-format <format>", "an nginx log_format or Apache LogFormat, for a log that is not recognised")
    .addOption(policyOption());
  addVerifyOptions(command)
    .option("--full", "show every crawler's details, and every bot")
    .addOption(new Option("--json", "print the result as JSON").conflicts("format"))
    .addOption(new Option("--format <format>", "the format of the output").choices(LOG_FORMATS))
    .option("-o, --output <file>", "write to a file, in the format of its ending")
    .addHelpText("after", EXAMPLES)
    .action(checkLogs);
  defineEnforcing(command);
}
