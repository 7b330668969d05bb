// Each takes `first`, the position of the removal that it repeats, when a repair calls it.
import type { Link } from "../../core/tools/sync/site-schema.ts";
import { forgetUnlessHeld } from "./decisions.ts";
import { announcingShared, listLinks } from "./links.ts";
import { recordRemoval } from "./removal-log.ts";
import { BLANK, type Write } from "./workspace-write.ts";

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
  for (const link of links.filter(({ auditId }) => auditId === id)) await recordRemoval(write, "link", link.id, first);
  await recordRemoval(write, "audit", id, first);
}

export async function removeLink(write: Write, id: string, first?: number): Promise<void> {
  const [link] = await listLinks(write.db, write.workspaceId, { "shares.id": id });
  if (!link) return;
  await announcingShared(write, link.siteId, () => write.db.deleteFrom("shares").where("id", "=", id).execute());
  await recordRemoval(write, "link", id, first);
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
  await recordRemoval(write, "watch", id, first);
}
