import { type Kysely, sql } from "kysely";

const STATEMENTS = [
  `create table sessions (
    hash text primary key,
    token_id uuid not null references tokens on delete cascade,
    ends_at timestamptz not null
  )`,
  "create index on sessions (ends_at)",

  "alter table audits add outline json",
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
