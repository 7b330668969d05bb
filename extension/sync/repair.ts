import { db } from "../storage/database.ts";
import { type Session, unlessGone } from "./session.ts";

const REMOVALS_A_CALL = 1000;

/** Takes away again what a restore of the server may have brought back. Harmless where there was none. */
export async function repairServer({ client, workspaceId, serverId }: Session): Promise<void> {
  if (!serverId) return;
  const stored = await db.removals.where({ workspaceId }).toArray();
  const removals = stored.map(({ kind, id, position }) => ({ kind, id, position }));
  while (removals.length > 0) await client.repair(removals.splice(0, REMOVALS_A_CALL));
  for (const { siteId, retracted } of await db.siteDecisions.where({ workspaceId }).toArray()) {
    if (retracted.length > 0) await client.decide(siteId, { reviews: [], withdrawn: retracted }).catch(unlessGone);
  }
}
