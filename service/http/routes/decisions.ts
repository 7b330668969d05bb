import { createRoute } from "@hono/zod-openapi";
import { reviewListSchema } from "../../../core/tools/sync/schema.ts";
import { sentDecisionsSchema, siteDecisionsSchema } from "../../../core/tools/sync/site-schema.ts";
import type { Context } from "../../context.ts";
import { decide, MOST_REVIEW_BYTES } from "../../store/decisions.ts";
import { siteIdOfAudit } from "../../store/links.ts";
import { writeTo } from "../../store/workspace-write.ts";
import type { App } from "../access.ts";
import { answer, idParams, jsonBody, limitBody, NOT_FOUND, PROBLEMS, problem, siteParams } from "../shapes.ts";

const REFUSALS = { ...PROBLEMS, ...NOT_FOUND, 413: problem("Too large.") };

const ofSite = createRoute({
  method: "post",
  path: "/v1/sites/{site}/reviews",
  summary: "Make, change or withdraw decisions on a site. One person has one on a target, and the later wins",
  middleware: limitBody(MOST_REVIEW_BYTES),
  request: { params: siteParams, body: jsonBody(sentDecisionsSchema) },
  responses: { 200: answer(siteDecisionsSchema, "Everyone's decisions."), ...REFUSALS },
});

const ofAudit = createRoute({
  method: "post",
  path: "/v1/audits/{id}/reviews",
  summary: "Make or change decisions on the audit's site",
  middleware: limitBody(MOST_REVIEW_BYTES),
  request: { params: idParams, body: jsonBody(reviewListSchema) },
  responses: { 200: answer(reviewListSchema, "Everyone's reviews."), ...REFUSALS },
});

export function addDecisionRoutes(app: App, { db }: Context): void {
  app.openapi(ofSite, async (c) => {
    const [{ workspace, token }, siteId] = [c.var.caller, c.req.valid("param").site];
    return c.json(
      await writeTo(db, workspace.id, (write) => decide(write, { siteId }, token.name, c.req.valid("json"))),
      200,
    );
  });

  app.openapi(ofAudit, async (c) => {
    const [{ workspace, token }, auditId] = [c.var.caller, c.req.valid("param").id];
    const { reviews } = await writeTo(db, workspace.id, async (write) => {
      const siteId = await siteIdOfAudit(write, auditId);
      return decide(write, { siteId, auditId }, token.name, { ...c.req.valid("json"), withdrawn: [] });
    });
    return c.json({ reviews }, 200);
  });
}
