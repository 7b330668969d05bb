import { CompiledQuery, sql } from "kysely";
import PgBoss from "pg-boss";
import type { Settings } from "../settings.ts";
import type { Database } from "./tables.ts";

/** `subject` is the audit to check, the watch to run or the call to make. `attempt` counts the passing failures so far. */
export type Task = { kind: "recheck" | "watch" | "webhook"; workspaceId: string; subject: string; attempt: number };

/** `interruptions` counts the runs that a crash or a fault of ours ended. */
export type Job = { id: string; task: Task; interruptions: number };

const QUEUE = "live-audits";
const TEN_YEARS_IN_MINUTES = 10 * 365 * 24 * 60;

/** The pg-boss queue that all replicas share. A job is held on a short lease, which its replica keeps renewing. */
export class Queue {
  readonly #db: Database;
  readonly #boss: PgBoss;
  readonly #leaseSeconds: number;

  constructor(db: Database, { leaseSeconds, log }: Pick<Settings, "leaseSeconds" | "log">) {
    this.#db = db;
    this.#leaseSeconds = leaseSeconds;
    const maintenanceIntervalSeconds = Math.ceil(leaseSeconds / 4);
    this.#boss = new PgBoss({ db: pooled(db), migrate: false, schedule: false, maintenanceIntervalSeconds });
    this.#boss.on("error", (err) => log.error({ err }, "queue maintenance failed"));
  }

  async start(): Promise<void> {
    await this.#db.connection().execute(install);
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
      // Someone waits for an upload's status. Nobody waits for a watch.
      priority: task.kind === "recheck" ? 1 : 0,
      expireInSeconds: this.#leaseSeconds,
      // pg-boss never drops a job: giving up is the worker's decision, since it must be recorded.
      retryLimit: 1_000_000,
      retryDelay: 1,
      retentionMinutes: TEN_YEARS_IN_MINUTES,
    });
  }

  async take(most: number): Promise<Job[]> {
    const jobs = await this.#boss.fetch<Task>(QUEUE, { batchSize: most, includeMetadata: true });
    return jobs.map(({ id, data, retryCount }) => ({ id, task: data, interruptions: retryCount }));
  }

  /** pg-boss 10 has no heartbeat. It measures a job's expiry from `started_on`. */
  async renew(ids: string[]): Promise<void> {
    await sql`update pgboss.job set started_on = now()
      where name = ${QUEUE} and state = 'active' and id = any(${ids}::uuid[])`.execute(this.#db);
  }

  /** For a process that is alone on its store: whatever is held was held by one that died. */
  async reclaimAll(): Promise<void> {
    await sql`update pgboss.job set started_on = 'epoch' where name = ${QUEUE} and state = 'active'`.execute(this.#db);
    await this.#boss.expire();
  }

  async finish({ id }: Job): Promise<void> {
    await this.#boss.deleteJob(QUEUE, id);
  }

  /** Ends the job and queues `next` in its place. */
  replace({ id }: Job, next: Task, afterSeconds: number): Promise<void> {
    return this.#db.transaction().execute(async (transaction) => {
      await this.#boss.deleteJob(QUEUE, id, { db: executor(transaction) });
      await this.add(transaction, next, afterSeconds);
    });
  }
}

/** One replica at a time. pg-boss's own lock still lets two that start on an empty database collide. */
async function install(connection: Database): Promise<void> {
  await sql`select pg_advisory_lock(hashtext(${QUEUE}))`.execute(connection);
  const installer = new PgBoss({ db: executor(connection), schedule: false, supervise: false });
  await installer.start();
  await installer.createQueue(QUEUE);
  // After a failure the service stops, and the lock ends with its connection.
  await sql`select pg_advisory_unlock(hashtext(${QUEUE}))`.execute(connection);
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
