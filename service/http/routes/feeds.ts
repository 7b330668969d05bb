import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { policySchema } from "../../../core/crawlers/policy/schema.ts";
import { rosterWith } from "../../../core/crawlers/roster.ts";
import { changePageSchema, findingPageSchema } from "../../../core/tools/sync/schema.ts";
import {
  MOST_POSITIONS_SEEN,
  MOST_REMOVALS_AT_ONCE,
  positionSchema,
  removalSchema,
} from "../../../core/tools/sync/site-schema.ts";
import type { Context } from "../../context.ts";
import { malformed } from "../../problem.ts";
import { changesSince } from "../../store/changes.ts";
import { listFindings } from "../../store/findings.ts";
import { repair } from "../../store/repair.ts";
import { writeTo } from "../../store/workspace-write.ts";
import type { App } from "../access.ts";
import { answer, cursorSchema, filterSchema, jsonBody, limitBody, limitSchema, PROBLEMS } from "../shapes.ts";

const findings = createRoute({
  method: "get",
  path: "/v1/findings",
  summary: "List findings and clauses with their reviews, newest audit first",
  request: {
    query: filterSchema.extend({
      crawler: policySchema.shape.name.optional().describe("Any crawler, by its name in reports."),
      cursor: cursorSchema(/^\d{1,15}-\d{1,9}$/).optional(),
    }),
  },
  responses: { 200: answer(findingPageSchema, "A page."), ...PROBLEMS },
});

const seenSchema = z
  .string()
  .transform((list) => list.split(","))
  .pipe(z.array(positionSchema).max(MOST_POSITIONS_SEEN))
  .default([])
  .describe("The `wouldread-position` of the caller's writes since the cursor, with commas between.");

const changes = createRoute({
  method: "get",
  path: "/v1/changes",
  summary: "Pull what changed since a cursor",
  request: { query: z.object({ cursor: positionSchema.default("0"), seen: seenSchema, limit: limitSchema }) },
  responses: { 200: answer(changePageSchema, "A page."), ...PROBLEMS },
});

const repairs = createRoute({
  method: "post",
  path: "/v1/repairs",
  summary: "Remove again what a restored backup brought back",
  middleware: limitBody(200 * MOST_REMOVALS_AT_ONCE),
  request: { body: jsonBody(z.object({ removals: z.array(removalSchema).max(MOST_REMOVALS_AT_ONCE) })) },
  responses: { 204: { description: "Done. A repeat changes nothing." }, ...PROBLEMS },
});

export function addFeedRoutes(app: App, { db }: Context): void {
  app.openapi(findings, async (c) => {
    const [{ id }, filter] = [c.var.caller.workspace, c.req.valid("query")];
    const crawler = filter.crawler && (await knownName(db, id, filter.crawler));
    return c.json(await listFindings(db, id, { ...filter, crawler }), 200);
  });
  app.openapi(changes, async (c) =>
    c.json(await changesSince(db, c.var.caller.workspace.id, c.req.valid("query")), 200),
  );
  app.openapi(repairs, async (c) => {
    await writeTo(db, c.var.caller.workspace.id, (write) => repair(write, c.req.valid("json").removals));
    return c.body(null, 204);
  });
}

/** One of our crawlers, or one that the workspace has findings on. A slip must not pass for “no findings”. */
async function knownName(db: Context["db"], workspaceId: string, crawler: string): Promise<string> {
  const ours = rosterWith().named(crawler);
  if (ours) return ours.name;
  if ((await listFindings(db, workspaceId, { crawler, limit: 1 })).findings.length > 0) return crawler;
  throw malformed("crawler: has no policy here, and no finding names it");
}
