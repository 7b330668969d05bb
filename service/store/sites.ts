// A workspace site by site. It has a site while it has an audit or a watch of it.
import { sql } from "kysely";
import { siteIdOf } from "../../core/base/site-id.ts";
import type { SiteChange, Watch } from "../../core/tools/sync/schema.ts";
import type { Link } from "../../core/tools/sync/site-schema.ts";
import { listLinks } from "./links.ts";
import { findOutlined, type OutlinedAudit } from "./outlines.ts";
import type { Database } from "./tables.ts";
import { listWatches } from "./watches.ts";

export type TeamSite = { id: string; audit?: OutlinedAudit; lastChange?: SiteChange; watches: Watch[]; links: Link[] };
/** `next` is the site after which the next page begins. */
export type SitePage = { sites: TeamSite[]; next?: string };

const MOST_CHANGES_READ = 20;

// PostgreSQL's JSON operators refuse a value that has a NUL character anywhere, as an uploader's text may.
const AUDITED_AT = sql`substring(facts::text from '"auditedAt":"([^"]+)Z"') collate "C"`;

/** By when they were made, since an old bundle may be sent late. */
export async function newestAuditIds(db: Database, workspaceId: string, siteIds: string[]): Promise<string[]> {
  const rows = await db
    .selectFrom("audits")
    .distinctOn("site_id")
    .select("id")
    .where("workspace_id", "=", workspaceId)
    .where("site_id", "in", siteIds)
    .orderBy("site_id")
    .orderBy(AUDITED_AT, "desc")
    .orderBy("position", "desc")
    .execute();
  return rows.map(({ id }) => id);
}

/** What watches have reported of these sites, newest first: at most `limit` for each. */
async function changesOf(db: Database, workspaceId: string, siteIds: string[], limit: number): Promise<SiteChange[]> {
  const { rows } = await sql<{ site_change: SiteChange }>`
    select site_change from unnest(${siteIds}::text[]) as wanted, lateral (
      select site_change, changes.position from audits join changes on audit_id = audits.id
      where audits.workspace_id = ${workspaceId} and audits.site_id = wanted and kind = 'site-changed'
      order by changes.position desc limit ${limit}
    ) as latest order by position desc`.execute(db);
  return rows.map(({ site_change }) => site_change);
}

export async function changesAfter(
  db: Database,
  workspaceId: string,
  siteId: string,
  time: string,
): Promise<SiteChange[]> {
  return (await changesOf(db, workspaceId, [siteId], MOST_CHANGES_READ)).filter(({ at }) => at > time);
}

/** In the order of their ids. */
export async function listSites(db: Database, workspaceId: string, after: string, limit: number): Promise<SitePage> {
  const { rows } = await sql<{ site_id: string }>`
    select site_id from audits where workspace_id = ${workspaceId} and site_id > ${after}
    union select site_id from watches where workspace_id = ${workspaceId} and site_id > ${after}
    order by site_id limit ${limit + 1}`.execute(db);
  const ids = rows.slice(0, limit).map(({ site_id }) => site_id);
  if (ids.length === 0) return { sites: [] };

  const audits = await findOutlined(db, workspaceId, await newestAuditIds(db, workspaceId, ids));
  const changes = await changesOf(db, workspaceId, ids, 1);
  const [watches, links] = [await listWatches(db, workspaceId), await listLinks(db, workspaceId)];
  const sites = ids.map((id) => {
    const isOfSite = ({ url }: { url: string }): boolean => siteIdOf(url) === id;
    return {
      id,
      audit: audits.find(isOfSite),
      lastChange: changes.find(isOfSite),
      watches: watches.filter(({ siteId }) => siteId === id),
      links: links.filter(({ siteId }) => siteId === id),
    };
  });
  return { sites, next: rows.length > limit ? ids.at(-1) : undefined };
}
