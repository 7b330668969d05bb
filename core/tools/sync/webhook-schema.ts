// Webhooks, and what they are told.
import { z } from "zod";
import { type Message, messageSchema } from "../../base/report/schema.ts";
import type { SiteChange } from "./schema.ts";

const webhookSchema = z.object({
  id: z.uuid(),
  origin: z.string(),
  url: z.string().optional().describe("Only owners get it, since its path may be a secret."),
  createdAt: z.iso.datetime(),
  triedAt: z.iso.datetime().nullable().describe("The last call."),
  problem: messageSchema.nullable().describe("Why that call failed."),
  deliveredAt: z.iso.datetime().nullable().describe("The last call that was taken."),
  waiting: z.number().describe("Calls that are still to be made, or tried again."),
});
export const newWebhookSchema = webhookSchema.extend({
  secret: z.string().describe("Signs its calls. Shown this once."),
});
export const webhookListSchema = z.object({ webhooks: z.array(webhookSchema) });

export type Webhook = z.infer<typeof webhookSchema>;
export type NewWebhook = z.infer<typeof newWebhookSchema>;

/** A call's body, less its `text`. */
export type WebhookEvent = { timestamp: string } & (
  | { type: "site.changed"; data: SiteChange }
  | { type: "watch.failing"; data: { watchId: string; url: string; problem: Message } }
);
