// Links and watches are not in the feed, so each round lists them.
import type { Table } from "dexie";
import { siteIdOf } from "../../core/base/site-id.ts";
import type { Watch } from "../../core/tools/sync/schema.ts";
import type { Link } from "../../core/tools/sync/site-schema.ts";
import { db } from "../storage/database.ts";
import { store } from "../storage/store.ts";
import type { StoredWatch, SyncedAudit } from "../storage/sync.ts";
import { takeDecisions } from "./decisions.ts";
import { type Session, unlessGone } from "./session.ts";

export async function refreshLists({ client, workspaceId, serverId }: Session): Promise<void> {
  await mirror(db.watches, workspaceId, async () =>
    (await client.watches()).map((one) => storedWatch(one, workspaceId)),
  );
  await mirror(db.links, workspaceId, async () => {
    const links = await (serverId ? client.links() : sharedAudits(workspaceId));
    return links.map((link) => ({ ...link, workspaceId }));
  });
}

/** A site's decisions go with its last audit and watch, of which the feed says nothing. */
export async function settleDecisions(session: Session): Promise<void> {
  const { client, workspaceId, serverId } = session;
  const holders = await Promise.all([
    db.syncedAudits.where({ workspaceId }).toArray(),
    db.watches.where({ workspaceId }).toArray(),
  ]);
  const held = new Set(holders.flat().map(({ url }) => siteIdOf(url)));
  for (const { siteId, reviews, withdrawn, inDoubt } of await db.siteDecisions.where({ workspaceId }).toArray()) {
    if (reviews.length + withdrawn.length === 0 || (held.has(siteId) && !inDoubt)) continue;
    const now = serverId ? await client.decide(siteId, {}).catch(unlessGone) : undefined;
    await takeDecisions(session, now ?? { siteId, reviews: [], withdrawn: [] });
  }
}

export function storedWatch(watch: Watch, workspaceId: string): StoredWatch {
  return { ...watch, workspaceId, siteId: siteIdOf(watch.url) };
}

/** A server of an earlier release tells only that an audit has links. One row stands for them all. */
export function linksOfAudit({ id, url }: SyncedAudit): Link {
  const unknown = { createdBy: null, createdAt: null, expiresAt: null };
  return { id, auditId: id, siteId: siteIdOf(url), creatorRevoked: false, ...unknown };
}

async function sharedAudits(workspaceId: string): Promise<Link[]> {
  return (await db.syncedAudits.where({ workspaceId }).toArray()).filter(({ shared }) => shared).map(linksOfAudit);
}

/** A row that the user added or removed while the list was on its way stays as they left it. */
async function mirror<Row extends { id: string; url?: string }>(
  table: Table<Row, [string, string]>,
  workspaceId: string,
  list: () => Promise<Row[]>,
): Promise<void> {
  const earlier = new Set((await table.where({ workspaceId }).primaryKeys()).map(([, id]) => id));
  const rows = await list();
  await store(async () => {
    for (const row of rows) {
      const known = await table.get([workspaceId, row.id]);
      const wasHere = earlier.delete(row.id);
      if (known || !wasHere) await table.put({ ...(known?.url && { url: known.url }), ...row });
    }
    await table.bulkDelete([...earlier].map((id) => [workspaceId, id]));
  });
}
