import { Dexie, type Table } from "dexie";
import type { StoredEvidence } from "./audits.ts";
import type { TermsCheck } from "./checks.ts";
import type { Draft } from "./drafts.ts";
import type { MatrixSetup } from "./matrices.ts";
import type { StoredPolicy } from "./policies.ts";
import type { QueuedSite } from "./queue.ts";
import type { StoredReview } from "./reviews.ts";
import type { SiteRecord } from "./sites.ts";
import { type AuditSummary, type StoredReport, summarise } from "./summary.ts";
import type { FeedPosition, OutboxEntry, StoredSiteChange, SyncedAudit } from "./sync.ts";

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
  declare outbox: Table<OutboxEntry, string>;
  declare syncedAudits: Table<SyncedAudit, string>;
  declare siteChanges: Table<StoredSiteChange, string>;
  declare feedPositions: Table<FeedPosition, string>;
  declare policies: Table<StoredPolicy, string>;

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
    this.version(3)
      .stores({ sites: "id", audits: "id, auditedAt, site, siteId, [url+auditedAt]" })
      .upgrade(async (transaction) => {
        const summaries: AuditSummary[] = [];
        await transaction.table<StoredReport>("reports").each((stored) => summaries.push(summarise(stored)));
        await transaction.table("audits").bulkPut(summaries);
      });
  }
}

/** Read it directly, and write to it through `store`. */
export const db = new Database();
