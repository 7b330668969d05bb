import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import type { Context } from "../../context.ts";
import { notFound } from "../../problem.ts";
import { findDetail } from "../../store/audit-queries.ts";
import { findShared } from "../../store/links.ts";
import { listSites } from "../../store/sites.ts";
import type { App } from "../access.ts";
import { idParams } from "../shapes.ts";
import { apiPage } from "./api.ts";
import { barHtml, type Page, rootOf, showPage } from "./frame.ts";
import { whyOutdated } from "./outdated.ts";
import { gonePage, reportPage, sharePage } from "./report.ts";
import { addSignInRoutes, signedIn } from "./sign-in.ts";
import { sitesPage } from "./sites.ts";

const SITES_A_PAGE = 25;

const HTML = { "text/html": { schema: z.string() } };

const shared = createRoute({
  method: "get",
  path: "/shared/{secret}",
  summary: "Show a shared audit",
  security: [],
  request: { params: z.object({ secret: z.string() }) },
  responses: {
    200: { description: "The report.", content: HTML },
    404: { description: "The link is wrong, expired or revoked.", content: HTML },
  },
});

const afterSchema = z
  .string()
  .regex(/^[!-~]*$/)
  .default("");

export function addPages(app: App, context: Context, openApi: () => object): void {
  const { db } = context;
  addSignInRoutes(app, context);

  app.get("/", signedIn(context), async (c) => {
    const after = afterSchema.safeParse(c.req.query("after")).data;
    if (after === undefined) throw notFound();
    const page = await listSites(db, c.var.caller.workspace.id, after, SITES_A_PAGE);
    return showPage(c, sitesPage(c.var.caller, page, after === ""));
  });

  app.on("GET", ["/audits/:id", "/audits/:id/"], signedIn(context), async (c) => {
    const { caller } = c.var;
    const id = idParams.safeParse(c.req.param()).data?.id;
    const audit = id && (await findDetail(db, caller.workspace.id, id));
    if (!audit) throw notFound();
    const { title, body } = reportPage(audit, await whyOutdated(db, caller.workspace.id, audit));
    return showPage(c, { title, body: [barHtml(rootOf(c), caller), body], hasForm: true });
  });

  app.openAPIRegistry.registerPath(shared);
  app.on("GET", ["/shared/:secret", "/shared/:secret/"], async (c) => {
    const link = await findShared(db, c.req.param("secret") ?? "");
    const audit = link && (await findDetail(db, link.workspaceId, link.auditId));
    if (!audit) return showPage(c, gonePage(), 404);
    return showPage(c, sharePage(audit, await whyOutdated(db, link.workspaceId, audit), link.expiresAt));
  });

  let api: Page | undefined;
  app.get("/docs", (c) => {
    api ??= apiPage(openApi());
    return showPage(c, api);
  });
  app.get("/docs/", (c) => c.redirect("../docs", 308));
}
