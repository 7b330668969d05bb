import type { MiddlewareHandler } from "hono";
import { z } from "zod";
import { bundleSchema } from "../../../core/audit/bundle.ts";
import { LIMITS } from "../../../core/base/limits.ts";
import { auditSummarySchema } from "../../../core/tools/sync/schema.ts";
import { positionSchema } from "../../../core/tools/sync/site-schema.ts";
import type { Context } from "../../context.ts";
import { receive } from "../../intake/receive.ts";
import type { Replayer } from "../../intake/replayer.ts";
import { malformed, tooMany } from "../../problem.ts";
import { countRequest } from "../../store/rate-windows.ts";
import type { App, Env } from "../access.ts";
import { answer, jsonBody, limitBody, PROBLEMS, problem } from "../shapes.ts";

const MOST_BYTES_IN_FLIGHT = 8 * LIMITS.syncedBundleBytes;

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
      410: problem("It was deleted after `since`."),
      413: problem("Too large."),
      422: problem("It does not reproduce, is a draft, is of a private host, or is too costly to replay."),
    },
  });
  app.post("/v1/audits", admit(context), limitBody(LIMITS.syncedBundleBytes), async (c) => {
    const { data } = query.safeParse(c.req.query());
    if (!data) throw malformed("since: is not a position that this service gave");
    const accepted = await replayer.accept(c.var.caller.workspace.id, new Uint8Array(await c.req.arrayBuffer()));
    const { summary, isNew } = await receive(context, c.var.caller, accepted, data.since);
    return c.json(summary, isNew ? 201 : 200);
  });
}

/** Holds a token to its rate, and this replica to the bodies that it can keep in memory. */
function admit({ db, settings }: Context): MiddlewareHandler<Env> {
  let bytesInFlight = 0;
  return async (c, next) => {
    await countRequest(db, c.var.caller.token.id, "uploads", settings.uploadsPerMinute);
    const bytes = Math.min(Number(c.req.header("content-length") ?? Infinity), LIMITS.syncedBundleBytes);
    if (bytesInFlight + bytes > MOST_BYTES_IN_FLIGHT) throw tooMany(2);
    bytesInFlight += bytes;
    await next().finally(() => {
      bytesInFlight -= bytes;
    });
  };
}
