import { siteIdOf } from "../../core/base/site-id.ts";
import type { AuditSummary } from "../../core/tools/sync/schema.ts";
import type { Context } from "../context.ts";
import { notFound } from "../problem.ts";
import { findAudit } from "../store/audit-queries.ts";
import { setCheckResult, storeAudit } from "../store/audit-writes.ts";
import { decide } from "../store/decisions.ts";
import type { Queue } from "../store/queue.ts";
import type { Caller } from "../store/tokens.ts";
import { type Write, writeTo } from "../store/workspace-write.ts";
import type { Accepted } from "./examine.ts";

/** The audit, its reviews and its queued re-check commit together. A repeat only merges its reviews. */
export function receive(
  { db, queue }: Context,
  { workspace, token }: Caller,
  { audit, reviews }: Accepted,
  since?: string,
): Promise<{ summary: AuditSummary; isNew: boolean }> {
  return writeTo(db, workspace.id, async (write) => {
    const { id, isNew } = await storeAudit(write, audit, token.name, since ? Number(since) : undefined);
    const place = { siteId: siteIdOf(audit.report.url), auditId: id };
    if (reviews.length > 0) await decide(write, place, token.name, { reviews, withdrawn: [] });
    if (isNew) await queueRecheck(queue, write, id);
    return { summary: await summaryOf(write, id), isNew };
  });
}

/** Makes a settled audit pending again. One that is pending already has its job. */
export function checkAgain({ db, queue }: Context, workspaceId: string, id: string): Promise<AuditSummary> {
  return writeTo(db, workspaceId, async (write) => {
    if (await setCheckResult(write, id, { status: "pending" })) await queueRecheck(queue, write, id);
    return summaryOf(write, id);
  });
}

function queueRecheck(queue: Queue, { db, workspaceId }: Write, id: string): Promise<void> {
  return queue.add(db, { kind: "recheck", workspaceId, subject: id, attempt: 0 });
}

async function summaryOf({ db, workspaceId }: Write, id: string): Promise<AuditSummary> {
  const summary = await findAudit(db, workspaceId, id);
  if (!summary) throw notFound();
  return summary;
}
