// Jobs whose time has come, in a line for each workspace. A job keeps its place until it is done.

import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import type { Task } from "./queue.ts";
import type { Database, Tables } from "./tables.ts";

/** `lease` is new each time that the job is taken. `interruptions` counts runs that a crash or a fault of ours ended. */
export type Job = { lease: string; task: Task; interruptions: number };

function fromNow(seconds: number): RawBuilder<Date> {
  return sql`now() + make_interval(secs => ${seconds})`;
}

export async function lineUp(db: Database, jobs: Omit<Job, "lease">[]): Promise<void> {
  const rows = jobs.map(({ task, interruptions }) => ({
    workspace_id: task.workspaceId,
    // Someone waits for an upload's status or an alert. Nobody waits for a watch.
    priority: task.kind === "watch" ? 0 : task.kind === "recheck" ? 1 : 2,
    task: JSON.stringify(task),
    starts: interruptions,
  }));
  await db.insertInto("due_jobs").values(rows).execute();
}

function firstInLine(
  db: Database,
  workspaceId: string | RawBuilder<string>,
): SelectQueryBuilder<Tables, "due_jobs", { lease: string }> {
  return db
    .selectFrom("due_jobs")
    .select("lease")
    .where("workspace_id", "=", workspaceId)
    .where("held_until", "<=", fromNow(0))
    .orderBy("priority", "desc")
    .orderBy("place")
    .limit(1);
}

/** Reads only the head of each line, however long it is. */
export async function waitingWorkspaces(db: Database): Promise<string[]> {
  const rows = await db
    .selectFrom("workspaces")
    .select("id")
    .where(firstInLine(db, sql.ref("workspaces.id")), "is not", null)
    .execute();
  return rows.map(({ id }) => id);
}

export function takeJob(db: Database, workspaceId: string, leaseSeconds: number): Promise<Job | undefined> {
  return db
    .updateTable("due_jobs")
    .set({ lease: sql`gen_random_uuid()`, starts: sql`starts + 1`, held_until: fromNow(leaseSeconds) })
    .where("lease", "=", firstInLine(db, workspaceId).forUpdate().skipLocked())
    .returning(["lease", "task", sql<number>`starts - 1`.as("interruptions")])
    .executeTakeFirst();
}

export async function renewLeases(db: Database, jobs: Job[], leaseSeconds: number): Promise<void> {
  if (jobs.length === 0) return;
  const leases = jobs.map(({ lease }) => lease);
  await db
    .updateTable("due_jobs")
    .set({ held_until: fromNow(leaseSeconds) })
    .where("lease", "in", leases)
    .execute();
}

/** Lets the job be taken again, and does not count this run against it. */
export async function handBack(db: Database, { lease }: Job, afterSeconds: number): Promise<void> {
  await db
    .updateTable("due_jobs")
    .set({ lease: sql`gen_random_uuid()`, starts: sql`starts - 1`, held_until: fromNow(afterSeconds) })
    .where("lease", "=", lease)
    .execute();
}

/** False where the lease ran out and another replica has taken the job. */
export async function endJob(db: Database, { lease }: Job): Promise<boolean> {
  const ended = await db.deleteFrom("due_jobs").where("lease", "=", lease).returning("lease").execute();
  return ended.length > 0;
}

/** For a process that is alone on its store: whatever is held was held by one that died. */
export async function reclaimJobs(db: Database): Promise<void> {
  await db
    .updateTable("due_jobs")
    .set({ held_until: fromNow(0) })
    .where("held_until", ">", fromNow(0))
    .execute();
}
