import { CompiledQuery, sql } from "kysely";
import PgBoss from "pg-boss";
import type { Settings } from "../settings.ts";
import { endJob, type Job, lineUp } from "./due-jobs.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import type { Database } from "./tables.ts";

/** `subject` is the audit to check, the watch to run or the call to make. `attempt` counts the passing failures so far. */
export type Task = { kind: "recheck" | "watch" | "webhook"; workspaceId: string; subject: string; attempt: number };

const QUEUE = "live-audits";
const TEN_YEARS_IN_MINUTES = 10 * 365 * 24 * 60;
const MOVED_AT_ONCE = 500;

/** The pg-boss queue that all replicas share. It keeps a job until its time, and then moves it to its workspace's line. */
export class Queue {
  readonly #db: Database;
  readonly #boss: PgBoss;

  constructor(db: Database, { log }: Pick<Settings, "log">) {
    this.#db = db;
    // Maintenance frees the jobs that an earlier release held in pg-boss itself when it died.
    this.#boss = new PgBoss({ db: pooled(db), migrate: false, schedule: false, maintenanceIntervalSeconds: 10 });
    this.#boss.on("error", (err) => log.error({ err }, "queue maintenance failed"));
  }

  async start(): Promise<void> {
    // pg-boss's own lock still lets two that start on an empty database collide. Its installation commits, so a
    // second lock is needed.
    await oneAtATime(this.#db, (transaction) => installerOn(transaction).start());
    await oneAtATime(this.#db, (transaction) => installerOn(transaction).createQueue(QUEUE));
    await this.#boss.start();
  }

  stop(): Promise<void> {
    return this.#boss.stop({ graceful: false });
  }

  /** Commits with `transaction`, or not at all. */
  async add(transaction: Database, task: Task, afterSeconds = 0): Promise<void> {
    await this.#boss.send(QUEUE, task, {
      db: executor(transaction),
      startAfter: afterSeconds,
      retentionMinutes: TEN_YEARS_IN_MINUTES,
    });
  }

  /** pg-boss hands jobs out in one order for all, so a workspace's backlog would stand before everyone's. */
  lineUpDue(): Promise<void> {
    return this.#db.transaction().execute(async (transaction) => {
      const db = executor(transaction);
      const due = await this.#boss.fetch<Task>(QUEUE, { db, batchSize: MOVED_AT_ONCE, includeMetadata: true });
      if (due.length === 0) return;
      due.sort((one, other) => Number(one.createdOn) - Number(other.createdOn));
      await lineUp(
        transaction,
        due.map(({ data, retryCount }) => ({ task: data, interruptions: retryCount })),
      );
      await this.#boss.deleteJob(
        QUEUE,
        due.map(({ id }) => id),
        { db },
      );
    });
  }

  /** Ends the job and queues `next` in its place. */
  replace(job: Job, next: Task, afterSeconds: number): Promise<void> {
    return this.#db.transaction().execute(async (transaction) => {
      if (await endJob(transaction, job)) await this.add(transaction, next, afterSeconds);
    });
  }
}

function installerOn(db: Database): PgBoss {
  return new PgBoss({ db: executor(db), schedule: false, supervise: false });
}

function executor(db: Database): PgBoss.Db {
  return { executeSql: (text, values) => db.executeQuery(CompiledQuery.raw(text, values)) };
}

/** pg-boss writes BEGIN and COMMIT into its SQL, so a failure would leave a connection inside a broken transaction. */
function pooled(db: Database): PgBoss.Db {
  return {
    executeSql: (text, values) =>
      db.connection().execute((connection) =>
        executor(connection)
          .executeSql(text, values)
          .catch(async (error: unknown) => {
            await sql`rollback`.execute(connection);
            throw error;
          }),
      ),
  };
}
