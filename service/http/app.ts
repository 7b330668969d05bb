import { OpenAPIHono } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { HTTPException } from "hono/http-exception";
import { routePath } from "hono/route";
import { secureHeaders } from "hono/secure-headers";
import type { Logger } from "pino";
import { InputError } from "../../core/base/input-error.ts";
import { say } from "../../core/base/messages/say.ts";
import { VERSION } from "../../core/base/version.ts";
import { firstProblem } from "../../core/tools/bundle/read.ts";
import { POSITION_HEADER } from "../../core/tools/sync/site-schema.ts";
import type { Context } from "../context.ts";
import type { Replayer } from "../intake/replayer.ts";
import { malformed, notFound, Problem, unavailable } from "../problem.ts";
import { Outage } from "../store/outage.ts";
import { type App, authenticate, type Env, tellPosition } from "./access.ts";
import { addHealthRoute, HEALTH_PATH } from "./health.ts";
import { problemsAsPages } from "./pages/problems.ts";
import { addPages } from "./pages/routes.ts";
import { addAccountRoutes } from "./routes/accounts.ts";
import { addAuditRoutes } from "./routes/audits.ts";
import { addDecisionRoutes } from "./routes/decisions.ts";
import { addFeedRoutes } from "./routes/feeds.ts";
import { addLinkRoutes } from "./routes/links.ts";
import { addUploadRoute } from "./routes/upload.ts";
import { addWatchRoutes } from "./routes/watches.ts";
import { addWebhookRoutes } from "./routes/webhooks.ts";

export function createApp(context: Context, replayer: Replayer): App {
  const { log } = context.settings;
  const app = new OpenAPIHono<Env>({
    defaultHook: (result) => {
      if (!result.success) throw result.target === "param" ? notFound() : malformed(firstProblem(result.error));
    },
  });
  app.onError((error) => asProblem(error, log).toResponse());
  app.notFound(() => notFound().toResponse());
  // HSTS is for whoever ends TLS to decide.
  app.use(logRequest(log), secureHeaders({ strictTransportSecurity: false }), neverCache, problemsAsPages);
  // Any origin may call, since only a token gives access and no cookie ever does.
  app.use(
    "/v1/*",
    cors({ exposeHeaders: ["retry-after", POSITION_HEADER], maxAge: 7200 }),
    authenticate(context),
    tellPosition(context),
  );

  addHealthRoute(app, context);
  addUploadRoute(app, context, replayer);
  addAuditRoutes(app, context);
  addDecisionRoutes(app, context);
  addFeedRoutes(app, context);
  addLinkRoutes(app, context);
  addWatchRoutes(app, context);
  addWebhookRoutes(app, context);
  addAccountRoutes(app, context);

  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  const info = { title: "wouldread sync service", version: VERSION };
  let document: object | undefined;
  const openApi = (): object => {
    document ??= app.getOpenAPI31Document({ openapi: "3.1.0", info, security: [{ token: [] }] });
    return document;
  };
  app.get("/openapi.json", (c) => c.json(openApi()));
  addPages(app, context, openApi);
  return app;
}

/** Logs the route's pattern and never the address, which may hold a share link's secret. */
function logRequest(log: Logger): MiddlewareHandler<{ Variables: Partial<Env["Variables"]> }> {
  return async (c, next) => {
    const started = performance.now();
    await next();
    const route = routePath(c, -1);
    const { caller } = c.var;
    const line = { method: c.req.method, route, status: c.res.status, ms: Math.round(performance.now() - started) };
    log[route === HEALTH_PATH ? "debug" : "info"](
      { ...line, workspaceId: caller?.workspace.id, tokenId: caller?.token.id },
      "request",
    );
  };
}

const neverCache: MiddlewareHandler = async (c, next) => {
  await next();
  c.res.headers.set("cache-control", "no-store");
};

function asProblem(error: Error, log: Logger): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof InputError) return new Problem({ status: 400, said: error.said });
  if (error instanceof HTTPException) return new Problem({ ...malformed(error.message).refusal, status: error.status });
  log.error({ err: error }, "request failed");
  if (error instanceof Outage) return unavailable(say("service_unavailable"));
  return new Problem({ status: 500, said: say("service_fault") });
}
