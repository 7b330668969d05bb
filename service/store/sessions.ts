// Sign-ins to the service's pages.
import { sql } from "kysely";
import { hashOf, newSecret } from "./secrets.ts";
import type { Database } from "./tables.ts";
import { type Caller, findCallerWhere } from "./tokens.ts";

export const SESSION_SECONDS: number = 7 * 24 * 60 * 60;

const NOW = sql<Date>`now()`;

export async function startSession(db: Database, tokenId: string): Promise<string> {
  await db.deleteFrom("sessions").where("ends_at", "<=", NOW).execute();
  const secret = newSecret();
  const ends_at = sql<Date>`now() + make_interval(secs => ${SESSION_SECONDS})`;
  await db
    .insertInto("sessions")
    .values({ hash: hashOf(secret), token_id: tokenId, ends_at })
    .execute();
  return secret;
}

/** A session lives no longer than its token. */
export async function findSession(db: Database, secret: string): Promise<Caller | undefined> {
  const session = await db
    .selectFrom("sessions")
    .select("token_id")
    .where("hash", "=", hashOf(secret))
    .where("ends_at", ">", NOW)
    .executeTakeFirst();
  return session && findCallerWhere(db, "tokens.id", session.token_id);
}

export async function endSession(db: Database, secret: string): Promise<void> {
  await db.deleteFrom("sessions").where("hash", "=", hashOf(secret)).execute();
}
