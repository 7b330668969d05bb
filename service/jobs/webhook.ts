// Calls webhooks as Standard Webhooks (standardwebhooks.com) says.
import { createHmac } from "node:crypto";
import { say } from "../../core/base/messages/say.ts";
import type { Message } from "../../core/base/report/schema.ts";
import { OWN_TOKEN, VERSION } from "../../core/base/version.ts";
import { FetchDeclined } from "../../core/evidence/failure.ts";
import type { WebhookEvent } from "../../core/tools/sync/webhook-schema.ts";
import type { Context } from "../context.ts";
import { guardedFetch, openFetch } from "../fetch/guarded-fetch.ts";
import type { Task } from "../store/queue.ts";
import { addDeliveries, type Delivery, endDelivery, findDelivery, noteTry } from "../store/webhook-deliveries.ts";
import { SECRET_PREFIX } from "../store/webhooks.ts";
import type { Write } from "../store/workspace-write.ts";
import type { Handler } from "./handler.ts";
import { textOf } from "./webhook-text.ts";

const GONE = 410;

/** Queues a call to each of the workspace's webhooks, which commits with what it tells of. */
export async function tellWebhooks({ queue }: Context, write: Write, event: WebhookEvent): Promise<void> {
  const body = JSON.stringify({
    ...event,
    text: textOf(event),
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
  });
  for (const subject of await addDeliveries(write, body)) {
    await queue.add(write.db, { kind: "webhook", workspaceId: write.workspaceId, subject, attempt: 0 });
  }
}

export const webhook: Handler = {
  backoffSeconds: ({ settings }) => settings.webhookBackoffSeconds,

  async run(context: Context, task: Task, stop: AbortSignal): Promise<Message | null> {
    const { db, settings } = context;
    const delivery = await findDelivery(db, task.subject);
    if (!delivery) return null;
    const answer = await call(context, delivery, stop);
    const problem = typeof answer === "number" ? problemWith(answer) : answer;
    if (problem) settings.log.warn({ ...task, cause: problem.key }, "webhook call failed");
    if (problem && answer !== GONE) return noteTry(db, delivery.id, problem).then(() => problem);
    await endDelivery(db, delivery.id, problem);
    return null;
  },

  giveUp: ({ db }, { subject }, problem) => endDelivery(db, subject, problem),
};

/** Gives the answer's status, or why there was none. No message has the address's path, which may be a secret. */
async function call({ settings }: Context, delivery: Delivery, stop: AbortSignal): Promise<number | Message> {
  const { allowPrivate, resolve, webhookTimeoutMs } = settings;
  const { url, body } = delivery;
  const send = allowPrivate ? openFetch(resolve) : guardedFetch(resolve);
  const end = new AbortController();
  const abort = (): void => end.abort();
  const timer = setTimeout(abort, webhookTimeoutMs);
  stop.addEventListener("abort", abort);
  try {
    const headers = headersOf(delivery);
    const init = {
      method: "POST",
      headers,
      body,
      redirect: "manual",
      credentials: "omit",
      signal: end.signal,
    } as const;
    return (await send(url, init)).status;
  } catch (error) {
    stop.throwIfAborted();
    const { host } = new URL(url);
    if (end.signal.aborted) return say("webhook_timeout", { host, seconds: webhookTimeoutMs / 1000 });
    if (!(error instanceof FetchDeclined)) return say("webhook_no_answer", { host });
    return error.cause === "private-address"
      ? say("service_private_host", { host })
      : say("webhook_bad_port", { host });
  } finally {
    clearTimeout(timer);
    stop.removeEventListener("abort", abort);
    // The answer's body is never read, and may be endless.
    abort();
  }
}

function problemWith(status: number): Message | null {
  if (status >= 200 && status < 300) return null;
  return say(status >= 300 && status < 400 ? "webhook_redirect" : "webhook_status", { status });
}

function headersOf({ id, secret, body }: Delivery): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
  return {
    "content-type": "application/json",
    "user-agent": `${OWN_TOKEN}/${VERSION}`,
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": `v1,${createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64")}`,
  };
}
