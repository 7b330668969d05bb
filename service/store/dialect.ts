import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  PostgresAdapter,
  type PostgresDialectConfig,
  PostgresDriver,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type TransactionSettings,
} from "kysely";

/** A replica that freezes inside a transaction must not hold its locks for good. */
export const END_IF_FROZEN: CompiledQuery = CompiledQuery.raw("set local idle_in_transaction_session_timeout = '30s'");

/** PostgreSQL with nothing kept in a session, so that a connection pooler may be in any mode. */
export function sessionlessDialect(config: PostgresDialectConfig, isShared: boolean): Dialect {
  return {
    createDriver: () => (isShared ? new GuardedDriver(config) : new PostgresDriver(config)),
    createAdapter: () => new LocklessAdapter(),
    createIntrospector: (db) => new PostgresIntrospector(db),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  };
}

class GuardedDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    await super.beginTransaction(connection, settings);
    await connection.executeQuery(END_IF_FROZEN);
  }
}

/** Kysely's lock for migrations is a session's. `migrate` takes a transaction's. */
class LocklessAdapter extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}
