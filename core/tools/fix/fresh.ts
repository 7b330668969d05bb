// A fix patches robots.txt as it is now, though the rest of the evidence may be older.
import { replay } from "../../audit/index.ts";
import type { Report } from "../../base/report/schema.ts";
import { createEvidence } from "../../evidence/evidence.ts";
import { toHar } from "../../evidence/har/har.ts";
import type { Har } from "../../evidence/har/schema.ts";
import { type LiveOptions, liveSource } from "../../evidence/live-source.ts";
import { reportRobots } from "../../evidence/origin-robots.ts";
import { Recorder } from "../../evidence/recorder.ts";
import type { Audited } from "./base.ts";

/** `har` holds the file's whole bytes and each redirect to it. All of it is JSON. */
export type FreshRobots = { robots: Report["robots"]; har: Har };

/** Fetches the robots.txt of this address's origin, and nothing else. */
export async function recordRobots(url: string, options: LiveOptions = {}): Promise<FreshRobots> {
  const recorder = new Recorder(liveSource(options), url);
  const robots = await createEvidence(recorder).robotsFor(url);
  return { robots: reportRobots(robots), har: toHar(recorder.exchanges) };
}

/** The audit as it would be with the fresh file, whatever came in its place. It keeps its pages' date. */
export async function withFreshRobots(
  { input: { robotsTxt: _draft, ...input }, har: { log } }: Pick<Audited, "input" | "har">,
  fresh: Pick<FreshRobots, "har">,
): Promise<Audited> {
  const date = log.entries[0]?.startedDateTime;
  const added = fresh.har.log.entries.map((entry) => ({ ...entry, startedDateTime: date ?? entry.startedDateTime }));
  // A replay takes the first answer that fits.
  const har = { log: { ...log, entries: [...added, ...log.entries] } };
  return { input, har, report: (await replay(input, har)).report };
}
