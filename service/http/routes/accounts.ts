import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { LIMITS } from "../../../core/base/limits.ts";
import { VERSION } from "../../../core/base/version.ts";
import * as wire from "../../../core/tools/sync/schema.ts";
import type { Context } from "../../context.ts";
import { createToken, listTokens, revokeToken, serverIdOf } from "../../store/tokens.ts";
import { writeTo } from "../../store/workspace-write.ts";
import { createWorkspace, listWorkspaces } from "../../store/workspaces.ts";
import { type App, requireRole } from "../access.ts";
import {
  answer,
  FORBIDDEN,
  idParams,
  jsonBody,
  NOT_FOUND,
  nameSchema,
  PROBLEMS,
  problem,
  SMALL_BODY,
} from "../shapes.ts";

const info = createRoute({
  method: "get",
  path: "/v1/info",
  summary: "Describe the service, and the caller's token and workspace",
  responses: { 200: answer(wire.serverInfoSchema, "The description."), ...PROBLEMS },
});

const tokens = createRoute({
  method: "get",
  path: "/v1/tokens",
  summary: "List the workspace's live tokens (owner)",
  responses: { 200: answer(wire.tokenListSchema, "All of them, without their secrets."), ...PROBLEMS, ...FORBIDDEN },
});

const newToken = createRoute({
  method: "post",
  path: "/v1/tokens",
  summary: "Make a token, with at most the caller's role (owner)",
  middleware: SMALL_BODY,
  request: { body: jsonBody(z.object({ name: nameSchema, role: z.enum(wire.ROLES).default("member") })) },
  responses: { 201: answer(wire.newTokenSchema, "The token."), ...PROBLEMS, ...FORBIDDEN },
});

const revoke = createRoute({
  method: "delete",
  path: "/v1/tokens/{id}",
  summary: "Revoke a token that has at most the caller's role (owner)",
  request: { params: idParams },
  responses: {
    204: { description: "Revoked." },
    ...PROBLEMS,
    ...FORBIDDEN,
    ...NOT_FOUND,
    409: problem("It is the last one that can manage the workspace."),
  },
});

const workspaces = createRoute({
  method: "get",
  path: "/v1/workspaces",
  summary: "List workspaces (admin)",
  responses: { 200: answer(wire.workspaceListSchema, "Their names."), ...PROBLEMS, ...FORBIDDEN },
});

const newWorkspace = createRoute({
  method: "post",
  path: "/v1/workspaces",
  summary: "Make a workspace (admin)",
  middleware: SMALL_BODY,
  request: { body: jsonBody(z.object({ name: nameSchema })) },
  responses: { 201: answer(wire.newWorkspaceSchema, "The workspace and its first token."), ...PROBLEMS, ...FORBIDDEN },
});

export function addAccountRoutes(app: App, { db, settings }: Context): void {
  app.openapi(info, async (c) => {
    const service = {
      serverId: await serverIdOf(db),
      engine: VERSION,
      allowsPrivateHosts: settings.allowPrivate,
      maxBundleBytes: LIMITS.syncedBundleBytes,
    };
    return c.json({ ...service, ...c.var.caller }, 200);
  });

  app.openapi(tokens, async (c) => {
    requireRole(c.var.caller, "owner");
    return c.json({ tokens: await listTokens(db, c.var.caller.workspace.id) }, 200);
  });

  app.openapi(newToken, async (c) => {
    const { name, role } = c.req.valid("json");
    requireRole(c.var.caller, role === "admin" ? "admin" : "owner");
    return c.json(await createToken(db, c.var.caller.workspace.id, name, role), 201);
  });

  app.openapi(revoke, async (c) => {
    const { caller } = c.var;
    requireRole(caller, "owner");
    await writeTo(db, caller.workspace.id, (write) =>
      revokeToken(write, c.req.valid("param").id, (role) => requireRole(caller, role)),
    );
    return c.body(null, 204);
  });

  app.openapi(workspaces, async (c) => {
    requireRole(c.var.caller, "admin");
    return c.json({ workspaces: await listWorkspaces(db) }, 200);
  });

  app.openapi(newWorkspace, async (c) => {
    requireRole(c.var.caller, "admin");
    return c.json(await createWorkspace(db, c.req.valid("json").name), 201);
  });
}
