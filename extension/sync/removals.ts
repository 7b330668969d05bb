import { siteIdOf } from "../../core/base/site-id.ts";
import { MOST_REMOVALS_AT_ONCE, type Removal } from "../../core/tools/sync/site-schema.ts";
import { db } from "../storage/database.ts";
import { store } from "../storage/store.ts";
import { type Session, unlessGone } from "./session.ts";

/** Call it while the removed rows are still here: the site's decisions may have gone with them. */
export function keepRemovals(workspaceId: string, removals: Removal[]): Promise<void> {
  return store(async () => {
    for (const removal of removals) {
      await db.removals.put({ ...removal, workspaceId });
      const holder = (await db.syncedAudits.get(removal.id)) ?? (await db.watches.get([workspaceId, removal.id]));
      if (holder) await db.siteDecisions.update([workspaceId, siteIdOf(holder.url)], { inDoubt: true });
    }
  });
}

/** Takes away again what a restore of the server may have brought back. Harmless where there was none. */
export async function repairServer({ client, workspaceId, serverId }: Session): Promise<void> {
  if (!serverId) return;
  const stored = await db.removals.where({ workspaceId }).toArray();
  const removals = stored.map(({ kind, id, position }) => ({ kind, id, position }));
  while (removals.length > 0) await client.repair(removals.splice(0, MOST_REMOVALS_AT_ONCE));
  for (const { siteId, retracted } of await db.siteDecisions.where({ workspaceId }).toArray()) {
    if (retracted.length > 0) await client.decide(siteId, { withdrawn: retracted }).catch(unlessGone);
  }
}
