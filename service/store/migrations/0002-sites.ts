import { type Kysely, sql } from "kysely";
import { siteIdOf } from "../../../core/base/site-id.ts";
import { lastWords } from "../last-words.ts";
import type { StoredDecision } from "../tables.ts";

const ADDITIONS = [
  "alter table audits add site_id text, add sent_knowing bigint",
  "alter table watches add site_id text",
  "alter table changes add site_id text, alter audit_id drop not null",
  `alter table shares
    add id uuid not null unique default gen_random_uuid(),
    add token_id uuid references tokens on delete set null,
    add created_at timestamptz,
    add expires_at timestamptz`,
  `create table site_decisions (
    workspace_id uuid not null references workspaces on delete cascade,
    site_id text not null,
    decisions json not null,
    primary key (workspace_id, site_id)
  )`,
  `create table removals (
    workspace_id uuid not null references workspaces on delete cascade,
    kind text not null,
    id uuid not null,
    position bigint not null,
    announced bigint not null,
    primary key (workspace_id, kind, id)
  )`,
  "create index on removals (workspace_id, announced)",
];

const ONCE_SITES_ARE_NAMED = [
  "update audits set sent_knowing = position",
  "alter table audits alter site_id set not null, alter sent_knowing set not null",
  "alter table watches alter site_id set not null",
  "update changes set site_id = audits.site_id from audits where audits.id = audit_id and kind = 'reviews'",
  `insert into removals select workspace_id, 'audit', audit_id, position, position
    from changes where kind = 'audit-deleted'`,
  "create index on audits (workspace_id, site_id, position)",
  "create index on watches (workspace_id, site_id)",
  "create index on changes (workspace_id, site_id)",
];

/** Decisions move from each audit to its site. */
export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of ADDITIONS) await sql.raw(statement).execute(db);
  await nameSites(db, "audits", "facts");
  await nameSites(db, "watches", "url");
  for (const statement of ONCE_SITES_ARE_NAMED) await sql.raw(statement).execute(db);
  await moveDecisions(db);
  await sql`alter table audit_contents drop reviews`.execute(db);
}

/** `facts` is read here and not in SQL, whose JSON operators fail on a NUL in any field. */
async function nameSites(db: Kysely<unknown>, table: string, column: "facts" | "url"): Promise<void> {
  type Row = { id: string; place: string | { url: string } };
  const { rows } = await sql<Row>`select id, ${sql.ref(column)} as place from ${sql.table(table)}`.execute(db);
  const siteIds = rows.map(({ place }) => siteIdOf(typeof place === "string" ? place : place.url));
  await sql`update ${sql.table(table)} set site_id = named.site_id
    from unnest(${rows.map(({ id }) => id)}::uuid[], ${siteIds}::text[]) as named (row_id, site_id)
    where id = row_id`.execute(db);
}

async function moveDecisions(db: Kysely<unknown>): Promise<void> {
  const reviewed = sql`audits join audit_contents on audit_id = id where reviews::text <> '[]'`;
  const sites = sql<{ workspace_id: string; site_id: string }>`select distinct workspace_id, site_id from ${reviewed}`;
  for (const { workspace_id, site_id } of (await sites.execute(db)).rows) {
    const { rows } = await sql<{ reviews: StoredDecision[] }>`select reviews from ${reviewed}
      and workspace_id = ${workspace_id} and site_id = ${site_id} order by position`.execute(db);
    const decisions = JSON.stringify(lastWords(rows.flatMap(({ reviews }) => reviews)));
    await sql`insert into site_decisions values (${workspace_id}, ${site_id}, ${decisions})`.execute(db);
  }
}
