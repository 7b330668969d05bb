import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import type { Report } from "../../core/base/report/schema.ts";
import { splitDifferences } from "../../core/tools/diff/schema.ts";
import type { AuditDetail, AuditPage, AuditStatus, AuditSummary } from "../../core/tools/sync/schema.ts";
import { reviewsOf } from "./decisions.ts";
import { IS_LIVE } from "./links.ts";
import type { Database, Tables } from "./tables.ts";

export type AuditFilter = { site?: string; status?: AuditStatus; cursor?: string; limit: number };

type Condition = (eb: ExpressionBuilder<Tables, "audits">) => Expression<SqlBool>;
type Placed = { position: string; summary: AuditSummary };

/** Newest first. */
async function selectAudits(db: Database, workspaceId: string, where: Condition, limit: number): Promise<Placed[]> {
  const rows = await db
    .selectFrom("audits")
    .selectAll()
    .select((eb) =>
      eb
        .exists(
          eb
            .selectFrom("shares")
            .innerJoin("audits as shown", "shown.id", "audit_id")
            .select("hash")
            .whereRef("shown.workspace_id", "=", "audits.workspace_id")
            .whereRef("shown.site_id", "=", "audits.site_id")
            .where(IS_LIVE),
        )
        .as("shared"),
    )
    .where("workspace_id", "=", workspaceId)
    .where(where)
    .orderBy("position", "desc")
    .limit(limit)
    .execute();
  return rows.map((row) => ({
    position: String(row.position),
    summary: {
      id: row.id,
      status: row.status,
      ...row.facts,
      uploadedBy: row.uploaded_by,
      receivedAt: row.received_at.toISOString(),
      checkedAt: row.checked_at?.toISOString() ?? null,
      ...splitDifferences(row.differences),
      problem: row.problem,
      shared: Boolean(row.shared),
    },
  }));
}

export async function findAudits(db: Database, workspaceId: string, ids: string[]): Promise<AuditSummary[]> {
  if (ids.length === 0) return [];
  const found = await selectAudits(db, workspaceId, (eb) => eb("id", "in", ids), ids.length);
  return found.map(({ summary }) => summary);
}

export async function findAudit(db: Database, workspaceId: string, id: string): Promise<AuditSummary | undefined> {
  return (await findAudits(db, workspaceId, [id]))[0];
}

export async function listAudits(db: Database, workspaceId: string, filter: AuditFilter): Promise<AuditPage> {
  const { site, status, cursor, limit } = filter;
  const where: Condition = (eb) =>
    eb.and([eb.and({ site, status }), ...(cursor ? [eb("position", "<", Number(cursor))] : [])]);
  const found = await selectAudits(db, workspaceId, where, limit + 1);
  const page = found.slice(0, limit);
  return {
    audits: page.map(({ summary }) => summary),
    cursor: found.length > limit ? (page.at(-1)?.position ?? null) : null,
  };
}

export async function findDetail(db: Database, workspaceId: string, id: string): Promise<AuditDetail | undefined> {
  const summary = await findAudit(db, workspaceId, id);
  if (!summary) return undefined;
  const contents = await db.selectFrom("audit_contents").select("report").where("audit_id", "=", id).executeTakeFirst();
  const reviews = (await reviewsOf(db, workspaceId, [id])).get(id) ?? [];
  return contents && { ...summary, report: contents.report, reviews };
}

/** The packed bundle, and the service's own analysis of it. */
export function findEvidence(
  db: Database,
  workspaceId: string,
  id: string,
): Promise<{ bundle: Uint8Array; report: Report } | undefined> {
  return db
    .selectFrom("audits")
    .innerJoin("audit_contents", "audit_id", "id")
    .select(["bundle", "report"])
    .where("workspace_id", "=", workspaceId)
    .where("id", "=", id)
    .executeTakeFirst();
}
