import type { Bundle } from "../../core/audit/bundle.ts";
import { probedNames } from "../../core/audit/input.ts";
import { LIMITS } from "../../core/base/limits.ts";
import type { Finding } from "../../core/base/report/schema.ts";
import { probeUserAgent } from "../../core/crawlers/policy/crawler.ts";
import { rosterWith } from "../../core/crawlers/roster.ts";
import { posesAs } from "../../core/evidence/har/har.ts";
import { db } from "../storage/database.ts";
import { type AuditSummary, type ProbeResult, probesIn, type StoredReport } from "../storage/summary.ts";

/** How the server met one crawler's name, and in which audit. There is no finding where the request was not sent. */
export type Probed = { name: string; result: ProbeResult; checkedAt: string; auditId: string; finding: Finding | null };

export type Evidence = Pick<Bundle, "input" | "har">;

/**
 * Each crawler's newest check, newest first. One that gave no clear answer, as while the site was down, does not
 * end the one before it, so a crawler can have two.
 */
export async function firewallOf(newestFirst: AuditSummary[], unsaved?: StoredReport): Promise<Probed[]> {
  const checks: Probed[] = [];
  for (const { id, auditedAt, probed } of newestFirst) {
    const news = Object.entries(probed).filter(([name, result]) =>
      checks.every((later) => later.name !== name || (later.result === "unclear" && result !== "unclear")),
    );
    const stored = news.length > 0 && (unsaved?.id === id ? unsaved : await db.reports.get(id));
    if (!stored) continue;
    const probes = probesIn(stored.report);
    for (const [name, result] of news) {
      const finding = probes.find((probe) => probe.name === name)?.finding ?? null;
      checks.push({ name, result, checkedAt: auditedAt, auditId: id, finding });
    }
  }
  return checks;
}

/** An audit's evidence with the answers of earlier refusals in front, so that a replay judges the two together. */
export async function withRefusals({ input, har }: Evidence, refusals: Probed[]): Promise<Evidence> {
  if (refusals.length === 0) return { input, har };
  const { log } = har;
  const roster = rosterWith(input.policies);
  const ids = [...new Set(refusals.map(({ auditId }) => auditId))];
  const saved = await db.evidence.bulkGet(ids);
  const answers = refusals.flatMap(({ name, auditId }) => {
    const crawler = roster.named(name);
    const entries = saved[ids.indexOf(auditId)]?.har.log.entries ?? [];
    return crawler ? entries.filter((entry) => posesAs(entry, probeUserAgent(crawler))) : [];
  });
  const names = new Set([...refusals.map(({ name }) => name), ...probedNames(input)]);
  // Several checks can name more crawlers than one audit takes. The roster has the four first.
  const probe = roster.all.flatMap(({ name }) => (names.has(name) ? name : [])).slice(0, LIMITS.auditRequests);
  return { input: { ...input, probe }, har: { log: { ...log, entries: [...answers, ...log.entries] } } };
}
