// What the front page needs of a report, kept beside the audit so that a list loads no report.
import type { Report } from "../../core/base/report/schema.ts";
import { USES } from "../../core/base/report/vocabulary.ts";
import { caveatsOf } from "../../core/tools/export/html/site.ts";
import { termsLabel } from "../../core/tools/export/labels.ts";
import type { AuditSummary } from "../../core/tools/sync/schema.ts";
import { findAudits } from "./audit-queries.ts";
import type { Database, Outline } from "./tables.ts";

export type OutlinedAudit = AuditSummary & { outline: Outline };

export function outlineOf(report: Report): Outline {
  const { rights, terms } = report;
  const stances = rights && (Object.fromEntries(USES.map((use) => [use, rights[use].stance])) as Outline["stances"]);
  return { terms: termsLabel(terms), stances, caveats: caveatsOf({ report }) };
}

/** An earlier release stored none, so it is made when it is first needed. */
async function fillOutline(db: Database, id: string): Promise<Outline | undefined> {
  const row = await db.selectFrom("audit_contents").select("report").where("audit_id", "=", id).executeTakeFirst();
  if (!row) return undefined;
  const outline = outlineOf(row.report);
  await db
    .updateTable("audits")
    .set({ outline: JSON.stringify(outline) })
    .where("id", "=", id)
    .execute();
  return outline;
}

export async function findOutlined(db: Database, workspaceId: string, ids: string[]): Promise<OutlinedAudit[]> {
  if (ids.length === 0) return [];
  const rows = await db.selectFrom("audits").select(["id", "outline"]).where("id", "in", ids).execute();
  const outlined: OutlinedAudit[] = [];
  for (const audit of await findAudits(db, workspaceId, ids)) {
    const outline = rows.find(({ id }) => id === audit.id)?.outline ?? (await fillOutline(db, audit.id));
    if (outline) outlined.push({ ...audit, outline });
  }
  return outlined;
}
