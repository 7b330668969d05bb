import { type Kysely, sql } from "kysely";

const STATEMENTS = [
  `alter table watches
    add wishes json not null default '[]',
    add unmet_wishes json not null default '[]',
    add queued_at timestamptz`,
  `create table watch_baselines (
    watch_id uuid primary key references watches on delete cascade,
    known bytea not null,
    walled bytea,
    is_borrowed boolean not null
  )`,
  `insert into watch_baselines (watch_id, known, is_borrowed)
    select id, bundle, false from watches join audit_contents using (audit_id)`,

  `create table webhooks (
    id uuid primary key default gen_random_uuid(),
    workspace_id uuid not null references workspaces on delete cascade,
    url text not null,
    secret text not null,
    created_at timestamptz not null default now(),
    tried_at timestamptz,
    delivered_at timestamptz,
    problem json
  )`,
  "create index on webhooks (workspace_id)",
  `create table webhook_deliveries (
    id uuid primary key default gen_random_uuid(),
    webhook_id uuid not null references webhooks on delete cascade,
    body text not null
  )`,
  "create index on webhook_deliveries (webhook_id)",
];

/** Each watch gets a copy of its audit. */
export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
