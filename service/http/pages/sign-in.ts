// Signing in and out. The cookie names a session, and is no token: it opens these pages and nothing under /v1.
import type { MiddlewareHandler, Context as Request } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import { z } from "zod";
import { say } from "../../../core/base/messages/say.ts";
import type { Message } from "../../../core/base/report/schema.ts";
import { html } from "../../../core/tools/export/html/markup.ts";
import type { Context } from "../../context.ts";
import { Problem } from "../../problem.ts";
import { countRequest } from "../../store/rate-windows.ts";
import { endSession, findSession, SESSION_SECONDS, startSession } from "../../store/sessions.ts";
import { type Caller, findCaller } from "../../store/tokens.ts";
import { t } from "../../words.ts";
import type { App, Env } from "../access.ts";
import { SMALL_BODY } from "../shapes.ts";
import { barHtml, type Page, rootOf, showPage } from "./frame.ts";

const COOKIE = "wouldread_session";

const formSchema = z.object({ token: z.string().trim().catch(""), audit: z.uuid().optional().catch(undefined) });

/** With no path, the browser keeps it for the folder in which it sees the form's address: a proxy's prefix. */
function cookieOptions(c: Request): CookieOptions {
  const secure = ["origin", "x-forwarded-proto"].some((name) => /^https\b/i.test(c.req.header(name) ?? ""));
  return { path: undefined, httpOnly: true, sameSite: "Strict", secure };
}

/** Browsers send Sec-Fetch-Site only over TLS and to loopback. Elsewhere the origin must be the host that was asked. */
const ownFormsOnly: MiddlewareHandler = async (c, next) => {
  const [site, origin] = [c.req.header("sec-fetch-site"), c.req.header("origin")];
  const host = c.req.header("x-forwarded-host") ?? new URL(c.req.url).host;
  const isOwn = site ? site === "same-origin" : URL.parse(origin ?? "")?.host === host;
  if (!isOwn) throw new Problem({ status: 403, said: say("pages_foreign_form") });
  await next();
};

function signInPage(c: Request, auditId: string | undefined, problem: Message | undefined): Page {
  const [root, title] = [rootOf(c), t(say("pages_sign_in"))];
  // A browser holds the cookie back from a link on another site, and sends it with one from here.
  const mayHaveCookie = c.req.header("sec-fetch-site") === "cross-site";
  const form = html`<form class="sign-in" method="post" action="${root}sign-in"><h1>${title}</h1><p>${t(say("pages_sign_in_hint"))}</p>
${problem && html`<p class="notice" role="alert">${t(problem)}</p>`}
<label for="token">${t(say("pages_token"))}</label><input id="token" name="token" type="password" autocomplete="current-password" required autofocus>
${auditId && html`<input type="hidden" name="audit" value="${auditId}">`}<button>${title}</button>
${mayHaveCookie && html`<p class="item"><a href="${root}${auditId && `audits/${auditId}`}">${t(say("pages_signed_in_already"))}</a></p>`}
<p class="item quiet">${t(say("pages_token_source"))}</p></form>`;
  return { title: `${title} · wouldread`, body: [barHtml(root), form], hasForm: true };
}

async function admit(c: Request<Env>, { db, settings }: Context, caller: Caller): Promise<void> {
  c.set("caller", caller);
  await countRequest(db, caller.token.id, "requests", settings.requestsPerMinute);
}

/** Lets in a live session, and shows anyone else the form, which leads on to the audit that the address names. */
export function signedIn(context: Context): MiddlewareHandler<Env> {
  return async (c, next) => {
    const secret = getCookie(c, COOKIE);
    const caller = secret && (await findSession(context.db, secret));
    if (!caller) return showPage(c, signInPage(c, c.req.param("id"), secret ? say("pages_session_ended") : undefined));
    await admit(c, context, caller);
    return next();
  };
}

export function addSignInRoutes(app: App, context: Context): void {
  const { db } = context;
  app.post("/sign-in", ownFormsOnly, SMALL_BODY, async (c) => {
    const { token, audit } = formSchema.parse(Object.fromEntries(new URLSearchParams(await c.req.text())));
    const caller = await findCaller(db, token);
    if (!caller) return showPage(c, signInPage(c, audit, say("service_unauthorized")), 403);
    await admit(c, context, caller);
    setCookie(c, COOKIE, await startSession(db, caller.token.id), { ...cookieOptions(c), maxAge: SESSION_SECONDS });
    return c.redirect(audit ? `audits/${audit}` : "./", 303);
  });
  // A refused form leaves this address in the browser's bar.
  app.get("/sign-in", (c) => c.redirect("./", 303));

  app.post("/sign-out", ownFormsOnly, async (c) => {
    const secret = deleteCookie(c, COOKIE, cookieOptions(c));
    if (secret) await endSession(db, secret);
    return c.redirect("./", 303);
  });
}
