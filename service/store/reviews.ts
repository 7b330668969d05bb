import { createHash } from "node:crypto";
import { sql } from "kysely";
import type { Review } from "../../core/audit/bundle.ts";
import { say } from "../../core/base/messages/say.ts";
import { notFound, Problem } from "../problem.ts";
import type { Database, StoredReview } from "./tables.ts";
import { announce, type Write } from "./workspace-write.ts";

export const MOST_REVIEW_BYTES = 2_000_000;

/** Everyone's reviews, by audit. An audit that is not this workspace's is absent. */
export async function reviewsOf(db: Database, workspaceId: string, ids: string[]): Promise<Map<string, Review[]>> {
  const rows = await storedReviews(db, workspaceId, ids);
  return new Map(rows.map(({ id, reviews }) => [id, reviews.map(({ review }) => review)]));
}

/** Merges what `author` sent into an audit's reviews, and gives them all. */
export async function addReviews(write: Write, auditId: string, author: string, sent: Review[]): Promise<Review[]> {
  const [audit] = await storedReviews(write.db, write.workspaceId, [auditId]);
  if (!audit) throw notFound();
  const merged = merge(audit.reviews, author, sent);
  const reviews = JSON.stringify(merged);
  if (Buffer.byteLength(reviews) > MOST_REVIEW_BYTES) {
    throw new Problem({ status: 413, said: say("service_too_many_reviews", { megabytes: MOST_REVIEW_BYTES / 1e6 }) });
  }
  if (reviews !== JSON.stringify(audit.reviews)) {
    await write.db.updateTable("audit_contents").set({ reviews }).where("audit_id", "=", auditId).execute();
    await announce(write, { kind: "reviews", auditId });
  }
  return merged.map(({ review }) => review);
}

async function storedReviews(
  db: Database,
  workspaceId: string,
  ids: string[],
): Promise<{ id: string; reviews: StoredReview[] }[]> {
  if (ids.length === 0) return [];
  return db
    .selectFrom("audits")
    .innerJoin("audit_contents", "audit_id", "id")
    .select(["id", "reviews"])
    .where("workspace_id", "=", workspaceId)
    .where("id", "in", ids)
    .execute();
}

/** A later version replaces its author's earlier one. Someone else's later version is kept beside it. */
function merge(stored: StoredReview[], author: string, sent: Review[]): StoredReview[] {
  const byId = new Map(stored.map((entry) => [entry.review.id, entry]));
  const keep = (review: Review): void => {
    const known = byId.get(review.id);
    if (known && Date.parse(review.at) <= Date.parse(known.review.at)) return;
    if (known && known.author !== author) keep({ ...review, id: idBeside(review.id, author), reviewer: author });
    else byId.set(review.id, { author, review: { ...review, reviewer: review.reviewer || author } });
  };
  for (const review of sent) keep(review);
  return [...byId.values()];
}

/** A version 8 UUID, the same each time, so that a repeat adds nothing. */
function idBeside(id: string, author: string): string {
  const hex = createHash("sha256").update(`${id} ${author}`).digest("hex");
  return hex.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

const AUDITS_OF_SITE = 20;

/** The reviews of a site's latest audits that have any. */
export async function reviewsOfSite(db: Database, workspaceId: string, site: string): Promise<Review[]> {
  const rows = await db
    .selectFrom("audits")
    .innerJoin("audit_contents", "audit_id", "id")
    .select("reviews")
    .where((eb) => eb.and({ workspace_id: workspaceId, site }))
    .where(sql<boolean>`reviews::text <> '[]'`)
    .orderBy("position", "desc")
    .limit(AUDITS_OF_SITE)
    .execute();
  return rows.flatMap(({ reviews }) => reviews.map(({ review }) => review));
}
