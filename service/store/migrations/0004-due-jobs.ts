import { type Kysely, sql } from "kysely";

const STATEMENTS = [
  `create table due_jobs (
    lease uuid primary key default gen_random_uuid(),
    place bigint generated always as identity,
    workspace_id uuid not null,
    priority integer not null,
    task jsonb not null,
    starts integer not null,
    held_until timestamptz not null default 'epoch'
  )`,
  "create index on due_jobs (workspace_id, priority desc, place)",
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
