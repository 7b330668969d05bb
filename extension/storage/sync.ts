import { z } from "zod";
import { reviewSchema } from "../../core/audit/bundle.ts";
import { type Message, messageSchema } from "../../core/base/report/schema.ts";
import { auditSummarySchema, siteChangeSchema, type Watch } from "../../core/tools/sync/schema.ts";
import {
  type Link,
  removalSchema,
  type SiteDecisions,
  type Withdrawal,
  withdrawalSchema,
} from "../../core/tools/sync/site-schema.ts";

// Every row names its server and workspace, so that what was confirmed for one never goes to another.
const workspaceId = z.string();

/** What the user confirmed, until the server has taken it. */
export const outboxEntrySchema = z.object({
  auditId: z.string(),
  workspaceId,
  /** What the preview showed. An earlier release did not keep that, and an entry without it is never sent. */
  kind: z.enum(["audit", "decisions"]).optional(),
  url: z.string().optional(),
  /** Tells this confirmation from a later one of the same audit. */
  confirmedAt: z.number(),
  /** The latest position of the server's feed that was known then. A later deletion outranks the entry. */
  since: z.string().default("0"),
  /** Exactly those that the preview showed. */
  reviews: z.array(reviewSchema),
  withdrawn: z.array(withdrawalSchema).default([]),
  failures: z.number(),
  /** Null where another try would not help. */
  nextTryAt: z.number().nullable(),
  problems: z.array(messageSchema),
});

/** An audit on the server. `auditId` is its copy in this browser. */
export const syncedAuditSchema = auditSummarySchema.extend({ workspaceId, auditId: z.string().nullable() });

export const storedSiteChangeSchema = siteChangeSchema.extend({ workspaceId, unseen: z.literal(true).optional() });

/** Kept for good: a server that was restored from a backup is told of it again. */
export const storedRemovalSchema = removalSchema.extend({ workspaceId });

export type OutboxEntry = z.infer<typeof outboxEntrySchema>;
export type SyncedAudit = z.infer<typeof syncedAuditSchema>;
export type StoredSiteChange = z.infer<typeof storedSiteChangeSchema>;
export type StoredRemoval = z.infer<typeof storedRemovalSchema>;

export type FeedPosition = {
  workspaceId: string;
  cursor?: string;
  /** The positions of this browser's writes that the cursor has still to pass. */
  seen?: string[];
  /** The tables may not match the cursor, so the feed is read from its beginning. */
  reread?: boolean;
};

/** The server tells a link's address once, so only the browser that made it has `url`. */
export type StoredLink = Link & { workspaceId: string; url?: string };

export type StoredWatch = Watch & { workspaceId: string; siteId: string };

export type StoredDecisions = SiteDecisions & {
  workspaceId: string;
  /** The registrable domain, which this browser's reviews go by. */
  site: string;
  /** The user's withdrawals that the server ever had, to send again after a restore. */
  retracted: Withdrawal[];
  /** An audit or watch of the site was removed. The feed does not say whether its decisions went too. */
  inDoubt?: true;
};

export type ConnectionState = {
  workspaceId: string;
  status: "ok" | "failing" | "token-refused" | "no-consent";
  problem: Message | null;
  lastSuccessAt: number | null;
  /** When the server was found restored from a backup, until the user has taken note. */
  restoredAt: number | null;
};
