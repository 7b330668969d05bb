import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { siteUrl } from "../../../core/base/site-url.ts";
import { rosterWith } from "../../../core/crawlers/roster.ts";
import { MOST_WATCH_HOURS, watchListSchema, watchSchema } from "../../../core/tools/sync/schema.ts";
import { WISH_LIMITS, wishSchema } from "../../../core/tools/wishes/schema.ts";
import { NEAR_MISS_RULE, validWishes } from "../../../core/tools/wishes/validate.ts";
import type { Context } from "../../context.ts";
import { malformed, notFound } from "../../problem.ts";
import { removeWatch } from "../../store/removals.ts";
import { listWatches, makeDue, saveWatch } from "../../store/watches.ts";
import { writeTo } from "../../store/workspace-write.ts";
import { assertVisitable } from "../../visitable.ts";
import type { App } from "../access.ts";
import { answer, idParams, jsonBody, NOT_FOUND, PROBLEMS, problem, SMALL_BODY } from "../shapes.ts";

const LONGEST_URL = 2000;

const list = createRoute({
  method: "get",
  path: "/v1/watches",
  summary: "List watched sites",
  responses: { 200: answer(watchListSchema, "All of them."), ...PROBLEMS },
});

const save = createRoute({
  method: "post",
  path: "/v1/watches",
  summary: "Watch a site, or set how often and its wishes",
  middleware: SMALL_BODY,
  request: {
    body: jsonBody(
      z.object({
        url: z.string(),
        everyHours: z.int().min(1).max(MOST_WATCH_HOURS).default(24),
        wishes: z.array(wishSchema).max(WISH_LIMITS.wishes).optional().describe("Left out, the stored ones stay."),
      }),
    ),
  },
  responses: {
    200: answer(watchSchema, "The watch."),
    ...PROBLEMS,
    409: problem("The workspace has too many."),
    422: problem("A private host."),
  },
});

const run = createRoute({
  method: "post",
  path: "/v1/watches/{id}/run",
  summary: "Check a watched site now",
  request: { params: idParams },
  responses: {
    202: answer(watchSchema, "It is due. Its `checkedAt` changes when a run ends."),
    ...PROBLEMS,
    ...NOT_FOUND,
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
    const { url: typed, everyHours, wishes: given } = c.req.valid("json");
    const url = siteUrl(typed);
    if (url.length > LONGEST_URL) throw malformed(`url: is longer than ${LONGEST_URL} characters`);
    assertVisitable(url, settings.allowPrivate);
    // A name that is close to a known crawler's may be meant, and a file of wishes can say so.
    const wishes = given && validWishes({ wishes: given, ignore: [NEAR_MISS_RULE] }, rosterWith()).wishes;
    const { id } = c.var.caller.workspace;
    return c.json(await writeTo(db, id, (write) => saveWatch(write, url, everyHours, wishes)), 200);
  });

  app.openapi(run, async (c) => {
    const watch = await writeTo(db, c.var.caller.workspace.id, (write) => makeDue(write, c.req.valid("param").id));
    if (!watch) throw notFound();
    return c.json(watch, 202);
  });

  app.openapi(remove, async (c) => {
    await writeTo(db, c.var.caller.workspace.id, (write) => removeWatch(write, c.req.valid("param").id));
    return c.body(null, 204);
  });
}
