import { type Selectable, sql } from "kysely";
import { say } from "../../core/base/messages/say.ts";
import type { Message } from "../../core/base/report/schema.ts";
import { siteIdOf } from "../../core/base/site-id.ts";
import type { Watch } from "../../core/tools/sync/schema.ts";
import { Problem } from "../problem.ts";
import type { Queue } from "./queue.ts";
import type { Database, Tables } from "./tables.ts";
import type { Write } from "./workspace-write.ts";

const MOST_WATCHES = 1000;
const QUEUED_AT_ONCE = 100;

function toWatch(row: Selectable<Tables["watches"]>): Watch {
  return {
    id: row.id,
    url: row.url,
    siteId: row.site_id,
    everyHours: row.every_hours,
    nextAt: row.next_at.toISOString(),
    checkedAt: row.checked_at?.toISOString() ?? null,
    auditId: row.audit_id,
    problem: row.problem,
  };
}

export async function listWatches(db: Database, workspaceId: string): Promise<Watch[]> {
  const rows = await db
    .selectFrom("watches")
    .selectAll()
    .where("workspace_id", "=", workspaceId)
    .orderBy("url")
    .execute();
  return rows.map(toWatch);
}

export async function findWatch(db: Database, workspaceId: string, id: string): Promise<Watch | undefined> {
  const row = await db
    .selectFrom("watches")
    .selectAll()
    .where((eb) => eb.and({ workspace_id: workspaceId, id }))
    .executeTakeFirst();
  return row && toWatch(row);
}

/** A new watch is due at once. A known one only gets its new interval. */
export async function saveWatch({ db, workspaceId }: Write, url: string, everyHours: number): Promise<Watch> {
  const { others } = await db
    .selectFrom("watches")
    .select((eb) => eb.fn.countAll().as("others"))
    .where("workspace_id", "=", workspaceId)
    .where("url", "!=", url)
    .executeTakeFirstOrThrow();
  if (Number(others) >= MOST_WATCHES) {
    throw new Problem({ status: 409, said: say("service_too_many_watches", { limit: MOST_WATCHES }) });
  }
  const row = await db
    .insertInto("watches")
    .values({ workspace_id: workspaceId, url, site_id: siteIdOf(url), every_hours: everyHours })
    .onConflict((conflict) =>
      conflict.columns(["workspace_id", "url"]).doUpdateSet({
        every_hours: everyHours,
        next_at: sql`least(watches.next_at, now() + make_interval(hours => ${everyHours}))`,
      }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  return toWatch(row);
}

export async function noteRun({ db }: Write, id: string, run: { auditId?: string; problem?: Message }): Promise<void> {
  await db
    .updateTable("watches")
    .set({ checked_at: new Date(), audit_id: run.auditId, problem: run.problem ? JSON.stringify(run.problem) : null })
    .where("id", "=", id)
    .execute();
}

/** Moving a watch on and queueing its job commit together, so any number of replicas queue it once. */
export function queueDueWatches(db: Database, queue: Queue): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const due = await transaction
      .selectFrom("watches")
      .select(["id", "workspace_id"])
      .where("next_at", "<=", sql<Date>`now()`)
      .orderBy("next_at")
      .limit(QUEUED_AT_ONCE)
      .forUpdate()
      .skipLocked()
      .execute();
    for (const { id, workspace_id: workspaceId } of due) {
      const next_at = sql<Date>`now() + make_interval(hours => every_hours)`;
      await transaction.updateTable("watches").set({ next_at }).where("id", "=", id).execute();
      await queue.add(transaction, { kind: "watch", workspaceId, subject: id, attempt: 0 });
    }
  });
}
