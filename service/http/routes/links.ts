import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import {
  linkListSchema,
  MOST_LINK_DAYS,
  newLinkSchema,
  USUAL_LINK_DAYS,
} from "../../../core/tools/sync/site-schema.ts";
import type { Context } from "../../context.ts";
import { createLink, listLinks, siteIdOfAudit } from "../../store/links.ts";
import { removeLink, removeLinksOfSite } from "../../store/removals.ts";
import { writeTo } from "../../store/workspace-write.ts";
import type { App } from "../access.ts";
import { answer, idParams, jsonBody, NOT_FOUND, PROBLEMS, SMALL_BODY, siteParams } from "../shapes.ts";

const MADE = { 201: answer(newLinkSchema, "The link. Its path is shown this once."), ...PROBLEMS, ...NOT_FOUND };

const list = createRoute({
  method: "get",
  path: "/v1/links",
  summary: "List live share links",
  responses: { 200: answer(linkListSchema, "All of them, oldest first."), ...PROBLEMS },
});

const daysSchema = z
  .int()
  .min(1)
  .max(MOST_LINK_DAYS)
  .nullable()
  .default(USUAL_LINK_DAYS)
  .describe("Null: it never expires.");

const create = createRoute({
  method: "post",
  path: "/v1/links",
  summary: "Make a link to an audit's page",
  middleware: SMALL_BODY,
  request: { body: jsonBody(z.object({ auditId: idParams.shape.id, days: daysSchema })) },
  responses: MADE,
});

const revoke = createRoute({
  method: "delete",
  path: "/v1/links/{id}",
  summary: "Revoke a link",
  request: { params: idParams },
  responses: { 204: { description: "The workspace has no such live link any more." }, ...PROBLEMS },
});

const revokeOfSite = createRoute({
  method: "delete",
  path: "/v1/sites/{site}/links",
  summary: "Revoke every link of a site",
  request: { params: siteParams },
  responses: { 200: answer(linkListSchema, "Those that were revoked."), ...PROBLEMS },
});

const share = createRoute({
  method: "post",
  path: "/v1/audits/{id}/share",
  summary: "Make a link to the audit's page that never expires",
  request: { params: idParams },
  responses: MADE,
});

const unshare = createRoute({
  method: "delete",
  path: "/v1/audits/{id}/share",
  summary: "Revoke every link of the audit's site",
  request: { params: idParams },
  responses: { 204: { description: "Revoked." }, ...PROBLEMS, ...NOT_FOUND },
});

export function addLinkRoutes(app: App, { db }: Context): void {
  app.openapi(list, async (c) => c.json({ links: await listLinks(db, c.var.caller.workspace.id) }, 200));

  app.openapi(create, async (c) => {
    const [{ workspace, token }, { auditId, days }] = [c.var.caller, c.req.valid("json")];
    return c.json(await writeTo(db, workspace.id, (write) => createLink(write, auditId, token.id, days)), 201);
  });

  app.openapi(revoke, async (c) => {
    await writeTo(db, c.var.caller.workspace.id, (write) => removeLink(write, c.req.valid("param").id));
    return c.body(null, 204);
  });

  app.openapi(revokeOfSite, async (c) => {
    const { site } = c.req.valid("param");
    return c.json(
      { links: await writeTo(db, c.var.caller.workspace.id, (write) => removeLinksOfSite(write, site)) },
      200,
    );
  });

  app.openapi(share, async (c) => {
    const [{ workspace, token }, { id }] = [c.var.caller, c.req.valid("param")];
    return c.json(await writeTo(db, workspace.id, (write) => createLink(write, id, token.id, null)), 201);
  });

  app.openapi(unshare, async (c) => {
    await writeTo(db, c.var.caller.workspace.id, async (write) =>
      removeLinksOfSite(write, await siteIdOfAudit(write, c.req.valid("param").id)),
    );
    return c.body(null, 204);
  });
}
