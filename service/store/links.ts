import { type Expression, type ExpressionBuilder, type SqlBool, sql } from "kysely";
import type { Link, NewLink } from "../../core/tools/sync/site-schema.ts";
import { notFound } from "../problem.ts";
import { hashOf, newSecret } from "./secrets.ts";
import type { Database, Tables } from "./tables.ts";
import { announce, type Write } from "./workspace-write.ts";

type Condition = (eb: ExpressionBuilder<Tables, "shares" | "audits">) => Expression<SqlBool>;
type Filter = { "shares.id"?: string; site_id?: string };

export const IS_LIVE: Expression<SqlBool> = sql`(expires_at is null or expires_at > now())`;

/** Oldest first. */
async function liveLinks(db: Database, where: Condition): Promise<(Link & { workspaceId: string })[]> {
  const rows = await db
    .selectFrom("shares")
    .innerJoin("audits", "audits.id", "audit_id")
    .where(IS_LIVE)
    .where(where)
    .leftJoin("tokens", "tokens.id", "token_id")
    .select(["shares.id", "audits.workspace_id", "site_id", "audit_id", "shares.created_at", "expires_at"])
    .select(["name", "revoked_at"])
    .orderBy(sql`shares.created_at nulls first, shares.id`)
    .execute();
  return rows.map((row) => ({
    id: row.id,
    workspaceId: row.workspace_id,
    siteId: row.site_id,
    auditId: row.audit_id,
    createdBy: row.name,
    createdAt: row.created_at?.toISOString() ?? null,
    expiresAt: row.expires_at?.toISOString() ?? null,
    creatorRevoked: row.revoked_at !== null,
  }));
}

export async function listLinks(db: Database, workspaceId: string, filter: Filter = {}): Promise<Link[]> {
  const links = await liveLinks(db, (eb) => eb.and({ "audits.workspace_id": workspaceId, ...filter }));
  return links.map(({ workspaceId, ...link }) => link);
}

export async function findShared(db: Database, secret: string): Promise<(Link & { workspaceId: string }) | undefined> {
  return (await liveLinks(db, (eb) => eb("shares.hash", "=", hashOf(secret))))[0];
}

/** With null for `days`, it never expires. */
export async function createLink(
  write: Write,
  auditId: string,
  tokenId: string,
  days: number | null,
): Promise<NewLink> {
  const { db, workspaceId } = write;
  const siteId = await siteIdOfAudit(write, auditId);
  const secret = newSecret();
  const { id } = await announcingShared(write, siteId, () =>
    db
      .insertInto("shares")
      .values({
        hash: hashOf(secret),
        audit_id: auditId,
        token_id: tokenId,
        created_at: sql`clock_timestamp()`,
        expires_at: days === null ? null : sql`now() + make_interval(days => ${days})`,
      })
      .returning("id")
      .executeTakeFirstOrThrow(),
  );
  const [link] = await listLinks(db, workspaceId, { "shares.id": id });
  if (!link) throw notFound();
  return { ...link, path: `/shared/${secret}` };
}

export async function siteIdOfAudit({ db, workspaceId }: Write, id: string): Promise<string> {
  const { site_id } = await db
    .selectFrom("audits")
    .select("site_id")
    .where((eb) => eb.and({ workspace_id: workspaceId, id }))
    .executeTakeFirstOrThrow(notFound);
  return site_id;
}

/** Each audit says whether its site has a live link, so the feed tells of them all when `change` turns that. */
export async function announcingShared<Result>(
  write: Write,
  siteId: string,
  change: () => Promise<Result>,
): Promise<Result> {
  const { db, workspaceId } = write;
  const isShared = async (): Promise<boolean> => (await listLinks(db, workspaceId, { site_id: siteId })).length > 0;
  const before = await isShared();
  const result = await change();
  if (before === (await isShared())) return result;
  const audits = await db
    .selectFrom("audits")
    .select("id")
    .where((eb) => eb.and({ workspace_id: workspaceId, site_id: siteId }))
    .orderBy("position")
    .execute();
  for (const { id } of audits) await announce(write, { kind: "audit", auditId: id });
  return result;
}
