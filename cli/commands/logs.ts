import { stat } from "node:fs/promises";
import { type Command, InvalidArgumentError, Option } from "commander";
import { readTime } from "../../core/read/logs/time.ts";
import { analyzeLogs } from "../../core/tools/logs/analyze.ts";
import {
  APPLEBOT_RANGES_URL,
  type Verifier,
  verifierFromDns,
  verifierFromRanges,
} from "../../core/tools/logs/verifiers.ts";
import { dnsResolver } from "../dns.ts";
import { readPieces, readText } from "../files.ts";
import { collectGarbageEarly } from "../memory.ts";
import { checkReadable, loadRobots } from "../robots/source.ts";
import { printAll, printJson, warn } from "../terminal/output.ts";
import { progressBar, showStatus } from "../terminal/status.ts";
import { logLines } from "../views/log.ts";

type Options = {
  robots: string;
  robotsSince?: Date;
  host?: string;
  applebotRanges?: string;
  verifyDns?: boolean;
  json?: boolean;
};

function moment(typed: string): Date {
  const seconds = readTime(typed) ?? readTime(`${typed}:00`) ?? readTime(`${typed}T00:00:00`);
  if (seconds === null) throw new InvalidArgumentError("Write it as 2026-11-03, or as 2026-11-03T14:30:00+01:00.");
  return new Date(seconds * 1000);
}

async function verifierFor({ applebotRanges, verifyDns }: Options): Promise<Verifier | undefined> {
  if (applebotRanges !== undefined) return verifierFromRanges(await readText(applebotRanges));
  return verifyDns ? verifierFromDns(dnsResolver()) : undefined;
}

async function checkLog(file: string, options: Options): Promise<void> {
  collectGarbageEarly();
  const source = await loadRobots(options.robots);
  checkReadable(source);
  const verifier = await verifierFor(options);
  const size = (await stat(file).catch(() => null))?.size;
  const report = await analyzeLogs([{ name: file, open: () => readPieces(file) }], {
    robots: source.robots,
    robotsSince: options.robotsSince,
    host: options.host ?? source.url ?? undefined,
    verifierOf: ({ name }) => (name === "Applebot" ? verifier : undefined),
    onProgress: (bytes) => showStatus(`${size ? progressBar(bytes, size) : "Read"} ${Math.round(bytes / 1e6)} MB`),
  });
  const unjudged = report.notes.find(({ key }) => key === "logs_note_several_hosts");
  if (unjudged) warn("The log holds several hosts, so nothing is judged by robots.txt. Name one with --host.");
  return options.json ? printJson(report) : printAll(logLines(report));
}

export function define(command: Command): void {
  command
    .argument("<file>", "an access log in the combined format or as JSON lines, gzip too; - is standard input")
    .requiredOption("--robots <file|site>", "the robots.txt to judge the requests by")
    .option("--robots-since <time>", "when that file went live", moment)
    .option("--host <name>", "the file's host, for a log that holds several")
    .option("--applebot-ranges <file>", `tell Applebot from impostors by a copy of ${APPLEBOT_RANGES_URL}`)
    .addOption(new Option("--verify-dns", "tell them apart by reverse and forward DNS").conflicts("applebotRanges"))
    .option("--json", "print the result as JSON")
    .addHelpText("after", "\nExample:\n  wouldread logs access.log.gz --robots robots.txt")
    .action(checkLog);
}
