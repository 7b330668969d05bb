import { sql } from "kysely";
import type { SiteChange } from "../../core/tools/sync/schema.ts";
import type { Database } from "./tables.ts";

/** A transaction that holds its workspace's lock. */
export type Write = { db: Database; workspaceId: string };

/**
 * A workspace's writes take turns, from this lock to their commit. So positions in the change feed become visible in
 * order, and a reader's cursor never passes one that is still to come.
 */
export function writeTo<Result>(
  db: Database,
  workspaceId: string,
  change: (write: Write) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    await transaction.selectFrom("workspaces").select("id").where("id", "=", workspaceId).forNoKeyUpdate().execute();
    return change({ db: transaction, workspaceId });
  });
}

/** Positions keep up with the clock, so that a restored backup never reuses one that a client has already passed. */
export async function nextPosition({ db, workspaceId }: Write): Promise<number> {
  const { last_position } = await db
    .updateTable("workspaces")
    .set({ last_position: sql`greatest(last_position + 1, (extract(epoch from now()) * 1000)::bigint)` })
    .where("id", "=", workspaceId)
    .returning("last_position")
    .executeTakeFirstOrThrow();
  return Number(last_position);
}

export const BLANK = { kind: "blank", audit_id: null, site_id: null, site_change: null } as const;

type News =
  | { kind: "audit" | "audit-deleted"; auditId: string }
  | { kind: "reviews"; siteId: string; auditId?: string }
  | { kind: "blank" }
  | SiteChange;

/** Adds a row to the change feed, and gives its position. */
export async function announce(write: Write, news: News): Promise<number> {
  const position = await nextPosition(write);
  await write.db
    .insertInto("changes")
    .values({
      workspace_id: write.workspaceId,
      position,
      kind: news.kind,
      audit_id: "auditId" in news ? news.auditId : null,
      site_id: "siteId" in news ? news.siteId : null,
      site_change: news.kind === "site-changed" ? JSON.stringify(news) : null,
    })
    .execute();
  return position;
}

export async function lastPosition(db: Database, workspaceId: string): Promise<string> {
  const { last_position } = await db
    .selectFrom("workspaces")
    .select("last_position")
    .where("id", "=", workspaceId)
    .executeTakeFirstOrThrow();
  return String(last_position);
}
