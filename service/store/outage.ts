import type { PostgresPool, PostgresPoolClient } from "kysely";

/** The database is down, restarting, read-only or full. Neither the request nor our code is at fault. */
export class Outage extends Error {
  override readonly name = "Outage";

  constructor(cause: unknown) {
    // A host with several addresses fails with one error for each, and no message of its own.
    const first: unknown = cause instanceof AggregateError ? cause.errors[0] : cause;
    super(first instanceof Error ? first.message : String(first), { cause });
  }
}

/** SQLSTATE: a lost connection, a read-only server, no disk or memory, the operator's doing, or failed I/O. */
const OUTAGE_STATES = /^(0800.|25006|53...|57...|58...)$/;
/** The driver's words for a lost connection, and PGlite's for a PostgreSQL that gave up. They come with no code. */
const LOST = /^(Connection terminated|Client .* is not queryable|Aborted\()/;

/** Has the pool throw `Outage`, so that no other code's network or disk error is taken for one. */
export function tellingOutages(pool: PostgresPool): PostgresPool {
  return {
    end: () => pool.end(),
    async connect(): Promise<PostgresPoolClient> {
      const client = await pool.connect().catch((error: unknown) => Promise.reject(new Outage(error)));
      const query = (text: string, values: unknown[]): Promise<unknown> =>
        client.query(text, values).catch((error) => Promise.reject(isOutage(error) ? new Outage(error) : error));
      return { query, release: client.release.bind(client) } as PostgresPoolClient;
    },
  };
}

function isOutage(error: Error & { code?: string; severity?: string; errno?: number }): boolean {
  const { code = "", severity, errno, message } = error;
  if (severity) return severity !== "ERROR" || OUTAGE_STATES.test(code);
  return errno !== undefined || LOST.test(message);
}
