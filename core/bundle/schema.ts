import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { reportSchema } from "../report/schema.ts";
import { BAN_KINDS, RESTRICTING_KINDS } from "../report/vocabulary.ts";
import { harSchema } from "./har-schema.ts";

export const auditInputSchema = z.object({
  url: z.url({ protocol: /^https?$/ }),
  robotsTxt: z.string().optional().describe("A draft, in place of the audited origin's live file."),
  probeAgents: z.boolean().optional(),
  pageCap: z
    .number()
    .int()
    .min(1)
    .max(LIMITS.pageCap)
    .optional()
    .describe("The page cap assumed for AgeTechPrismReader."),
  termsUrls: z
    .array(z.url({ protocol: /^https?$/ }))
    .max(LIMITS.namedTerms)
    .optional()
    .describe("Terms that the user names."),
  sameOrigin: z.boolean().optional().describe("Nothing is fetched from another origin."),
  usedOwnHeaders: z
    .boolean()
    .optional()
    .describe("The audit sent credentials or headers of the user's, which are not saved."),
});

const reviewTargetSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("clause"), leadIn: z.string().nullable(), quote: z.string() }),
  z.object({ kind: z.literal("finding"), id: z.string() }),
  z.object({
    kind: z.literal("missed-clause"),
    url: z.string(),
    quote: z.string(),
    kinds: z.array(z.enum([...BAN_KINDS, ...RESTRICTING_KINDS])),
  }),
]);

export const reviewSchema = z.object({
  id: z.uuid().describe("One person's decision on one target. A later `at` replaces an earlier one."),
  target: reviewTargetSchema,
  decision: z.enum(["confirmed", "rejected"]),
  note: z.string(),
  at: z.iso.datetime(),
  reviewer: z.string().optional(),
});

export const bundleSchema = z.object({
  bundleVersion: z.literal(1),
  engine: z.string().min(1),
  input: auditInputSchema,
  report: reportSchema,
  har: harSchema,
  reviews: z.array(reviewSchema).describe("A person's decisions. They never alter the report."),
});

export type AuditInput = z.infer<typeof auditInputSchema>;
export type ReviewTarget = z.infer<typeof reviewTargetSchema>;
export type Review = z.infer<typeof reviewSchema>;
export type Bundle = z.infer<typeof bundleSchema>;
