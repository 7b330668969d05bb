import { isPrivateHost } from "../../core/base/address.ts";
import { say } from "../../core/base/messages/say.ts";
import type { Message } from "../../core/base/report/schema.ts";
import { siteIdOf } from "../../core/base/site-id.ts";
import { SyncError } from "../../core/tools/sync/sync-error.ts";
import { loadBundle } from "../storage/audits.ts";
import { db } from "../storage/database.ts";
import { store } from "../storage/store.ts";
import type { OutboxEntry, SyncedAudit } from "../storage/sync.ts";
import { takeDecisions } from "./decisions.ts";
import { latestPosition } from "./position.ts";
import type { Sending } from "./preview.ts";
import { mayPass, type Session, unlessGone } from "./session.ts";

const FIRST_RETRY_SECONDS = 30;
const LONGEST_RETRY_SECONDS = 1800;

export function syncedCopyOf(auditId: string, workspaceId: string): Promise<SyncedAudit | undefined> {
  return db.syncedAudits.get({ auditId, workspaceId });
}

/** The only way into the outbox: the user has seen the preview, and confirmed it. */
export function confirmSending({ kind, auditId, workspaceId, url, reviews, withdrawn }: Sending): Promise<void> {
  return store(async () => {
    const earlier = await db.outbox.get(auditId);
    const confirmedAt = Math.max(Date.now(), (earlier?.confirmedAt ?? 0) + 1);
    const since = await latestPosition(workspaceId);
    const untried = { failures: 0, nextTryAt: 0, problems: [] };
    await db.outbox.put({ kind, auditId, workspaceId, url, reviews, withdrawn, confirmedAt, since, ...untried });
  });
}

export function withdrawSending(auditId: string): Promise<void> {
  return store(() => db.outbox.delete(auditId));
}

/**
 * Sends what is due, and tells whether the server took any. An entry stays until the server has answered, and a
 * repeat after a lost reply is harmless.
 */
export async function sendOutbox(session: Session, { dueBy }: { dueBy: number }): Promise<boolean> {
  const { workspaceId } = session;
  let sent = false;
  for (const { auditId } of await db.outbox.where({ workspaceId }).sortBy("confirmedAt")) {
    // Read late: the user may have withdrawn it while an earlier one was on its way.
    const entry = await db.outbox.get(auditId);
    if (entry?.workspaceId !== workspaceId || entry.nextTryAt === null || entry.nextTryAt > dueBy) continue;
    try {
      await deliver(session, entry);
      await store(() => unchanged(entry).delete());
      sent = true;
    } catch (error) {
      if (!(error instanceof SyncError)) throw error;
      await store(() => unchanged(entry).modify(afterFailure(entry, error)));
      if (mayPass(error)) throw error;
    }
  }
  return sent;
}

async function deliver(session: Session, entry: OutboxEntry): Promise<void> {
  if (entry.kind === "audit") return sendAudit(session, entry);
  if (!entry.kind || !entry.url) throw refusal(say("sync_preview_again"));
  const siteId = siteIdOf(entry.url);
  const taken = await sendDecisions(session, siteId, entry).catch(unlessGone);
  if (!taken) throw refusal(say("sync_site_gone", { site: siteId }));
}

async function sendAudit({ client, workspaceId, serverId }: Session, entry: OutboxEntry): Promise<void> {
  const { auditId, reviews, since } = entry;
  const bundle = await loadBundle(auditId);
  if (!bundle) throw refusal(say("sync_copy_deleted"));
  const { hostname } = new URL(bundle.input.url);
  if (isPrivateHost(hostname) && !(await client.info()).allowsPrivateHosts) {
    throw refusal(say("service_private_host", { host: hostname }));
  }
  const summary = await client.upload({ ...bundle, reviews }, serverId ? since : undefined);
  await store(() => db.syncedAudits.put({ ...summary, workspaceId, auditId }));
}

async function sendDecisions(session: Session, siteId: string, entry: OutboxEntry): Promise<boolean> {
  const { client, workspaceId, serverId } = session;
  const { auditId, reviews, withdrawn } = entry;
  // Not left to the feed: the server may lose a withdrawal before that is read.
  if (serverId) return takeDecisions(session, await client.decide(siteId, { reviews, withdrawn })).then(() => true);
  const ofSite = db.syncedAudits.where({ workspaceId }).and(({ url }) => siteIdOf(url) === siteId);
  const audit = (await syncedCopyOf(auditId, workspaceId)) ?? (await ofSite.sortBy("auditedAt")).at(-1);
  return audit !== undefined && client.review(audit.id, reviews).then(() => true);
}

function refusal(said: Message): SyncError {
  return new SyncError(said, { status: 422 });
}

function unchanged({ auditId, confirmedAt }: OutboxEntry): ReturnType<typeof db.outbox.filter> {
  return db.outbox.where({ auditId }).and((entry) => entry.confirmedAt === confirmedAt);
}

function afterFailure({ failures }: OutboxEntry, error: SyncError): Partial<OutboxEntry> {
  const seconds = error.retryAfterSeconds ?? Math.min(FIRST_RETRY_SECONDS * 2 ** failures, LONGEST_RETRY_SECONDS);
  const nextTryAt = mayPass(error) ? Date.now() + seconds * 1000 : null;
  return { failures: failures + 1, nextTryAt, problems: [error.said, ...error.differences] };
}
