// What asks for the user's attention outside the Sync view. These only read the database, so they can be live.
import { siteIdOf } from "../../core/base/site-id.ts";
import { targetKey } from "../../core/tools/diff/clauses.ts";
import { liveAuditsOf } from "../storage/audits.ts";
import { db } from "../storage/database.ts";
import { store } from "../storage/store.ts";
import type { OutboxEntry, StoredSiteChange } from "../storage/sync.ts";
import type { SyncSettings } from "./settings.ts";
import { copiesBySite, type Differing, differingDecisions, saysTheSame } from "./unsent.ts";

export type Unsent = Differing & {
  siteId: string;
  /** An audit of the site in this browser, to preview from. */
  auditId: string;
  /** All of it waits in the outbox. */
  queued: boolean;
};

export function unseenChanges(workspaceId: string): Promise<StoredSiteChange[]> {
  return db.siteChanges
    .where({ workspaceId })
    .and(({ unseen }) => unseen === true)
    .toArray();
}

export async function markChangesSeen(auditIds: string[]): Promise<void> {
  await store(() => db.siteChanges.where("auditId").anyOf(auditIds).modify({ unseen: undefined }));
}

/** For each site of the server, the user's decisions and withdrawals that it lacks and can take. */
export async function unsentDecisions(settings: SyncSettings): Promise<Unsent[]> {
  const { workspaceId, serverId } = settings;
  const copies = await copiesBySite(workspaceId);
  const outbox = (await db.outbox.where({ workspaceId }).toArray()).filter(({ nextTryAt }) => nextTryAt !== null);
  const decided = (await db.siteDecisions.where({ workspaceId }).toArray()).filter(({ reviews }) => reviews.length > 0);
  const unsent: Unsent[] = [];
  for (const siteId of new Set([...copies.keys(), ...decided.map((site) => site.siteId)])) {
    const auditIds = copies.get(siteId) ?? [];
    const all = await differingDecisions(settings, siteId, { auditIds });
    const differing = serverId ? all : { ...all, withdrawn: [] };
    if (differing.reviews.length + differing.withdrawn.length === 0) continue;
    // Not one that waits to go whole: these decisions would take its place in the outbox.
    const isFree = ({ id }: { id: string }): boolean =>
      !outbox.some((one) => one.auditId === id && one.kind === "audit");
    const auditId = auditIds[0] ?? (await liveAuditsOf(siteId)).find(isFree)?.id;
    const waiting = outbox.filter(({ url }) => url && siteIdOf(url) === siteId);
    if (auditId) unsent.push({ ...differing, siteId, auditId, queued: isAllIn(waiting, differing) });
  }
  return unsent;
}

function isAllIn(entries: OutboxEntry[], { reviews, withdrawn }: Differing): boolean {
  const queued = { reviews: entries.flatMap((one) => one.reviews), withdrawn: entries.flatMap((one) => one.withdrawn) };
  return (
    reviews.every((review) => queued.reviews.some((other) => saysTheSame(review, other))) &&
    withdrawn.every(({ target, at }) =>
      queued.withdrawn.some((other) => other.at === at && targetKey(other.target) === targetKey(target)),
    )
  );
}
