import type { Change, ChangePage } from "../../core/tools/sync/schema.ts";
import { findAudits } from "./audit-queries.ts";
import { decisionsOf } from "./decisions.ts";
import { removalsBetween } from "./removal-log.ts";
import type { Database } from "./tables.ts";

/** The feed stores what changed, and audits and decisions are read as they are now: once a page is enough. */
export async function changesSince(
  db: Database,
  workspaceId: string,
  { cursor, seen, limit }: { cursor: string; seen: string[]; limit: number },
): Promise<ChangePage> {
  const found = await db
    .selectFrom("changes")
    .selectAll()
    .where("workspace_id", "=", workspaceId)
    .where("position", ">", Number(cursor))
    .orderBy("position")
    .limit(limit + 1)
    .execute();
  const page = found.slice(0, limit);
  const end = Number(page.at(-1)?.position ?? cursor);
  const keyOf = (row: (typeof page)[number]): string =>
    row.kind === "site-changed" ? String(row.position) : `${row.kind} ${row.audit_id} ${row.site_id}`;
  const rows = [...new Map(page.map((row) => [keyOf(row), row])).values()];

  const auditIds = rows.flatMap(({ audit_id }) => audit_id ?? []);
  const audits = new Map((await findAudits(db, workspaceId, auditIds)).map((audit) => [audit.id, audit]));
  const siteIds = new Set(rows.flatMap(({ site_id }) => site_id ?? []));
  const decisions = await Promise.all([...siteIds].map((siteId) => decisionsOf(db, workspaceId, siteId)));

  // An audit that was deleted a moment ago gives nothing here, and nor does the deletion of one that was sent again.
  const changes = rows.flatMap(({ kind, audit_id: auditId, site_id, site_change }): Change[] => {
    if (!auditId) return [];
    const audit = audits.get(auditId);
    const reviews = decisions.find(({ siteId }) => siteId === site_id)?.reviews;
    if (kind === "audit") return audit ? [{ kind, audit }] : [];
    if (kind === "reviews") return audit && reviews ? [{ kind, auditId, reviews }] : [];
    if (kind === "audit-deleted") return audit ? [] : [{ kind, auditId }];
    return site_change ? [site_change] : [];
  });
  return {
    changes,
    cursor: String(end),
    more: found.length > limit,
    decisions,
    removals: await removalsBetween(db, workspaceId, Number(cursor), end),
    ...((await hasLost(db, workspaceId, [cursor, ...seen])) && { restored: true }),
  };
}

async function hasLost(db: Database, workspaceId: string, known: string[]): Promise<boolean> {
  const positions = [...new Set(known.map(Number))].filter((position) => position > 0);
  if (positions.length === 0) return false;
  const kept = await db
    .selectFrom("changes")
    .select("position")
    .where("workspace_id", "=", workspaceId)
    .where("position", "in", positions)
    .execute();
  return kept.length < positions.length;
}
