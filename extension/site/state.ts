import type { Bundle } from "../../core/audit/bundle.ts";
import { siteIdOf } from "../../core/base/site-id.ts";
import { liveAuditsOf, loadBundle } from "../storage/audits.ts";
import { db } from "../storage/database.ts";
import { type SiteRecord, siteRecord } from "../storage/sites.ts";
import { type AuditSummary, type StoredReport, summarise } from "../storage/summary.ts";
import { type Evidence, firewallOf, type Probed, withRefusals } from "./firewall.ts";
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

/** The state by the newest audit as it was made. Where `refusalsIn` it has any, the background gives the whole one. */
export async function savedState(url: string, unsaved?: Unsaved): Promise<SiteState> {
  const id = siteIdOf(url);
  const [record, saved] = await Promise.all([siteRecord(id), liveAuditsOf(id)]);
  const audits = unsaved ? [summarise(unsaved), ...saved] : saved;
  const firewall = await firewallOf(audits, unsaved);
  const newest = unsaved ?? (audits[0] && (await db.reports.get(audits[0].id)));
  const audit = newest ? { id: newest.id, engine: newest.engine, input: newest.input, report: newest.report } : null;
  const lastThat = (tells: (summary: AuditSummary) => boolean): AuditSummary | undefined => {
    const last = audits.find(tells);
    return last === audits[0] ? undefined : last;
  };
  const lastKnown = {
    verdicts: lastThat(({ verdicts }) =>
      Object.values(verdicts).some((one) => one !== "unknown" && one !== "deferred"),
    ),
    terms: lastThat(({ terms }) => terms !== "unreadable"),
  };
  return { id, record, audit, firewall, lastKnown, ...wishesOn(record.wishes, audit) };
}

/** The firewall's refusals that still stand, and that the newest audit did not meet itself. */
export function refusalsIn({ audit, firewall }: SiteState): Probed[] {
  return firewall.filter(({ result, auditId }) => result === "refused" && auditId !== audit?.id);
}

/** The newest audit's evidence, with that of those refusals. */
export async function evidenceOf(site: SiteState, unsaved?: Unsaved): Promise<Evidence | undefined> {
  const bundle = site.audit && (unsaved ?? (await loadBundle(site.audit.id)));
  return bundle ? withRefusals(bundle, refusalsIn(site)) : undefined;
}
