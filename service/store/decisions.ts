import type { Review } from "../../core/audit/bundle.ts";
import { say } from "../../core/base/messages/say.ts";
import type { SentDecisions, SiteDecisions } from "../../core/tools/sync/site-schema.ts";
import { notFound, Problem } from "../problem.ts";
import { isReview, withSent } from "./last-words.ts";
import type { Database, StoredDecision } from "./tables.ts";
import { announce, BLANK, type Write } from "./workspace-write.ts";

export const MOST_REVIEW_BYTES = 2_000_000;

export async function decisionsOf(db: Database, workspaceId: string, siteId: string): Promise<SiteDecisions> {
  return toSiteDecisions(siteId, await storedDecisions(db, workspaceId, siteId));
}

/** The reviews of each audit's site, by audit. An audit that is not this workspace's is absent. */
export async function reviewsOf(db: Database, workspaceId: string, ids: string[]): Promise<Map<string, Review[]>> {
  if (ids.length === 0) return new Map();
  const audits = await db
    .selectFrom("audits")
    .select(["id", "site_id"])
    .where("workspace_id", "=", workspaceId)
    .where("id", "in", ids)
    .execute();
  const bySite = new Map<string, Review[]>();
  for (const siteId of new Set(audits.map(({ site_id }) => site_id))) {
    bySite.set(siteId, (await decisionsOf(db, workspaceId, siteId)).reviews);
  }
  return new Map(audits.map(({ id, site_id }) => [id, bySite.get(site_id) ?? []]));
}

/** Merges what `author` sent into the site's decisions. The feed tells of them under `auditId`, or the latest audit. */
export async function decide(
  write: Write,
  { siteId, auditId }: { siteId: string; auditId?: string },
  author: string,
  sent: SentDecisions,
): Promise<SiteDecisions> {
  const { db, workspaceId } = write;
  const held = await holdOn(write, siteId);
  if (!held) throw notFound();
  const stored = await storedDecisions(db, workspaceId, siteId);
  const merged = withSent(stored, author, sent);
  const [before, decisions] = [JSON.stringify(stored), JSON.stringify(merged)];
  if (Buffer.byteLength(decisions) > Math.max(MOST_REVIEW_BYTES, Buffer.byteLength(before))) {
    throw new Problem({ status: 413, said: say("service_too_many_reviews", { megabytes: MOST_REVIEW_BYTES / 1e6 }) });
  }
  if (decisions !== before) {
    await db
      .insertInto("site_decisions")
      .values({ workspace_id: workspaceId, site_id: siteId, decisions })
      .onConflict((conflict) => conflict.columns(["workspace_id", "site_id"]).doUpdateSet({ decisions }))
      .execute();
    await announce(write, { kind: "reviews", siteId, auditId: auditId ?? held.latestAuditId });
  }
  return toSiteDecisions(siteId, merged);
}

/** Once a site has no audit and no watch, its decisions and its name go too. */
export async function forgetUnlessHeld(write: Write, siteId: string): Promise<void> {
  if (await holdOn(write, siteId)) return;
  const site = { workspace_id: write.workspaceId, site_id: siteId };
  await write.db
    .deleteFrom("site_decisions")
    .where((eb) => eb.and(site))
    .execute();
  await write.db
    .updateTable("changes")
    .set(BLANK)
    .where((eb) => eb.and(site))
    .execute();
}

async function holdOn({ db, workspaceId }: Write, siteId: string): Promise<{ latestAuditId?: string } | undefined> {
  const site = { workspace_id: workspaceId, site_id: siteId };
  const audit = await db
    .selectFrom("audits")
    .select("id as latestAuditId")
    .where((eb) => eb.and(site))
    .orderBy("position", "desc")
    .limit(1)
    .executeTakeFirst();
  if (audit) return audit;
  const watch = await db
    .selectFrom("watches")
    .select("id")
    .where((eb) => eb.and(site))
    .executeTakeFirst();
  return watch && {};
}

async function storedDecisions(db: Database, workspaceId: string, siteId: string): Promise<StoredDecision[]> {
  const row = await db
    .selectFrom("site_decisions")
    .select("decisions")
    .where((eb) => eb.and({ workspace_id: workspaceId, site_id: siteId }))
    .executeTakeFirst();
  return row?.decisions ?? [];
}

function toSiteDecisions(siteId: string, decisions: StoredDecision[]): SiteDecisions {
  const words = decisions.map(({ review }) => review);
  return { siteId, reviews: words.filter(isReview), withdrawn: words.filter((word) => !isReview(word)) };
}
