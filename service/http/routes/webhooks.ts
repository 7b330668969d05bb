import { lookup } from "node:dns/promises";
import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { isPrivateHost } from "../../../core/base/address.ts";
import { say } from "../../../core/base/messages/say.ts";
import { webUrl } from "../../../core/base/web-url.ts";
import { newWebhookSchema, webhookListSchema } from "../../../core/tools/sync/webhook-schema.ts";
import type { Context } from "../../context.ts";
import { Problem } from "../../problem.ts";
import type { Settings } from "../../settings.ts";
import { addWebhook, listWebhooks, removeWebhook } from "../../store/webhooks.ts";
import { writeTo } from "../../store/workspace-write.ts";
import { assertVisitable } from "../../visitable.ts";
import { type App, requireRole } from "../access.ts";
import { answer, FORBIDDEN, idParams, jsonBody, PROBLEMS, problem, SMALL_BODY } from "../shapes.ts";

const list = createRoute({
  method: "get",
  path: "/v1/webhooks",
  summary: "List webhooks, each with its last call",
  responses: { 200: answer(webhookListSchema, "All of them."), ...PROBLEMS },
});

const add = createRoute({
  method: "post",
  path: "/v1/webhooks",
  summary: "Have an address called when a watched site changes or cannot be read (owner)",
  middleware: SMALL_BODY,
  request: { body: jsonBody(z.object({ url: z.string().max(2000) })) },
  responses: {
    201: answer(newWebhookSchema, "The webhook, with the secret that signs its calls."),
    ...PROBLEMS,
    ...FORBIDDEN,
    409: problem("The workspace has too many, or this one."),
    422: problem("A private host."),
  },
});

const remove = createRoute({
  method: "delete",
  path: "/v1/webhooks/{id}",
  summary: "Remove a webhook, and its waiting calls (owner)",
  request: { params: idParams },
  responses: { 204: { description: "The workspace does not have it any more." }, ...PROBLEMS, ...FORBIDDEN },
});

export function addWebhookRoutes(app: App, { db, settings }: Context): void {
  app.openapi(list, async (c) => {
    const { workspace, token } = c.var.caller;
    const all = await listWebhooks(db, workspace.id);
    return c.json({ webhooks: token.role === "member" ? all.map(({ url, ...rest }) => rest) : all }, 200);
  });

  app.openapi(add, async (c) => {
    requireRole(c.var.caller, "owner");
    const url = await callable(c.req.valid("json").url, settings);
    return c.json(await writeTo(db, c.var.caller.workspace.id, (write) => addWebhook(write, url)), 201);
  });

  app.openapi(remove, async (c) => {
    requireRole(c.var.caller, "owner");
    await writeTo(db, c.var.caller.workspace.id, (write) => removeWebhook(write, c.req.valid("param").id));
    return c.body(null, 204);
  });
}

/** Refuses at once what would never be called. Each call checks the address again, since DNS can change. */
async function callable(typed: string, { allowPrivate, resolve }: Settings): Promise<string> {
  const parsed = URL.parse(typed.trim());
  const url = parsed && !parsed.username && !parsed.password && webUrl(parsed.href);
  if (!url) throw new Problem({ status: 400, said: say("webhook_bad_url") });
  assertVisitable(url, allowPrivate);
  if (allowPrivate) return url;
  const host = parsed.hostname;
  const found = await (resolve ? resolve(host) : lookup(host, { all: true })).catch(() => []);
  if (found.length > 0 && found.every(({ address }) => isPrivateHost(address))) {
    throw new Problem({ status: 422, said: say("service_private_host", { host }) });
  }
  return url;
}
