import { minuteOf } from "../../core/base/time.ts";
import type { SyncClient } from "../../core/tools/sync/client.ts";
import type { Link } from "../../core/tools/sync/site-schema.ts";
import { table } from "../terminal/layout.ts";
import type { Line } from "../terminal/style.ts";

/** A released service keeps no list of links, and has no id. */
export async function listsLinks(client: SyncClient): Promise<boolean> {
  return (await client.info()).serverId !== undefined;
}

export function linkTable(links: Link[]): Line[] {
  const rows = links.map(({ id, siteId, createdAt, expiresAt, createdBy, creatorRevoked }) => [
    id,
    siteId,
    createdAt?.slice(0, 10) ?? "unknown",
    expiresAt ? minuteOf(expiresAt) : "never",
    (createdBy ?? "unknown") + (creatorRevoked ? " (token revoked)" : ""),
  ]);
  return table("", [["Link", "Site", "Made", "Expires", "Made by"], ...rows]);
}
