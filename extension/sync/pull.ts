import { siteIdOf } from "../../core/base/site-id.ts";
import type { AuditSummary, Change, ChangePage } from "../../core/tools/sync/schema.ts";
import { SyncError } from "../../core/tools/sync/sync-error.ts";
import { saveBundle, storedCopyOf } from "../storage/audits.ts";
import { db } from "../storage/database.ts";
import { store } from "../storage/store.ts";
import { changeConnection } from "./connection-state.ts";
import { takeDecisions, takeReviews } from "./decisions.ts";
import { isAddressKey, rekey } from "./identity.ts";
import { changePosition, positionOf } from "./position.ts";
import { keepRemovals, repairServer } from "./removals.ts";
import { mayPass, type Session } from "./session.ts";

/** Takes in the server's changes. The cursor moves only after a page is stored, and a page twice is harmless. */
export async function pullChanges(session: Session): Promise<void> {
  const { client, workspaceId } = session;
  for (let more = true; more; ) {
    const { cursor, seen = [], reread } = await positionOf(workspaceId);
    if (reread || cursor === undefined) return readAnew(session);
    const page = await client.changes(cursor, seen);
    if (page.restored) {
      await changeConnection(workspaceId, { restoredAt: Date.now() });
      await changePosition(workspaceId, () => ({ reread: true }));
      continue;
    }
    await applyPage(session, page);
    await changePosition(workspaceId, (now) => ({
      cursor: page.cursor,
      seen: without(now.seen, page.more ? [] : seen),
    }));
    more = page.more;
  }
}

/** Reads the whole feed, and forgets what is not in it. If that breaks off, the next round starts it again. */
async function readAnew(session: Session): Promise<void> {
  const { client, workspaceId } = session;
  await repairServer(session);
  const { seen = [] } = await positionOf(workspaceId);
  const [audits, siteChanges, sites] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let page: ChangePage | undefined;
  do {
    page = await client.changes(page?.cursor);
    if (page.restored) return readAnew(session);
    await applyPage(session, page);
    for (const change of page.changes) {
      if (change.kind === "audit") audits.add(change.audit.id);
      if (change.kind === "site-changed") siteChanges.add(change.auditId);
    }
    for (const { siteId } of page.decisions ?? []) sites.add(siteId);
  } while (page.more);

  const { cursor } = page;
  await store(async () => {
    const ours = { workspaceId };
    await db.syncedAudits.bulkDelete(without(await db.syncedAudits.where(ours).primaryKeys(), audits));
    await db.siteChanges.bulkDelete(without(await db.siteChanges.where(ours).primaryKeys(), siteChanges));
    const known = session.serverId ? await db.siteDecisions.where(ours).primaryKeys() : [];
    for (const [, siteId] of known) {
      if (!sites.has(siteId)) await takeDecisions(session, { siteId, reviews: [], withdrawn: [] });
    }
    await changePosition(workspaceId, (now) => ({ cursor, seen: without(now.seen, seen), reread: false }));
  });
}

async function applyPage(session: Session, { changes, decisions = [], removals = [] }: ChangePage): Promise<void> {
  await keepRemovals(session.workspaceId, removals);
  for (const change of changes) await apply(session, change);
  for (const ofSite of decisions) await takeDecisions(session, ofSite);
}

async function apply(session: Session, change: Change): Promise<unknown> {
  const { workspaceId } = session;
  switch (change.kind) {
    case "audit": {
      const known = await db.syncedAudits.get(change.audit.id);
      // The same audit proves that another address led to this workspace.
      if (known && known.workspaceId !== workspaceId && isAddressKey(known.workspaceId)) {
        await rekey(known.workspaceId, workspaceId);
      }
      // Not again where the user has deleted their copy.
      const auditId = known ? known.auditId : await localCopyOf(session, change.audit).catch(unlessPassing);
      return store(() => db.syncedAudits.put({ ...change.audit, workspaceId, auditId }));
    }
    case "reviews": {
      const audit = session.serverId ? undefined : await db.syncedAudits.get(change.auditId);
      return audit && takeReviews(session, siteIdOf(audit.url), change.reviews);
    }
    case "audit-deleted":
      // The copy in this browser is the user's to delete.
      return store(() => db.syncedAudits.delete(change.auditId));
    case "site-changed":
      return store(async () => {
        const known = await db.siteChanges.get(change.auditId);
        await db.siteChanges.put({ ...(known ?? { unseen: true }), ...change, workspaceId });
      });
  }
}

/** The id of this browser's copy of a server's audit, which is downloaded where there is none. */
export async function localCopyOf(
  { client }: Pick<Session, "client">,
  { id, url, auditedAt, engine }: AuditSummary,
): Promise<string> {
  const own = await storedCopyOf({ url, auditedAt, engine, draft: false });
  return own?.id ?? saveBundle({ ...(await client.bundle(id)), reviews: [] }, id);
}

/** One audit that is gone, or too new for this version, must not hold up the rest of the feed. */
function unlessPassing(error: unknown): null {
  if (error instanceof SyncError && !mayPass(error)) return null;
  throw error;
}

function without(items: string[] = [], unwanted: Iterable<string>): string[] {
  const drop = new Set(unwanted);
  return items.filter((item) => !drop.has(item));
}
