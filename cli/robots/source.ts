import { wrongFormat } from "../../core/audit/lint/format.ts";
import { whyNotRobots } from "../../core/audit/lint/source-code.ts";
import { whatIsUnread } from "../../core/audit/lint/unread.ts";
import { InputError } from "../../core/base/input-error.ts";
import { LIMITS } from "../../core/base/limits.ts";
import { say } from "../../core/base/messages/say.ts";
import { decidesAccess } from "../../core/base/report/robots-state.ts";
import { describeGap, gapAt } from "../../core/evidence/describe.ts";
import { liveSource } from "../../core/evidence/live-source.ts";
import { fetchedRobots, robotsUrlOf } from "../../core/evidence/origin-robots.ts";
import { Recorder } from "../../core/evidence/recorder.ts";
import { followRedirects, requestFor } from "../../core/evidence/redirects.ts";
import type { Send } from "../../core/evidence/send.ts";
import { parseRobots } from "../../core/read/robots/parse.ts";
import type { RobotsFile } from "../../core/read/robots/robots-file.ts";
import { UsageError } from "../exit.ts";
import { readBytes } from "../files.ts";
import type { HeaderOptions } from "../network.ts";
import { addressIn } from "../sources.ts";
import { warn } from "../terminal/output.ts";
import { showStatus } from "../terminal/status.ts";

export type RobotsSource = {
  robots: RobotsFile;
  name: string;
  /** The address that the user gave. Null for a local file. */
  url: string | null;
};

async function fetchRobots(address: string, fetch: Send): Promise<RobotsSource> {
  const name = /robots[^/]*\.txt$/i.test(new URL(address).pathname) ? address : robotsUrlOf(address);
  showStatus(`Fetching ${name}`);
  const recorder = new Recorder(liveSource({ fetch }), name);
  const arrival = await followRedirects(requestFor(name), LIMITS.robotsRedirects, (request) => recorder.ask(request));
  const found = fetchedRobots(name, arrival);
  if (!decidesAccess(found) && arrival.obstacle)
    throw new InputError(describeGap(gapAt(arrival.answer, arrival.obstacle)));
  if (found.state === "missing")
    warn(`${name} answered ${arrival.answer.status}. ${say("reports_robots_missing").message}`);
  return { robots: found.file, name, url: address };
}

/** From a local file, or from the site of any address. */
export async function loadRobots(argument: string, options: HeaderOptions = {}): Promise<RobotsSource> {
  const address = addressIn(argument);
  if (!address) return readRobots(argument);
  // The HTTP client takes 20 MB, which a long log needs.
  const { signedInClientFor } = await import("../network.ts");
  return fetchRobots(address, signedInClientFor(argument, options));
}

async function readRobots(file: string): Promise<RobotsSource> {
  const robots = parseRobots(await readBytes(file));
  const problem = whyNotRobots(robots);
  if (problem) throw new UsageError(`${file}: ${problem.message}`);
  return { robots, name: file, url: null };
}

/** A file that crawlers cannot read allows everything. That answer must not pass for the one that its lines intend. */
export function checkReadable({ robots, name, url }: RobotsSource): void {
  const format = wrongFormat(robots);
  if (format?.severity === "error" && url === null) throw new UsageError(`${name}: ${format.message}`);
  for (const { message } of whatIsUnread(robots)) warn(`${name}: ${message}`);
  if (!format && url === null && robots.groups.length === 0)
    warn(`${name} has no User-agent line, so it allows everything.`);
}

export async function readDraft(file: string): Promise<string> {
  const source = await readRobots(file);
  checkReadable(source);
  return source.robots.text;
}
