import { db } from "../storage/database.ts";
import { store } from "../storage/store.ts";
import type { ConnectionState } from "../storage/sync.ts";

const FIRST = { status: "ok", problem: null, lastSuccessAt: null, restoredAt: null } as const;

export function changeConnection(workspaceId: string, change: Partial<ConnectionState>): Promise<void> {
  return store(async () => {
    await db.connections.put({ workspaceId, ...FIRST, ...(await db.connections.get(workspaceId)), ...change });
  });
}
