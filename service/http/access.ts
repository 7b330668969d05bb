import type { OpenAPIHono } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { say } from "../../core/base/messages/say.ts";
import { ROLES, type Role } from "../../core/tools/sync/schema.ts";
import { POSITION_HEADER } from "../../core/tools/sync/site-schema.ts";
import type { Context } from "../context.ts";
import { Problem } from "../problem.ts";
import { countRequest } from "../store/rate-windows.ts";
import { type Caller, findCaller } from "../store/tokens.ts";
import { lastPosition } from "../store/workspace-write.ts";

export type Env = { Variables: { caller: Caller } };
export type App = OpenAPIHono<Env>;

/** Lets in a live token that is within its rate, before any of the body is read. */
export function authenticate({ db, settings }: Context): MiddlewareHandler<Env> {
  return async (c, next) => {
    const secret = /^Bearer +(\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1];
    const caller = secret && (await findCaller(db, secret));
    if (!caller) throw new Problem({ status: 401, said: say("service_unauthorized") });
    c.set("caller", caller);
    await countRequest(db, caller.token.id, "requests", settings.requestsPerMinute);
    await next();
  };
}

/** A writer that later finds this position lost knows that a backup was restored. */
export function tellPosition({ db }: Context): MiddlewareHandler<Env> {
  return async (c, next) => {
    await next();
    if (c.req.method === "GET" || !c.res.ok) return;
    c.res.headers.set(POSITION_HEADER, await lastPosition(db, c.var.caller.workspace.id));
  };
}

export function requireRole({ token }: Caller, role: Role): void {
  if (ROLES.indexOf(token.role) < ROLES.indexOf(role)) {
    throw new Problem({ status: 403, said: say("service_forbidden", { role }) });
  }
}
