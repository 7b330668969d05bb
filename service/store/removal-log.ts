// Whatever is deleted or revoked leaves its id here. Clients keep copies, and remove it again after a restore.
import { sql } from "kysely";
import type { Removal } from "../../core/tools/sync/site-schema.ts";
import { idFrom } from "./secrets.ts";
import type { Database } from "./tables.ts";
import { announce, type Write } from "./workspace-write.ts";

/** Any member may repair, but only an owner may remove a token or webhook. So those go by an id that no member can know before. */
export function guardedId(secret: string): string {
  return idFrom("removal", secret);
}

/** 0 for what was never removed. */
export async function removedAt({ db, workspaceId }: Write, kind: Removal["kind"], id: string): Promise<number> {
  const removal = await db
    .selectFrom("removals")
    .select("position")
    .where((eb) => eb.and({ workspace_id: workspaceId, kind, id }))
    .executeTakeFirst();
  return Number(removal?.position ?? 0);
}

export async function removalsBetween(
  db: Database,
  workspaceId: string,
  after: number,
  upTo: number,
): Promise<Removal[]> {
  const rows = await db
    .selectFrom("removals")
    .select(["kind", "id", "position"])
    .where("workspace_id", "=", workspaceId)
    .where("announced", ">", after)
    .where("announced", "<=", upTo)
    .orderBy("announced")
    .execute();
  return rows.map((row) => ({ ...row, position: String(row.position) }));
}

/** `first` is the position of the removal that this one repeats. */
export async function recordRemoval(write: Write, kind: Removal["kind"], id: string, first?: number): Promise<void> {
  const announced = await announce(
    write,
    kind === "audit" ? { kind: "audit-deleted", auditId: id } : { kind: "blank" },
  );
  await write.db
    .insertInto("removals")
    .values({ workspace_id: write.workspaceId, kind, id, position: first ?? announced, announced })
    .onConflict((conflict) =>
      conflict
        .columns(["workspace_id", "kind", "id"])
        .doUpdateSet({ announced, position: sql`greatest(removals.position, excluded.position)` }),
    )
    .execute();
}
