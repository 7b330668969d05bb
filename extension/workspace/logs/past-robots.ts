import { decidesAccess } from "../../../core/base/report/robots-state.ts";
import { siteIdOf } from "../../../core/base/site-id.ts";
import { liveAuditsOf } from "../../storage/audits.ts";
import { db } from "../../storage/database.ts";
import type { StoredReport } from "../../storage/summary.ts";

/** A site's robots.txt as its audits found it: each text once, with the times at which it was seen. */
export type PastRobots = { url: string; versions: { text: string; seenAt: string[] }[] };

/** From the live audits of the site of `shown`, which may be unsaved. Undefined where none of them got an answer. */
export async function pastRobots(shown: StoredReport): Promise<PastRobots | undefined> {
  const times = new Map<string, string[]>();
  const note = ({ report: { robots, auditedAt } }: StoredReport): void => {
    if (decidesAccess(robots)) times.set(robots.text, [...(times.get(robots.text) ?? []), auditedAt]);
  };
  if (shown.input.robotsTxt === undefined) note(shown);
  for (const { id } of await liveAuditsOf(siteIdOf(shown.input.url))) {
    // One report at a time, and none of the evidence, which can be megabytes.
    const stored = id === shown.id ? undefined : await db.reports.get(id);
    if (stored) note(stored);
  }
  const versions = [...times].map(([text, seenAt]) => ({ text, seenAt }));
  return versions.length > 0 ? { url: shown.report.robots.url, versions } : undefined;
}
