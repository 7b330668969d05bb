import { Dexie, type Table } from "dexie";
import type { StoredEvidence } from "./audits.ts";
import type { TermsCheck } from "./checks.ts";
import type { Draft } from "./drafts.ts";
import type { MatrixSetup } from "./matrices.ts";
import type { StoredPolicy } from "./policies.ts";
import type { QueuedSite } from "./queue.ts";
import type { StoredReview, StoredWithdrawal } from "./reviews.ts";
import type { SiteRecord } from "./sites.ts";
import { type AuditSummary, type StoredReport, summarise } from "./summary.ts";
import type * as sync from "./sync.ts";
import { upgradeOutbox } from "./upgrade-outbox.ts";

class Database extends Dexie {
  declare sites: Table<SiteRecord, string>;
  declare audits: Table<AuditSummary, string>;
  declare reports: Table<StoredReport, string>;
  declare evidence: Table<StoredEvidence, string>;
  declare drafts: Table<Draft, string>;
  declare matrices: Table<MatrixSetup, string>;
  declare reviews: Table<StoredReview, string>;
  declare checks: Table<TermsCheck, string>;
  declare queue: Table<QueuedSite, string>;
  declare outbox: Table<sync.OutboxEntry, string>;
  declare syncedAudits: Table<sync.SyncedAudit, string>;
  declare siteChanges: Table<sync.StoredSiteChange, string>;
  declare feedPositions: Table<sync.FeedPosition, string>;
  declare policies: Table<StoredPolicy, string>;
  declare withdrawals: Table<StoredWithdrawal, string>;
  declare siteDecisions: Table<sync.StoredDecisions, [string, string]>;
  declare links: Table<sync.StoredLink, [string, string]>;
  declare watches: Table<sync.StoredWatch, [string, string]>;
  declare removals: Table<sync.StoredRemoval, [string, string]>;
  declare connections: Table<sync.ConnectionState, string>;

  constructor() {
    super("wouldread");
    // A released version never changes: add the next one, with an upgrade.
    this.version(1).stores({
      audits: "id, auditedAt, site, [site+auditedAt], [origin+auditedAt], [url+auditedAt]",
      reports: "id",
      evidence: "id",
      drafts: "id, robotsUrl",
      matrices: "robotsUrl",
      reviews: "id, site, [site+key], &slot",
      checks: "id, site",
      queue: "url, position, status, [status+position]",
      outbox: "auditId, workspaceId",
      syncedAudits: "id, workspaceId, auditId, [auditId+workspaceId], [workspaceId+status]",
      siteChanges: "auditId, workspaceId",
      feedPositions: "workspaceId",
    });
    this.version(2).stores({ policies: "id" });
    this.version(3).stores({ sites: "id", audits: "id, auditedAt, site, siteId, [url+auditedAt]" });
    this.version(4)
      .stores({
        withdrawals: "slot",
        siteDecisions: "[workspaceId+siteId], workspaceId, site",
        links: "[workspaceId+id], workspaceId, [workspaceId+siteId]",
        watches: "[workspaceId+id], workspaceId, [workspaceId+siteId]",
        removals: "[workspaceId+id], workspaceId",
        connections: "workspaceId",
      })
      .upgrade(upgradeOutbox);
    // Not an upgrade: a restore, or an old background that still runs, can bring such rows later.
    this.on("ready", (opened) => summariseAnew(opened), true);
  }
}

/** Read it directly, and write to it through `store`. */
export const db = new Database();

/** Gives each audit that an earlier release summarised the fields of today. */
export async function summariseAnew(database: Dexie): Promise<void> {
  const [audits, reports] = [database.table<AuditSummary>("audits"), database.table<StoredReport>("reports")];
  const current = audits.where("siteId").above("");
  if ((await current.count()) === (await audits.count())) return;
  await database.transaction("rw", audits, reports, async () => {
    for (const id of await audits.filter(({ siteId }) => !siteId).primaryKeys()) {
      const stored = await reports.get(id);
      if (stored) await audits.put(summarise(stored));
    }
  });
}
