// What the sync service and its clients say to each other.
import { z } from "zod";
import { reviewSchema } from "../../audit/bundle.ts";
import { messageSchema, reportSchema } from "../../base/report/schema.ts";
import { CRAWLER_NAMES, TERMS_VERDICTS, VERDICTS } from "../../base/report/vocabulary.ts";
import { differencesSchema, quotedClauseSchema } from "../diff/schema.ts";
import { wishSchema } from "../wishes/schema.ts";
import { removalSchema, siteDecisionsSchema, siteIdSchema } from "./site-schema.ts";

export const AUDIT_STATUSES = ["pending", "verified", "differs", "unreachable"] as const;

/** Each role may do all that the ones before it may. An owner manages tokens, and an admin makes workspaces. */
export const ROLES = ["member", "owner", "admin"] as const;

const timeSchema = z.iso.datetime();

const tokenSchema = z.object({ id: z.uuid(), name: z.string(), role: z.enum(ROLES), createdAt: timeSchema });
export const newTokenSchema = tokenSchema.extend({ secret: z.string().describe("Shown this once.") });
export const tokenListSchema = z.object({ tokens: z.array(tokenSchema) });
const workspaceSchema = z.object({ id: z.uuid(), name: z.string() });
export const newWorkspaceSchema = workspaceSchema.extend({ token: newTokenSchema.describe("Its first owner's.") });
export const workspaceListSchema = z.object({ workspaces: z.array(workspaceSchema) });

export const serverInfoSchema = z.object({
  serverId: z.uuid().optional().describe("The same at each of its addresses, and after a restore."),
  engine: z.string(),
  allowsPrivateHosts: z.boolean(),
  maxBundleBytes: z.number(),
  workspace: workspaceSchema,
  token: tokenSchema.describe("The caller's own."),
});

export const auditSummarySchema = z.object({
  id: z.uuid(),
  status: z.enum(AUDIT_STATUSES),
  url: z.string(),
  site: z.string(),
  auditedAt: timeSchema,
  engine: z.string().describe("The version that made the bundle."),
  uploadedBy: z.string().nullable().describe("The token's name, or null for the service's audit of a watched site."),
  verdicts: z.record(z.enum(CRAWLER_NAMES), z.enum(VERDICTS)),
  agents: z.record(z.string(), z.enum(VERDICTS)).optional().describe("The other crawlers' verdicts, by name."),
  terms: z.enum(TERMS_VERDICTS),
  receivedAt: timeSchema,
  checkedAt: timeSchema.nullable(),
  ...differencesSchema.shape,
  differences: differencesSchema.shape.differences.describe(
    "For `differs`: from the bundle's report to the live site.",
  ),
  problem: messageSchema.nullable().describe("For `unreachable`: what the service met."),
  shared: z.boolean().describe("Whether its site has a live share link."),
});

export const reviewListSchema = z.object({ reviews: z.array(reviewSchema) });

export const auditDetailSchema = auditSummarySchema.extend({
  report: reportSchema.describe("The service's own analysis of the bundle's evidence."),
  reviews: z.array(reviewSchema),
});

const nextCursorSchema = z.string().nullable().describe("Gives the next page. Null on the last one.");

export const auditPageSchema = z.object({ audits: z.array(auditSummarySchema), cursor: nextCursorSchema });

const findingSubjectSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("finding"), finding: reportSchema.shape.findings.element }),
  z.object({ kind: z.literal("clause"), clause: quotedClauseSchema }),
]);

const storedFindingSchema = z.object({
  auditId: z.uuid(),
  site: z.string(),
  status: z.enum(AUDIT_STATUSES).describe("That of its audit."),
  crawlers: z.array(z.enum(CRAWLER_NAMES)),
  subject: findingSubjectSchema,
  reviews: z.array(reviewSchema),
});

export const findingPageSchema = z.object({ findings: z.array(storedFindingSchema), cursor: nextCursorSchema });

export const siteChangeSchema = z.object({
  kind: z.literal("site-changed"),
  watchId: z.uuid(),
  auditId: z.uuid().describe("The service's audit that found the change."),
  url: z.string(),
  at: timeSchema,
  ...differencesSchema.shape,
  brokenWishes: z
    .array(messageSchema.extend({ reason: messageSchema.optional() }))
    .optional()
    .describe("The watch's wishes that are newly found broken, each with why."),
});

const changeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("audit"), audit: auditSummarySchema.describe("New or changed, as it is now.") }),
  z.object({ kind: z.literal("reviews"), auditId: z.uuid(), reviews: z.array(reviewSchema).describe("Its site's.") }),
  z.object({ kind: z.literal("audit-deleted"), auditId: z.uuid() }),
  siteChangeSchema,
]);

export const changePageSchema = z.object({
  changes: z.array(changeSchema).describe("Oldest first. Applying one twice is harmless."),
  cursor: z.string().describe("Keep it for the next call."),
  more: z.boolean(),
  decisions: z.array(siteDecisionsSchema).optional().describe("All of each site whose decisions changed."),
  removals: z.array(removalSchema).optional().describe("Keep them, to repair the service after a restore."),
  restored: z.boolean().optional().describe("True where the service has lost a position that the caller knew."),
});

export const MOST_WATCH_HOURS: number = 365 * 24;

export const watchSchema = z.object({
  id: z.uuid(),
  url: z.string(),
  siteId: siteIdSchema.optional(),
  everyHours: z.number(),
  wishes: z.array(wishSchema).optional(),
  nextAt: timeSchema,
  checkedAt: timeSchema.nullable(),
  auditId: z.uuid().nullable().describe("The last audit that it stored, unless that was deleted."),
  problem: messageSchema.nullable().describe("Why the last run could not read the site, or its terms."),
});
export const watchListSchema = z.object({ watches: z.array(watchSchema) });

/** RFC 9457 problem details. */
export const problemSchema = z.object({
  title: z.string(),
  status: z.number(),
  detail: z.string(),
  said: messageSchema.describe("The detail, with a key that names the cause."),
  differences: z.array(messageSchema).optional().describe("Where a report departs from its evidence."),
});

export type AuditStatus = (typeof AUDIT_STATUSES)[number];
export type Role = (typeof ROLES)[number];
export type Token = z.infer<typeof tokenSchema>;
export type NewToken = z.infer<typeof newTokenSchema>;
export type Workspace = z.infer<typeof workspaceSchema>;
export type NewWorkspace = z.infer<typeof newWorkspaceSchema>;
export type ServerInfo = z.infer<typeof serverInfoSchema>;
export type AuditSummary = z.infer<typeof auditSummarySchema>;
export type AuditDetail = z.infer<typeof auditDetailSchema>;
export type AuditPage = z.infer<typeof auditPageSchema>;
export type FindingSubject = z.infer<typeof findingSubjectSchema>;
export type FindingPage = z.infer<typeof findingPageSchema>;
export type SiteChange = z.infer<typeof siteChangeSchema>;
export type Change = z.infer<typeof changeSchema>;
export type ChangePage = z.infer<typeof changePageSchema>;
export type Watch = z.infer<typeof watchSchema>;
export type ProblemDetails = z.infer<typeof problemSchema>;
