import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { siteUrl } from "../../../core/base/site-url.ts";
import { watchListSchema, watchSchema } from "../../../core/tools/sync/schema.ts";
import type { Context } from "../../context.ts";
import { malformed } from "../../problem.ts";
import { removeWatch } from "../../store/removals.ts";
import { listWatches, saveWatch } from "../../store/watches.ts";
import { writeTo } from "../../store/workspace-write.ts";
import { assertVisitable } from "../../visitable.ts";
import type { App } from "../access.ts";
import { answer, idParams, jsonBody, PROBLEMS, problem, SMALL_BODY } from "../shapes.ts";

const LONGEST_URL = 2000;
const HOURS_IN_A_YEAR = 365 * 24;

const list = createRoute({
  method: "get",
  path: "/v1/watches",
  summary: "List watched sites",
  responses: { 200: answer(watchListSchema, "All of them."), ...PROBLEMS },
});

const save = createRoute({
  method: "post",
  path: "/v1/watches",
  summary: "Watch a site, or set how often",
  middleware: SMALL_BODY,
  request: {
    body: jsonBody(z.object({ url: z.string(), everyHours: z.int().min(1).max(HOURS_IN_A_YEAR).default(24) })),
  },
  responses: {
    200: answer(watchSchema, "The watch."),
    ...PROBLEMS,
    409: problem("The workspace has too many."),
    422: problem("A private host."),
  },
});

const remove = createRoute({
  method: "delete",
  path: "/v1/watches/{id}",
  summary: "Stop watching a site. Its audits stay",
  request: { params: idParams },
  responses: { 204: { description: "The workspace does not have it any more." }, ...PROBLEMS },
});

export function addWatchRoutes(app: App, { db, settings }: Context): void {
  app.openapi(list, async (c) => c.json({ watches: await listWatches(db, c.var.caller.workspace.id) }, 200));

  app.openapi(save, async (c) => {
    const { url: typed, everyHours } = c.req.valid("json");
    const url = siteUrl(typed);
    if (url.length > LONGEST_URL) throw malformed(`url: is longer than ${LONGEST_URL} characters`);
    assertVisitable(url, settings.allowPrivate);
    return c.json(await writeTo(db, c.var.caller.workspace.id, (write) => saveWatch(write, url, everyHours)), 200);
  });

  app.openapi(remove, async (c) => {
    await writeTo(db, c.var.caller.workspace.id, (write) => removeWatch(write, c.req.valid("param").id));
    return c.body(null, 204);
  });
}
