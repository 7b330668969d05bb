import type { MiddlewareHandler } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { html } from "../../../core/tools/export/html/markup.ts";
import { problemSchema } from "../../../core/tools/sync/schema.ts";
import { barHtml, rootOf, showPage } from "./frame.ts";

/** Outside /v1, a browser gets a problem as a page. */
export const problemsAsPages: MiddlewareHandler = async (c, next) => {
  await next();
  const isBrowser = c.req.header("accept")?.includes("text/html") && !c.req.path.startsWith("/v1/");
  if (!isBrowser || c.res.headers.get("content-type") !== "application/problem+json") return;
  const { title, detail } = problemSchema.parse(await c.res.json());
  const body = [barHtml(rootOf(c)), html`<section><h1>${title}</h1><p class="notice">${detail}</p></section>`];
  c.res = showPage(c, { title: `${title} · wouldread`, body }, c.res.status as ContentfulStatusCode);
};
