import { say } from "../../core/base/messages/say.ts";
import type { NewToken, Role, Token, Workspace } from "../../core/tools/sync/schema.ts";
import { notFound, Problem } from "../problem.ts";
import { guardedId, recordRemoval } from "./removal-log.ts";
import { hashOf, idFrom, newSecret } from "./secrets.ts";
import type { Database } from "./tables.ts";
import type { Write } from "./workspace-write.ts";

export type Caller = { token: Token; workspace: Workspace };

const COLUMNS = ["tokens.id", "tokens.name", "role", "created_at"] as const;

function toToken({ id, name, role, created_at }: { id: string; name: string; role: Role; created_at: Date }): Token {
  return { id, name, role, createdAt: created_at.toISOString() };
}

export function findCaller(db: Database, secret: string): Promise<Caller | undefined> {
  return findCallerWhere(db, "hash", hashOf(secret));
}

export async function findCallerWhere(
  db: Database,
  column: "hash" | "tokens.id",
  value: string,
): Promise<Caller | undefined> {
  const row = await db
    .selectFrom("tokens")
    .innerJoin("workspaces", "workspaces.id", "workspace_id")
    .select([...COLUMNS, "workspace_id", "workspaces.name as workspace_name"])
    .where(column, "=", value)
    .where("revoked_at", "is", null)
    .executeTakeFirst();
  return row && { token: toToken(row), workspace: { id: row.workspace_id, name: row.workspace_name } };
}

/** It follows from the first token, which every backup has, whichever release made it. */
export async function serverIdOf(db: Database): Promise<string> {
  const { id } = await db
    .selectFrom("tokens")
    .select("id")
    .orderBy("created_at")
    .orderBy("id")
    .limit(1)
    .executeTakeFirstOrThrow();
  return idFrom("server", id);
}

export async function createToken(db: Database, workspaceId: string, name: string, role: Role): Promise<NewToken> {
  // The prefix lets people and secret scanners recognise a leaked token.
  const secret = `wr_${newSecret()}`;
  const row = await db
    .insertInto("tokens")
    .values({ workspace_id: workspaceId, name, role, hash: hashOf(secret) })
    .returning(COLUMNS)
    .executeTakeFirstOrThrow();
  return { ...toToken(row), secret };
}

export async function listTokens(db: Database, workspaceId: string): Promise<Token[]> {
  const rows = await db
    .selectFrom("tokens")
    .select(COLUMNS)
    .where("workspace_id", "=", workspaceId)
    .where("revoked_at", "is", null)
    .orderBy("created_at")
    .execute();
  return rows.map(toToken);
}

/** `mayRevoke` throws for a role above the caller's. A workspace always keeps a token that can manage it. */
export async function revokeToken(write: Write, id: string, mayRevoke: (role: Role) => void): Promise<void> {
  const { db, workspaceId } = write;
  const tokens = await listTokens(db, workspaceId);
  const token = tokens.find((candidate) => candidate.id === id);
  if (!token) throw notFound();
  mayRevoke(token.role);
  if (!tokens.some((other) => other !== token && other.role !== "member")) {
    throw new Problem({ status: 409, said: say("service_last_manager") });
  }
  await recordRemoval(write, "token", guardedId(await markRevoked(db, id)));
}

/** For a repair, which knows the token by its `guardedId`. */
export async function revokeTokenAgain({ db, workspaceId }: Write, removalId: string): Promise<void> {
  const live = await db
    .selectFrom("tokens")
    .select(["id", "hash"])
    .where("workspace_id", "=", workspaceId)
    .where("revoked_at", "is", null)
    .execute();
  const token = live.find(({ hash }) => guardedId(hash) === removalId);
  if (token) await markRevoked(db, token.id);
}

/** Gives the token's hash. */
async function markRevoked(db: Database, id: string): Promise<string> {
  const revoking = db.updateTable("tokens").set({ revoked_at: new Date() }).where("id", "=", id);
  return (await revoking.returning("hash").executeTakeFirstOrThrow()).hash;
}
