// What belongs to a site on the sync service, whichever of its audits it began with.
import { z } from "zod";
import { reviewSchema } from "../../audit/bundle.ts";

/** On the answer to each write: the place in the workspace's change feed that the write reached. */
export const POSITION_HEADER = "wouldread-position";
export const MOST_POSITIONS_SEEN = 100;
export const MOST_REMOVALS_AT_ONCE = 1000;
export const USUAL_LINK_DAYS = 30;
export const MOST_LINK_DAYS = 3650;

export const positionSchema = z.string().regex(/^\d{1,15}$/, "is not a cursor that this route gave");
export const siteIdSchema = z.string().describe("The site's host and port, without “www.”.");

export const linkSchema = z.object({
  id: z.uuid(),
  siteId: siteIdSchema,
  auditId: z.uuid().describe("The audit that it shows, with the site's decisions as they are now."),
  createdBy: z.string().nullable().describe("The token's name. Null for a link from before the service kept it."),
  createdAt: z.iso.datetime().nullable(),
  expiresAt: z.iso.datetime().nullable().describe("Null where it lives until it is revoked."),
  creatorRevoked: z.boolean().describe("Whether the token that made it has been revoked since."),
});
export const linkListSchema = z.object({ links: z.array(linkSchema) });

export const shareLinkSchema = z.object({
  path: z.string().describe("Under the service's address. Anyone who has it can read the audit's page."),
});
export const newLinkSchema = linkSchema.extend(shareLinkSchema.shape);

export const withdrawalSchema = reviewSchema.pick({ target: true, at: true });

export const sentDecisionsSchema = z.object({
  reviews: z.array(reviewSchema).default([]),
  withdrawn: z.array(withdrawalSchema).default([]).describe("The caller's own. Each ends a decision made before it."),
});

export const siteDecisionsSchema = z.object({
  siteId: siteIdSchema,
  reviews: z.array(reviewSchema).describe("One for each person and target."),
  withdrawn: z.array(withdrawalSchema.extend({ reviewer: z.string() })),
});

export const removalSchema = z.object({
  kind: z.enum(["audit", "link", "watch", "token", "webhook"]),
  id: z.uuid().toLowerCase().describe("For a token or webhook, not its own id but one that only its removal reveals."),
  position: positionSchema.describe("When it was removed."),
});

export type Link = z.infer<typeof linkSchema>;
export type NewLink = z.infer<typeof newLinkSchema>;
export type Withdrawal = z.infer<typeof withdrawalSchema>;
export type SentDecisions = z.infer<typeof sentDecisionsSchema>;
export type SiteDecisions = z.infer<typeof siteDecisionsSchema>;
export type Removal = z.infer<typeof removalSchema>;
