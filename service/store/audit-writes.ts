import { siteOf } from "../../core/base/address.ts";
import { say } from "../../core/base/messages/say.ts";
import type { Message, Report } from "../../core/base/report/schema.ts";
import { siteIdOf } from "../../core/base/site-id.ts";
import { forEachOfFour } from "../../core/crawlers/roster.ts";
import type { Difference } from "../../core/tools/diff/schema.ts";
import type { AuditStatus } from "../../core/tools/sync/schema.ts";
import { Problem } from "../problem.ts";
import { insertFindings } from "./findings.ts";
import { outlineOf } from "./outlines.ts";
import type { PackedAudit } from "./packed-audit.ts";
import { removedAt } from "./removal-log.ts";
import { idFrom } from "./secrets.ts";
import type { AuditFacts } from "./tables.ts";
import { serverIdOf } from "./tokens.ts";
import { announce, nextPosition, type Write } from "./workspace-write.ts";

export type CheckResult = { status: AuditStatus; differences?: Difference[]; problem?: Message };

/**
 * Stores the audit unless the workspace has it. `uploadedBy` is null for the service's own, which needs no check,
 * and has a `problem` where it could not read the terms.
 * `since` is the latest position that the sender knew: a retry must not undo a deletion that came after it.
 */
export async function storeAudit(
  write: Write,
  audit: PackedAudit & { problem?: Message | null },
  uploadedBy: string | null,
  since?: number,
): Promise<{ id: string; isNew: boolean }> {
  const { db, workspaceId } = write;
  const known = await db
    .selectFrom("audits")
    .select("id")
    .where("workspace_id", "=", workspaceId)
    .where("digest", "=", audit.digest)
    .executeTakeFirst();
  if (known) return { id: known.id, isNew: false };

  // Every server's first workspace has the same id, and a browser may send one audit to two servers.
  const id = idFrom(await serverIdOf(db), workspaceId, audit.digest);
  if (since !== undefined && (await removedAt(write, "audit", id)) > since) {
    throw new Problem({ status: 410, said: say("service_deleted_since") });
  }
  const facts = factsOf(audit.report, audit.engine);
  const status: AuditStatus = uploadedBy !== null ? "pending" : audit.problem ? "unreachable" : "verified";
  const place = { workspace_id: workspaceId, position: await nextPosition(write), site: facts.site, status };
  await db
    .insertInto("audits")
    .values({
      ...place,
      id,
      site_id: siteIdOf(facts.url),
      sent_knowing: Math.min(since ?? Infinity, place.position),
      digest: audit.digest,
      uploaded_by: uploadedBy,
      facts: JSON.stringify(facts),
      outline: JSON.stringify(outlineOf(audit.report)),
      problem: audit.problem ? JSON.stringify(audit.problem) : null,
      checked_at: checkedAt(status),
    })
    .execute();
  await db
    .insertInto("audit_contents")
    .values({ audit_id: id, bundle: audit.bundle, report: JSON.stringify(audit.report) })
    .execute();
  await insertFindings(db, { ...place, audit_id: id }, audit.report);
  await announce(write, { kind: "audit", auditId: id });
  return { id, isNew: true };
}

/**
 * Settles a pending audit, or makes a settled one pending again. False where it is already on that side, or gone,
 * so a job that runs twice changes nothing.
 */
export async function setCheckResult(write: Write, id: string, result: CheckResult): Promise<boolean> {
  const { status, differences = [], problem } = result;
  const changed = await write.db
    .updateTable("audits")
    .set({
      status,
      differences: JSON.stringify(differences),
      problem: problem ? JSON.stringify(problem) : null,
      checked_at: checkedAt(status),
    })
    .where("workspace_id", "=", write.workspaceId)
    .where("id", "=", id)
    .where("status", status === "pending" ? "!=" : "=", "pending")
    .returning("id")
    .executeTakeFirst();
  if (!changed) return false;
  await write.db.updateTable("findings").set({ status }).where("audit_id", "=", id).execute();
  await announce(write, { kind: "audit", auditId: id });
  return true;
}

function checkedAt(status: AuditStatus): Date | null {
  return status === "pending" ? null : new Date();
}

function factsOf({ url, auditedAt, crawlers, agents = {}, terms }: Report, engine: string): AuditFacts {
  return {
    url,
    site: siteOf(url),
    auditedAt,
    engine,
    verdicts: forEachOfFour((name) => crawlers[name].verdict),
    agents: Object.fromEntries(Object.entries(agents).map(([name, { verdict }]) => [name, verdict])),
    terms: terms.verdict,
  };
}
