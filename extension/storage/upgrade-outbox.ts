import type { Transaction } from "dexie";
import type { AuditSummary } from "./summary.ts";
import type { OutboxEntry, SyncedAudit } from "./sync.ts";

/**
 * Up to version 3, an entry did not say what its preview showed. Reviews of an audit that the server lacks can be
 * either a whole audit, or only the reviews of one that was deleted there, so those get no kind.
 */
export async function upgradeOutbox(transaction: Transaction): Promise<void> {
  const outbox = transaction.table<OutboxEntry>("outbox");
  for (const entry of await outbox.toArray()) {
    const { auditId, workspaceId, reviews } = entry;
    const synced = await transaction.table<SyncedAudit>("syncedAudits").get({ auditId, workspaceId });
    const url = (synced ?? (await transaction.table<AuditSummary>("audits").get(auditId)))?.url;
    const kind = reviews.length === 0 ? "audit" : synced && "decisions";
    await outbox.put({ ...entry, kind, url, since: "0", withdrawn: [] });
  }
}
