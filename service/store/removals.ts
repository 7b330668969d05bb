// Whatever is deleted or revoked leaves its id here. Clients keep copies, and remove it again after a restore.
import { sql } from "kysely";
import type { Link, Removal } from "../../core/tools/sync/site-schema.ts";
import { forgetUnlessHeld } from "./decisions.ts";
import { announcingShared, listLinks } from "./links.ts";
import type { Database } from "./tables.ts";
import { announce, BLANK, type Write } from "./workspace-write.ts";

/** Its evidence, findings and links go with it. A repair spares one that was sent again by someone who knew of it. */
export async function removeAudit(write: Write, id: string, first?: number): Promise<void> {
  const { db, workspaceId } = write;
  const audit = await db
    .selectFrom("audits")
    .select(["site_id", "sent_knowing"])
    .where((eb) => eb.and({ workspace_id: workspaceId, id }))
    .executeTakeFirst();
  if (!audit || (first !== undefined && Number(audit.sent_knowing) >= first)) return;
  const links = await listLinks(db, workspaceId, { site_id: audit.site_id });
  await announcingShared(write, audit.site_id, () => db.deleteFrom("audits").where("id", "=", id).execute());
  // The site's decisions outlive the audit that they were sent with.
  await db.updateTable("changes").set(BLANK).where("audit_id", "=", id).where("kind", "!=", "reviews").execute();
  await forgetUnlessHeld(write, audit.site_id);
  for (const link of links.filter(({ auditId }) => auditId === id)) await record(write, "link", link.id, first);
  await record(write, "audit", id, first);
}

export async function removeLink(write: Write, id: string, first?: number): Promise<void> {
  const [link] = await listLinks(write.db, write.workspaceId, { "shares.id": id });
  if (!link) return;
  await announcingShared(write, link.siteId, () => write.db.deleteFrom("shares").where("id", "=", id).execute());
  await record(write, "link", id, first);
}

/** Gives those that it revoked. */
export async function removeLinksOfSite(write: Write, siteId: string): Promise<Link[]> {
  const links = await listLinks(write.db, write.workspaceId, { site_id: siteId });
  for (const { id } of links) await removeLink(write, id);
  return links;
}

export async function removeWatch(write: Write, id: string, first?: number): Promise<void> {
  const watch = await write.db
    .deleteFrom("watches")
    .where((eb) => eb.and({ workspace_id: write.workspaceId, id }))
    .returning("site_id")
    .executeTakeFirst();
  if (!watch) return;
  await forgetUnlessHeld(write, watch.site_id);
  await record(write, "watch", id, first);
}

const REMOVERS = { audit: removeAudit, link: removeLink, watch: removeWatch };

/** Also records the removal of what the backup never had, so that no late retry brings that back. */
export async function repair(write: Write, removals: Removal[]): Promise<void> {
  for (const { kind, id, position } of removals) {
    // A removal in the future could never be known, so the audit could never be sent again.
    const first = Math.min(Number(position), Date.now());
    await REMOVERS[kind](write, id, first);
    if ((await removedAt(write, kind, id)) < first) await record(write, kind, id, first);
  }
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
async function record(write: Write, kind: Removal["kind"], id: string, first?: number): Promise<void> {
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
