import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import type { Context } from "../../context.ts";
import { findDetail } from "../../store/audit-queries.ts";
import { findShared } from "../../store/links.ts";
import type { App } from "../access.ts";
import { gonePage, pageHeaders, sharePage } from "../share-page.ts";

const HTML = { "text/html": { schema: z.string() } };

const page = createRoute({
  method: "get",
  path: "/shared/{secret}",
  summary: "Show a shared audit",
  security: [],
  request: { params: z.object({ secret: z.string() }) },
  responses: {
    200: { description: "The report.", content: HTML },
    404: { description: "The link is wrong or revoked.", content: HTML },
  },
});

export function addShareRoutes(app: App, { db }: Context): void {
  app.openapi(page, async (c) => {
    const link = await findShared(db, c.req.valid("param").secret);
    const audit = link && (await findDetail(db, link.workspaceId, link.auditId));
    return audit ? c.html(sharePage(audit), 200, pageHeaders) : c.html(gonePage(), 404, pageHeaders);
  });
}
