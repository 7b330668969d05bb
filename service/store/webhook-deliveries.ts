// The calls that are still to be made. A row's id is the `webhook-id` of each of its tries.
import type { Message } from "../../core/base/report/schema.ts";
import type { Database } from "./tables.ts";
import type { Write } from "./workspace-write.ts";

export type Delivery = { id: string; body: string; url: string; secret: string };

/** One for each of the workspace's webhooks. Gives their ids. */
export async function addDeliveries({ db, workspaceId }: Write, body: string): Promise<string[]> {
  const webhooks = await db.selectFrom("webhooks").select("id").where("workspace_id", "=", workspaceId).execute();
  if (webhooks.length === 0) return [];
  const added = await db
    .insertInto("webhook_deliveries")
    .values(webhooks.map(({ id }) => ({ webhook_id: id, body })))
    .returning("id")
    .execute();
  return added.map(({ id }) => id);
}

export function findDelivery(db: Database, id: string): Promise<Delivery | undefined> {
  return db
    .selectFrom("webhook_deliveries")
    .innerJoin("webhooks", "webhooks.id", "webhook_id")
    .select(["webhook_deliveries.id", "body", "url", "secret"])
    .where("webhook_deliveries.id", "=", id)
    .executeTakeFirst();
}

/** With no `problem`, the call was taken. */
export async function noteTry(db: Database, id: string, problem: Message | null): Promise<void> {
  const now = new Date();
  await db
    .updateTable("webhooks")
    .set({ tried_at: now, delivered_at: problem ? undefined : now, problem: problem && JSON.stringify(problem) })
    .where("id", "in", db.selectFrom("webhook_deliveries").select("webhook_id").where("id", "=", id))
    .execute();
}

export function endDelivery(db: Database, id: string, problem: Message | null): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await noteTry(transaction, id, problem);
    await transaction.deleteFrom("webhook_deliveries").where("id", "=", id).execute();
  });
}
