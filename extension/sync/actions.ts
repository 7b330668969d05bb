// What the user asks of the server. Each shows in the tables at once, and the next round confirms it.
import { InputError } from "../../core/base/input-error.ts";
import { say } from "../../core/base/messages/say.ts";
import { siteIdOf } from "../../core/base/site-id.ts";
import { type Removal, USUAL_LINK_DAYS } from "../../core/tools/sync/site-schema.ts";
import { db } from "../storage/database.ts";
import { siteRecord } from "../storage/sites.ts";
import { store } from "../storage/store.ts";
import type { StoredLink, StoredWatch, SyncedAudit } from "../storage/sync.ts";
import { changeConnection } from "./connection-state.ts";
import { linksOfAudit, storedWatch } from "./lists.ts";
import { localCopyOf } from "./pull.ts";
import { keepRemovals } from "./removals.ts";
import { openSession, type Session, unlessGone } from "./session.ts";
import type { SyncSettings } from "./settings.ts";

/** On a server of an earlier release a link never expires, whatever `days` says. */
export async function makeLink(
  settings: SyncSettings,
  audit: SyncedAudit,
  days: number | null = USUAL_LINK_DAYS,
): Promise<StoredLink> {
  const { client, workspaceId, serverId } = openSession(settings);
  const made = serverId
    ? await client.createLink(audit.id, days)
    : { ...linksOfAudit(audit), url: await client.share(audit.id) };
  const link = { ...made, workspaceId };
  await store(() => Promise.all([db.links.put(link), db.syncedAudits.update(audit.id, { shared: true })]));
  return link;
}

export async function revokeLink(settings: SyncSettings, { id, auditId }: StoredLink): Promise<void> {
  const session = openSession(settings);
  const { client, workspaceId, serverId } = session;
  await (serverId ? client.revokeLink(id) : client.unshare(auditId)).catch(unlessGone);
  await store(async () => {
    await keepOwnRemovals(session, "link", [id]);
    await db.links.delete([workspaceId, id]);
    if (!serverId) await db.syncedAudits.update(auditId, { shared: false });
  });
}

export async function revokeSiteLinks(settings: SyncSettings, siteId: string): Promise<void> {
  const session = openSession(settings);
  const { client, workspaceId, serverId } = session;
  if (!serverId) {
    // Every audit: a colleague may have shared one since the last round.
    const audits = (await db.syncedAudits.where({ workspaceId }).toArray()).filter(
      ({ url }) => siteIdOf(url) === siteId,
    );
    for (const audit of audits) await revokeLink(settings, { ...linksOfAudit(audit), workspaceId });
    return;
  }
  const revoked = (await client.revokeLinks(siteId)).map(({ id }) => id);
  await store(async () => {
    await keepOwnRemovals(session, "link", revoked);
    await db.links.where({ workspaceId, siteId }).delete();
  });
}

/** `withWishes` sends the site's wishes, or clears the server's. Left out, those stay. */
export async function watchSite(
  settings: SyncSettings,
  url: string,
  { withWishes, everyHours }: { withWishes?: boolean; everyHours?: number } = {},
): Promise<void> {
  const { client, workspaceId, serverId } = openSession(settings);
  if (withWishes) assertCurrent(settings);
  const wishes = withWishes ? (await siteRecord(siteIdOf(url))).wishes : [];
  const watch = await client.watch(url, everyHours, serverId && withWishes !== undefined ? wishes : undefined);
  await store(() => db.watches.put(storedWatch(watch, workspaceId)));
}

export async function checkNow(settings: SyncSettings, { id }: StoredWatch): Promise<void> {
  assertCurrent(settings);
  const watch = await openSession(settings).client.runWatch(id);
  await store(() => db.watches.put(storedWatch(watch, settings.workspaceId)));
}

export async function unwatch(settings: SyncSettings, { id }: StoredWatch): Promise<void> {
  const session = openSession(settings);
  await session.client.unwatch(id).catch(unlessGone);
  await store(async () => {
    await keepOwnRemovals(session, "watch", [id]);
    await db.watches.delete([settings.workspaceId, id]);
  });
}

export async function deleteFromServer(settings: SyncSettings, { id }: SyncedAudit): Promise<void> {
  const session = openSession(settings);
  await session.client.deleteAudit(id).catch(unlessGone);
  await store(async () => {
    await keepOwnRemovals(session, "audit", [id]);
    await db.syncedAudits.delete(id);
    const links = await db.links
      .where({ workspaceId: settings.workspaceId })
      .and(({ auditId }) => auditId === id)
      .primaryKeys();
    await keepOwnRemovals(
      session,
      "link",
      links.map(([, linkId]) => linkId),
    );
    await db.links.bulkDelete(links);
  });
}

export async function recheck(settings: SyncSettings, { id }: SyncedAudit): Promise<void> {
  const summary = await openSession(settings).client.recheck(id);
  await store(() => db.syncedAudits.update(id, { status: summary.status }));
}

/** The id of the audit's copy in this browser. */
export async function openCopy(settings: SyncSettings, audit: SyncedAudit): Promise<string> {
  const auditId = await localCopyOf(openSession(settings), audit);
  if (auditId !== audit.auditId) await store(() => db.syncedAudits.update(audit.id, { auditId }));
  return auditId;
}

export function dismissRestored(workspaceId: string): Promise<void> {
  return changeConnection(workspaceId, { restoredAt: null });
}

/** Not left to the feed: the server may lose them before the next round. */
async function keepOwnRemovals(
  { workspaceId, lastPosition }: Session,
  kind: Removal["kind"],
  ids: string[],
): Promise<void> {
  const position = lastPosition();
  if (position)
    await keepRemovals(
      workspaceId,
      ids.map((id) => ({ kind, id, position })),
    );
}

function assertCurrent({ serverId }: SyncSettings): void {
  if (!serverId) throw new InputError(say("sync_old_server"));
}
