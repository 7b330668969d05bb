import type { Bundle } from "../../core/audit/bundle.ts";
import { replay } from "../../core/audit/index.ts";
import type { Report } from "../../core/base/report/schema.ts";
import { liveAuditsOf, loadBundle } from "../storage/audits.ts";
import { db } from "../storage/database.ts";
import { type SiteRecord, siteRecord } from "../storage/sites.ts";
import { type AuditSummary, type StoredReport, summarise } from "../storage/summary.ts";
import { firewallOf, type Probed, refusalsBeside, withRefusals } from "./firewall.ts";
import { siteIdOf } from "./id.ts";
import { type WishesJudged, wishesOn } from "./wishes.ts";

/** All that is known of a site now. The popup, the badge, the side panel and the workspace show this and nothing else. */
export type SiteState = WishesJudged & {
  id: string;
  record: SiteRecord;
  /** The newest audit of the live site, on whichever page. Its report counts the refusals of an earlier firewall check. */
  audit: StoredReport | null;
  firewall: Probed[];
  /** Where the newest audit could not tell: the last one that could. */
  lastKnown: { verdicts?: AuditSummary; terms?: AuditSummary };
};

/** An audit that the database does not hold, as in a private window. */
export type Unsaved = { id: string } & Bundle;

export async function siteState(url: string, unsaved?: Unsaved): Promise<SiteState> {
  const id = siteIdOf(url);
  const [record, saved] = await Promise.all([siteRecord(id), liveAuditsOf(id)]);
  const audits = unsaved ? [summarise(unsaved), ...saved] : saved;
  const firewall = await firewallOf(audits, unsaved);
  const newest = unsaved ?? (audits[0] && (await db.reports.get(audits[0].id)));
  const audit = newest ? await behindFirewall(newest, firewall, unsaved) : null;
  const lastThat = (tells: (summary: AuditSummary) => boolean): AuditSummary | undefined =>
    audits.every((summary, index) => index > 0 || tells(summary)) ? undefined : audits.find(tells);
  const lastKnown = {
    verdicts: lastThat(({ verdicts }) =>
      Object.values(verdicts).some((one) => one !== "unknown" && one !== "deferred"),
    ),
    terms: lastThat(({ terms }) => terms !== "unreadable"),
  };
  return { id, record, audit, firewall, lastKnown, ...wishesOn(record.wishes, audit) };
}

/** The badge asks at every change of tab, and a replay parses the pages again. */
let lastReplay: { key: string; report: Promise<Report | undefined> } | undefined;

async function behindFirewall(audit: StoredReport, firewall: Probed[], unsaved?: Bundle): Promise<StoredReport> {
  const { id, engine, input, report } = audit;
  const refusals = refusalsBeside(id, firewall);
  if (refusals.length === 0) return { id, engine, input, report };

  async function judged(): Promise<Report | undefined> {
    const bundle = unsaved ?? (await loadBundle(id));
    const evidence = bundle && (await withRefusals(bundle, refusals));
    return evidence && (await replay(evidence.input, evidence.har)).report;
  }
  const key = JSON.stringify([id, refusals.map(({ name, auditId }) => [name, auditId])]);
  if (lastReplay?.key !== key) lastReplay = { key, report: judged() };
  return { id, engine, input, report: (await lastReplay.report) ?? report };
}
