import { groupBy } from "../../../core/base/collections.ts";
import { siteIdOf } from "../../../core/base/site-id.ts";
import { db } from "../../storage/database.ts";
import type { StoredLink, StoredSiteChange, StoredWatch, SyncedAudit } from "../../storage/sync.ts";
import { type Unsent, unsentDecisions } from "../../sync/marks.ts";
import type { SyncSettings } from "../../sync/settings.ts";

/** What the server has of one site, each list newest first. */
export type TeamSite = {
  id: string;
  audits: SyncedAudit[];
  links: StoredLink[];
  watches: StoredWatch[];
  changes: StoredSiteChange[];
  unsent?: Unsent;
};

export function emptySite(id: string): TeamSite {
  return { id, audits: [], links: [], watches: [], changes: [] };
}

/** The site with the newest audit comes first. */
export async function teamSites(settings: SyncSettings): Promise<TeamSite[]> {
  const { workspaceId } = settings;
  const [audits, links, watches, changes, unsent] = await Promise.all([
    db.syncedAudits.where({ workspaceId }).reverse().sortBy("auditedAt"),
    db.links.where({ workspaceId }).reverse().sortBy("createdAt"),
    db.watches.where({ workspaceId }).sortBy("url"),
    db.siteChanges.where({ workspaceId }).reverse().sortBy("at"),
    unsentDecisions(settings),
  ]);
  // A link expires while the server is out of reach too.
  const live = links.filter(({ expiresAt }) => !expiresAt || Date.parse(expiresAt) > Date.now());
  const of = {
    audits: groupBy(audits, ({ url }) => siteIdOf(url)),
    links: groupBy(live, ({ siteId }) => siteId),
    watches: groupBy(watches, ({ siteId }) => siteId),
    changes: groupBy(changes, ({ url }) => siteIdOf(url)),
    unsent: groupBy(unsent, ({ siteId }) => siteId),
  };
  return [...new Set(Object.values(of).flatMap((bySite) => [...bySite.keys()]))].map((id) => ({
    id,
    audits: of.audits.get(id) ?? [],
    links: of.links.get(id) ?? [],
    watches: of.watches.get(id) ?? [],
    changes: of.changes.get(id) ?? [],
    unsent: of.unsent.get(id)?.[0],
  }));
}

export function hasNews({ changes, unsent }: TeamSite): boolean {
  return changes.some(({ unseen }) => unseen) || unsent?.queued === false;
}
