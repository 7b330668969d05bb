import { type Migration, Migrator } from "kysely";
import { StartError } from "../start-error.ts";
import * as firstTables from "./migrations/0001-first-tables.ts";
import * as sites from "./migrations/0002-sites.ts";
import * as watches from "./migrations/0003-watches.ts";
import * as dueJobs from "./migrations/0004-due-jobs.ts";
import * as pages from "./migrations/0005-pages.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import type { Database } from "./tables.ts";

/** A released migration never changes: add the next one. */
const MIGRATIONS: Record<string, Migration> = {
  "0001-first-tables": firstTables,
  "0002-sites": sites,
  "0003-watches": watches,
  "0004-due-jobs": dueJobs,
  "0005-pages": pages,
};

/** Applies all or nothing. */
export function migrate(db: Database): Promise<void> {
  return oneAtATime(db, async (transaction) => {
    const provider = { getMigrations: async () => MIGRATIONS };
    const { error } = await new Migrator({ db: transaction, provider, disableTransactions: true }).migrateToLatest();
    if (error) throw StartError.because("Cannot migrate the database, which may be that of a later release", error);
  });
}
