// A watch keeps its own copy of what it compares with, so deleting an audit hides no change.
import { siteIdOf } from "../../core/base/site-id.ts";
import type { Watch } from "../../core/tools/sync/schema.ts";
import type { Database } from "./tables.ts";

/** Packed bundles. A borrowed one is someone's audit of the site, from before the watch's first. */
export type Baseline = { known: Uint8Array; walled: Uint8Array | null; isBorrowed: boolean };

/** A watch with none starts from the workspace's latest verified audit of its site. */
export async function baselineOf(db: Database, workspaceId: string, watch: Watch): Promise<Baseline | undefined> {
  const own = await db
    .selectFrom("watch_baselines")
    .select(["known", "walled", "is_borrowed as isBorrowed"])
    .where("watch_id", "=", watch.id)
    .executeTakeFirst();
  if (own) return own;
  const latest = await db
    .selectFrom("audits")
    .innerJoin("audit_contents", "audit_id", "id")
    .select("bundle")
    .where((eb) => eb.and({ workspace_id: workspaceId, site_id: siteIdOf(watch.url), status: "verified" }))
    .orderBy("checked_at", "desc")
    .limit(1)
    .executeTakeFirst();
  return latest && { known: latest.bundle, walled: null, isBorrowed: true };
}

export async function saveBaseline(db: Database, watchId: string, baseline: Baseline): Promise<void> {
  const columns = { known: baseline.known, walled: baseline.walled, is_borrowed: baseline.isBorrowed };
  await db
    .insertInto("watch_baselines")
    .values({ watch_id: watchId, ...columns })
    .onConflict((conflict) => conflict.column("watch_id").doUpdateSet(columns))
    .execute();
}
