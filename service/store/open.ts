import { Kysely, type PostgresPool, sql } from "kysely";
import pg from "pg";
import type { Logger } from "pino";
import type { StoreLocation } from "../settings.ts";
import { StartError } from "../start-error.ts";
import { sessionlessDialect } from "./dialect.ts";
import { migrate } from "./migrate.ts";
import { tellingOutages } from "./outage.ts";
import type { Database, Tables } from "./tables.ts";

/** Connects and migrates. From here on, no code knows which store it has. */
export async function openDatabase(location: StoreLocation, log: Logger): Promise<Database> {
  const what = "folder" in location ? `Cannot open the data folder ${location.folder}` : "Cannot open DATABASE_URL";
  const pool = async (): Promise<PostgresPool> =>
    tellingOutages(
      "folder" in location
        ? await (await import("./embedded.ts")).embeddedPool(location.folder)
        : serverPool(location.databaseUrl, log),
    );
  const db = new Kysely<Tables>({ dialect: sessionlessDialect({ pool }, "databaseUrl" in location) });
  try {
    await sql`select 1`.execute(db);
  } catch (error) {
    throw StartError.because(what, error);
  }
  await migrate(db).catch(async (error: unknown) => {
    await db.destroy();
    throw error;
  });
  return db;
}

function serverPool(connectionString: string, log: Logger): PostgresPool {
  const pool = new pg.Pool({
    connectionString,
    application_name: "wouldread",
    connectionTimeoutMillis: 10_000,
    // A server that vanishes closes nothing, and a query would wait for its answer for good.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  // Without listeners, a connection that the server drops would end the process.
  pool.on("connect", (client) => client.on("error", (err) => log.warn({ err }, "lost a database connection")));
  pool.on("error", () => {});
  return pool;
}
