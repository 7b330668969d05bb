import { sql } from "kysely";
import { END_IF_FROZEN } from "./dialect.ts";
import type { Database } from "./tables.ts";

/**
 * Runs a step of the start in one replica at a time, under a transaction's lock, which also holds behind a connection
 * pooler. The transaction is begun by hand, since the migrator takes none of Kysely's.
 */
export function oneAtATime(db: Database, step: (transaction: Database) => Promise<unknown>): Promise<void> {
  return db.connection().execute(async (connection) => {
    try {
      await sql`begin`.execute(connection);
      await connection.executeQuery(END_IF_FROZEN);
      await sql`select pg_advisory_xact_lock(hashtext('wouldread start'))`.execute(connection);
      await step(connection);
      await sql`commit`.execute(connection);
    } catch (error) {
      await sql`rollback`.execute(connection);
      throw error;
    }
  });
}
