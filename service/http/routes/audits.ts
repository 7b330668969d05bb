import { createRoute } from "@hono/zod-openapi";
import { bundleSchema } from "../../../core/audit/bundle.ts";
import { auditDetailSchema, auditPageSchema, auditSummarySchema } from "../../../core/tools/sync/schema.ts";
import { positionSchema } from "../../../core/tools/sync/site-schema.ts";
import type { Context } from "../../context.ts";
import { checkAgain } from "../../intake/receive.ts";
import { notFound } from "../../problem.ts";
import { findDetail, findEvidence, listAudits } from "../../store/audit-queries.ts";
import { reviewsOf } from "../../store/decisions.ts";
import { unpackJson } from "../../store/packed-audit.ts";
import { removeAudit } from "../../store/removals.ts";
import { writeTo } from "../../store/workspace-write.ts";
import type { App } from "../access.ts";
import { answer, filterSchema, idParams, NOT_FOUND, PROBLEMS } from "../shapes.ts";

const list = createRoute({
  method: "get",
  path: "/v1/audits",
  summary: "List audits, newest first",
  request: { query: filterSchema.extend({ cursor: positionSchema.optional() }) },
  responses: { 200: answer(auditPageSchema, "A page."), ...PROBLEMS },
});

const get = createRoute({
  method: "get",
  path: "/v1/audits/{id}",
  summary: "Get an audit's status, report and reviews",
  request: { params: idParams },
  responses: { 200: answer(auditDetailSchema, "The audit."), ...PROBLEMS, ...NOT_FOUND },
});

const getBundle = createRoute({
  method: "get",
  path: "/v1/audits/{id}/bundle",
  summary: "Get the bundle as it was uploaded, with everyone's reviews",
  request: { params: idParams },
  responses: { 200: answer(bundleSchema, "The bundle."), ...PROBLEMS, ...NOT_FOUND },
});

const recheck = createRoute({
  method: "post",
  path: "/v1/audits/{id}/recheck",
  summary: "Check an audit against the live site again",
  request: { params: idParams },
  responses: { 202: answer(auditSummarySchema, "Queued."), ...PROBLEMS, ...NOT_FOUND },
});

const remove = createRoute({
  method: "delete",
  path: "/v1/audits/{id}",
  summary: "Delete an audit with its evidence, findings and links. A site's reviews go with its last audit and watch",
  request: { params: idParams },
  responses: { 204: { description: "The workspace does not have it any more." }, ...PROBLEMS },
});

export function addAuditRoutes(app: App, context: Context): void {
  const { db } = context;

  app.openapi(list, async (c) => c.json(await listAudits(db, c.var.caller.workspace.id, c.req.valid("query")), 200));

  app.openapi(get, async (c) => {
    const audit = await findDetail(db, c.var.caller.workspace.id, c.req.valid("param").id);
    if (!audit) throw notFound();
    return c.json(audit, 200);
  });

  // The JSON is already made, and the router's types take only a value.
  app.openapi(getBundle, async (c): Promise<never> => {
    const [workspaceId, { id }] = [c.var.caller.workspace.id, c.req.valid("param")];
    const stored = await findEvidence(db, workspaceId, id);
    if (!stored) throw notFound();
    const json = await unpackJson(stored.bundle, (await reviewsOf(db, workspaceId, [id])).get(id) ?? []);
    return c.body(json, 200, { "content-type": "application/json" }) as never;
  });

  app.openapi(recheck, async (c) =>
    c.json(await checkAgain(context, c.var.caller.workspace.id, c.req.valid("param").id), 202),
  );

  app.openapi(remove, async (c) => {
    await writeTo(db, c.var.caller.workspace.id, (write) => removeAudit(write, c.req.valid("param").id));
    return c.body(null, 204);
  });
}
