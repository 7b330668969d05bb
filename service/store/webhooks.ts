import { randomBytes } from "node:crypto";
import type { Selectable } from "kysely";
import { say } from "../../core/base/messages/say.ts";
import type { NewWebhook, Webhook } from "../../core/tools/sync/webhook-schema.ts";
import { Problem } from "../problem.ts";
import { guardedId, recordRemoval } from "./removal-log.ts";
import type { Database, Tables } from "./tables.ts";
import type { Write } from "./workspace-write.ts";

export const SECRET_PREFIX = "whsec_";
const MOST_WEBHOOKS = 10;

function toWebhook(row: Selectable<Tables["webhooks"]>, waiting: number): Webhook & { url: string } {
  return {
    id: row.id,
    origin: new URL(row.url).origin,
    url: row.url,
    createdAt: row.created_at.toISOString(),
    triedAt: row.tried_at?.toISOString() ?? null,
    deliveredAt: row.delivered_at?.toISOString() ?? null,
    problem: row.problem,
    waiting,
  };
}

export async function listWebhooks(db: Database, workspaceId: string): Promise<Webhook[]> {
  const rows = await db
    .selectFrom("webhooks")
    .selectAll()
    .select((eb) =>
      eb
        .selectFrom("webhook_deliveries")
        .select(eb.fn.countAll().as("count"))
        .whereRef("webhook_id", "=", "webhooks.id")
        .as("waiting"),
    )
    .where("workspace_id", "=", workspaceId)
    .orderBy("created_at")
    .execute();
  return rows.map((row) => toWebhook(row, Number(row.waiting)));
}

/** The secret is stored as it is, since each call is signed with it. */
export async function addWebhook({ db, workspaceId }: Write, url: string): Promise<NewWebhook> {
  const others = await listWebhooks(db, workspaceId);
  if (others.some((other) => other.url === url)) throw new Problem({ status: 409, said: say("webhook_exists") });
  if (others.length >= MOST_WEBHOOKS) {
    throw new Problem({ status: 409, said: say("webhook_too_many", { limit: MOST_WEBHOOKS }) });
  }
  const secret = SECRET_PREFIX + randomBytes(32).toString("base64");
  const row = await db
    .insertInto("webhooks")
    .values({ workspace_id: workspaceId, url, secret })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { ...toWebhook(row, 0), secret };
}

/** Its waiting calls go with it. */
export async function removeWebhook(write: Write, id: string): Promise<void> {
  const removed = await write.db
    .deleteFrom("webhooks")
    .where((eb) => eb.and({ workspace_id: write.workspaceId, id }))
    .returning("secret")
    .executeTakeFirst();
  if (removed) await recordRemoval(write, "webhook", guardedId(removed.secret));
}

/** For a repair, which knows the webhook by its `guardedId`. */
export async function removeWebhookAgain(write: Write, removalId: string): Promise<void> {
  const all = await write.db
    .selectFrom("webhooks")
    .select(["id", "secret"])
    .where("workspace_id", "=", write.workspaceId)
    .execute();
  const webhook = all.find(({ secret }) => guardedId(secret) === removalId);
  if (webhook) await removeWebhook(write, webhook.id);
}
