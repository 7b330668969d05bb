// The parts that route definitions share.
import type { MiddlewareHandler } from "hono";
import { z } from "zod";
import { siteOf } from "../../core/base/address.ts";
import { webUrl } from "../../core/base/web-url.ts";
import { AUDIT_STATUSES, problemSchema } from "../../core/tools/sync/schema.ts";
import { DEFAULTS } from "../settings.ts";
import { readBody } from "./body.ts";

type Json<Schema> = { content: { "application/json": { schema: Schema } } };

export function answer<Schema>(schema: Schema, description: string): Json<Schema> & { description: string } {
  return { description, content: { "application/json": { schema } } };
}

export function jsonBody<Schema>(schema: Schema): Json<Schema> & { required: true } {
  return { required: true, content: { "application/json": { schema } } };
}

export function problem(description: string): { description: string; content: Record<string, { schema: z.ZodType }> } {
  return { description, content: { "application/problem+json": { schema: problemSchema } } };
}

export const PROBLEMS = {
  400: problem("Malformed."),
  401: problem("No token, or a wrong or revoked one."),
  429: problem("Too many requests. Retry-After says how long to wait."),
  503: problem("An outage, which passes. Retry-After says how long to wait."),
};
export const NOT_FOUND = { 404: problem("Not in this workspace.") };
export const FORBIDDEN = { 403: problem("The token's role does not allow it.") };

export function limitBody(bytes: number): MiddlewareHandler {
  return async (c, next) => {
    const body = await readBody(c.req.raw, { mostBytes: bytes, stallMs: DEFAULTS.stallMs });
    if (c.req.raw.body) c.req.raw = new Request(c.req.url, { method: c.req.method, headers: c.req.raw.headers, body });
    await next();
  };
}

export const SMALL_BODY: MiddlewareHandler = limitBody(100_000);

export const idParams = z.object({ id: z.uuid().toLowerCase() });

export const siteParams = z.object({
  site: z
    .string()
    .regex(/^[!-~]{1,300}$/)
    .toLowerCase()
    .describe("A `siteId`: host and port, without “www.”."),
});

export const nameSchema = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .refine((name) => !/[\p{Cc}\p{Cs}]/u.test(name), "has a control character");

export const limitSchema = z.coerce.number().int().min(1).max(500).default(100);

export const filterSchema = z.object({
  site: z
    .string()
    .transform((typed, context) => {
      const url = webUrl(typed.includes("://") ? typed : `https://${typed}`);
      if (!url) context.addIssue({ code: "custom", message: "is not a host name or web address" });
      return url ? siteOf(url) : z.NEVER;
    })
    .optional()
    .describe("A host name or address. It stands for its whole site."),
  status: z.enum(AUDIT_STATUSES).optional(),
  limit: limitSchema,
});

export function cursorSchema(shape: RegExp): z.ZodString {
  return z.string().regex(shape, "is not a cursor that this route gave");
}
