// What all of the service's pages share: the report's own document and style, and a bar above.
import { createHash } from "node:crypto";
import type { Context as Request } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { say } from "../../../core/base/messages/say.ts";
import { CLOSING, opening } from "../../../core/tools/export/html/document.ts";
import { type Content, html, type Markup } from "../../../core/tools/export/html/markup.ts";
import { STYLE } from "../../../core/tools/export/html/style.ts";
import type { Caller } from "../../store/tokens.ts";
import { t } from "../../words.ts";
import { PAGE_STYLE } from "./style.ts";

export type Page = { title: string; body: Content; hasForm?: boolean };

const STYLE_HASH = createHash("sha256")
  .update(STYLE + PAGE_STYLE)
  .digest("base64");

// Under the header's `no-referrer`, a browser would send our own forms with the origin "null".
const NAME_OWN_ORIGIN = html`<meta name="referrer" content="same-origin">`;

/** A page may use its own style sheet and forms, and nothing else. */
export function showPage(c: Request, { title, body, hasForm }: Page, status: ContentfulStatusCode = 200): Response {
  const start = opening(title, "en", { style: PAGE_STYLE, head: hasForm ? NAME_OWN_ORIGIN : undefined });
  return c.html(start + html`${body}`.source + CLOSING, status, {
    "content-security-policy": `default-src 'none'; style-src 'sha256-${STYLE_HASH}'; base-uri 'none'; form-action ${hasForm ? "'self'" : "'none'"}; frame-ancestors 'none'`,
    "x-robots-tag": "noindex, nofollow",
  });
}

/** The way from this address to the front page. It is relative, since a proxy may serve us under any path. */
export function rootOf(c: Request): string {
  const depth = new URL(c.req.url).pathname.split("/").length - 2;
  return "../".repeat(depth) || "./";
}

export function barHtml(root: string, caller?: Caller): Markup {
  const signOut =
    caller &&
    html`<form method="post" action="${root}sign-out"><span class="quiet">${caller.token.name}</span> <button>${t(say("pages_sign_out"))}</button></form>`;
  return html`<nav class="bar"><b>wouldread</b> <a href="${root}">${t(say(caller ? "pages_sites" : "pages_home"))}</a> <a href="${root}docs">${t(say("pages_api"))}</a>${signOut}</nav>`;
}
