import type { Table } from "dexie";
import type { ServerInfo } from "../../core/tools/sync/schema.ts";
import { db } from "../storage/database.ts";
import { store } from "../storage/store.ts";
import { changePosition } from "./position.ts";

/** The key of a workspace's rows. Its id alone will not do: every server's first workspace has the same one. */
export function workspaceKey(
  address: string,
  { serverId, workspace }: Pick<ServerInfo, "serverId" | "workspace">,
): string {
  return `${serverId ?? address} ${workspace.id}`;
}

/** Of an earlier release, or of a server with no id of its own. */
export function isAddressKey(key: string): boolean {
  return key.includes("://");
}

/** Moves the rows of an address's key to the workspace's present one. What mirrors the server is read anew. */
export function rekey(from: string, to: string): Promise<void> {
  return store(async () => {
    let moved = 0;
    for (const table of [db.outbox, db.syncedAudits, db.siteChanges] as Table<{ workspaceId: string }>[]) {
      moved += await table.where({ workspaceId: from }).modify({ workspaceId: to });
    }
    for (const table of [db.feedPositions, db.connections, db.links, db.watches, db.siteDecisions]) {
      await table.where({ workspaceId: from }).delete();
    }
    if (moved > 0) await changePosition(to, () => ({ reread: true }));
  });
}
