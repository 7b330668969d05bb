import { z } from "zod";
import { bundleSchema } from "../../../core/audit/bundle.ts";
import { LIMITS } from "../../../core/base/limits.ts";
import { auditSummarySchema } from "../../../core/tools/sync/schema.ts";
import { positionSchema } from "../../../core/tools/sync/site-schema.ts";
import type { Context } from "../../context.ts";
import { receive } from "../../intake/receive.ts";
import type { Replayer } from "../../intake/replayer.ts";
import { UploadMemory } from "../../intake/upload-memory.ts";
import { malformed } from "../../problem.ts";
import { countRequest } from "../../store/rate-windows.ts";
import type { App } from "../access.ts";
import { readBody } from "../body.ts";
import { answer, jsonBody, PROBLEMS, problem } from "../shapes.ts";

const query = z.object({
  since: positionSchema
    .optional()
    .describe("The latest position that the sender knew, so that a retry undoes no deletion."),
});

export function addUploadRoute(app: App, context: Context, replayer: Replayer): void {
  // Described here and validated in the worker: the router's validator would parse it on the request thread.
  app.openAPIRegistry.registerPath({
    method: "post",
    path: "/v1/audits",
    summary: "Upload a bundle, to be replayed now and checked against the live site soon",
    request: { query, body: jsonBody(bundleSchema) },
    responses: {
      201: answer(auditSummarySchema, "Stored, with its re-check queued."),
      200: answer(auditSummarySchema, "Already stored. Its reviews were merged."),
      ...PROBLEMS,
      408: problem("The body stopped arriving."),
      410: problem("It was deleted after `since`."),
      413: problem("Too large."),
      422: problem("It does not reproduce, is a draft, is of a private host, or is too costly to replay."),
    },
  });
  const { db, settings } = context;
  const memory = new UploadMemory();
  app.post("/v1/audits", async (c) => {
    const { caller } = c.var;
    await countRequest(db, caller.token.id, "uploads", settings.uploadsPerMinute);
    const { data } = query.safeParse(c.req.query());
    if (!data) throw malformed("since: is not a position that this service gave");
    const { summary, isNew } = await memory.lend(caller.workspace.id, async (hold) => {
      const body = await readBody(c.req.raw, { mostBytes: LIMITS.syncedBundleBytes, stallMs: settings.stallMs, hold });
      return receive(context, caller, await replayer.accept(caller.workspace.id, body), data.since);
    });
    return c.json(summary, isNew ? 201 : 200);
  });
}
