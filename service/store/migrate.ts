import { type Migration, Migrator } from "kysely";
import { StartError } from "../start-error.ts";
import * as firstTables from "./migrations/0001-first-tables.ts";
import * as sites from "./migrations/0002-sites.ts";
import * as watches from "./migrations/0003-watches.ts";
import * as pages from "./migrations/0005-pages.ts";
import type { Database } from "./tables.ts";

/** A released migration never changes: add the next one. */
const MIGRATIONS: Record<string, Migration> = {
  "0001-first-tables": firstTables,
  "0002-sites": sites,
  "0003-watches": watches,
  "0005-pages": pages,
};

/** Replicas may start together: the migrator holds a lock, and applies all or nothing. */
export async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw StartError.because("Cannot migrate the database, which may be that of a later release", error);
}
