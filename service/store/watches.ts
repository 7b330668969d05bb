import { type Selectable, sql } from "kysely";
import { say } from "../../core/base/messages/say.ts";
import type { Message } from "../../core/base/report/schema.ts";
import { siteIdOf } from "../../core/base/site-id.ts";
import type { Watch } from "../../core/tools/sync/schema.ts";
import type { Wish } from "../../core/tools/wishes/schema.ts";
import { Problem } from "../problem.ts";
import type { Queue } from "./queue.ts";
import type { Database, Tables } from "./tables.ts";
import { baselineOf, saveBaseline } from "./watch-baselines.ts";
import type { Write } from "./workspace-write.ts";

const MOST_WATCHES = 1000;
const QUEUED_AT_ONCE = 100;

/** `unmet` is left out where the run judged no wish. */
export type RunNote = { auditId?: string; problem: Message | null; unmet?: Wish[] };

function toWatch(row: Selectable<Tables["watches"]>): Watch {
  return {
    id: row.id,
    url: row.url,
    siteId: row.site_id,
    everyHours: row.every_hours,
    wishes: row.wishes,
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

/** A new watch is due at once. A known one gets its new interval, and any new wishes are judged at once. */
export async function saveWatch(
  { db, workspaceId }: Write,
  url: string,
  everyHours: number,
  wishes?: Wish[],
): Promise<Watch> {
  const { others } = await db
    .selectFrom("watches")
    .select((eb) => eb.fn.countAll().as("others"))
    .where("workspace_id", "=", workspaceId)
    .where("url", "!=", url)
    .executeTakeFirstOrThrow();
  if (Number(others) >= MOST_WATCHES) {
    throw new Problem({ status: 409, said: say("service_too_many_watches", { limit: MOST_WATCHES }) });
  }
  const columns = { every_hours: everyHours, wishes: wishes && JSON.stringify(wishes) };
  const hasNewWishes = wishes?.length ? sql`watches.wishes::text <> excluded.wishes::text` : sql`false`;
  const wait = sql`make_interval(hours => case when ${hasNewWishes} then 0 else ${everyHours}::integer end)`;
  const row = await db
    .insertInto("watches")
    .values({ workspace_id: workspaceId, url, site_id: siteIdOf(url), ...columns })
    .onConflict((conflict) =>
      conflict.columns(["workspace_id", "url"]).doUpdateSet({
        ...columns,
        next_at: sql`least(watches.next_at, now() + ${wait})`,
      }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  const watch = toWatch(row);
  // The audit that it starts from may be deleted before its first run.
  const baseline = !watch.checkedAt && (await baselineOf(db, workspaceId, watch));
  if (baseline) await saveBaseline(db, watch.id, baseline);
  return watch;
}

/** However often it is asked for, one run at most follows the one under way. */
export async function makeDue({ db, workspaceId }: Write, id: string): Promise<Watch | undefined> {
  const row = await db
    .updateTable("watches")
    .set({ next_at: sql`least(next_at, now())` })
    .where((eb) => eb.and({ workspace_id: workspaceId, id }))
    .returningAll()
    .executeTakeFirst();
  return row && toWatch(row);
}

export async function unmetWishes(db: Database, id: string): Promise<Wish[]> {
  const row = await db.selectFrom("watches").select("unmet_wishes").where("id", "=", id).executeTakeFirst();
  return row?.unmet_wishes ?? [];
}

export async function noteRun({ db }: Write, id: string, { auditId, problem, unmet }: RunNote): Promise<void> {
  await db
    .updateTable("watches")
    .set({
      checked_at: new Date(),
      queued_at: null,
      audit_id: auditId,
      problem: problem && JSON.stringify(problem),
      unmet_wishes: unmet && JSON.stringify(unmet),
    })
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
      // Should a job ever be lost, its watch goes on a day later.
      .where(sql<boolean>`(queued_at is null or queued_at < now() - interval '1 day')`)
      .orderBy("next_at")
      .limit(QUEUED_AT_ONCE)
      .forUpdate()
      .skipLocked()
      .execute();
    for (const { id, workspace_id: workspaceId } of due) {
      const next_at = sql<Date>`now() + make_interval(hours => every_hours)`;
      await transaction.updateTable("watches").set({ next_at, queued_at: sql`now()` }).where("id", "=", id).execute();
      await queue.add(transaction, { kind: "watch", workspaceId, subject: id, attempt: 0 });
    }
  });
}
