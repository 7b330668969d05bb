import { MOST_POSITIONS_SEEN } from "../../core/tools/sync/site-schema.ts";
import { db } from "../storage/database.ts";
import { store } from "../storage/store.ts";
import type { FeedPosition } from "../storage/sync.ts";

export async function positionOf(workspaceId: string): Promise<FeedPosition> {
  return (await db.feedPositions.get(workspaceId)) ?? { workspaceId };
}

export function changePosition(
  workspaceId: string,
  change: (position: FeedPosition) => Partial<FeedPosition>,
): Promise<void> {
  return store(async () => {
    const position = await positionOf(workspaceId);
    await db.feedPositions.put({ ...position, ...change(position) });
  });
}

export function notePosition(workspaceId: string, position: string): Promise<void> {
  return changePosition(workspaceId, ({ seen = [] }) => ({ seen: [...seen, position].slice(-MOST_POSITIONS_SEEN) }));
}

export async function latestPosition(workspaceId: string): Promise<string> {
  const { cursor = "0", seen = [] } = await positionOf(workspaceId);
  return seen.reduce((latest, position) => (Number(position) > Number(latest) ? position : latest), cursor);
}
