import type { Table } from "dexie";
import { z } from "zod";
import { bundleSchema, reviewSchema } from "../../../core/audit/bundle.ts";
import { auditInputSchema } from "../../../core/audit/input.ts";
import { messageSchema, reportSchema } from "../../../core/base/report/schema.ts";
import { TERMS_VERDICTS, VERDICTS } from "../../../core/base/report/vocabulary.ts";
import { policySchema } from "../../../core/crawlers/policy/schema.ts";
import { wishesFileSchema } from "../../../core/tools/wishes/schema.ts";
import type { db } from "../database.ts";
import { draftSchema } from "../drafts.ts";
import { isPending, QUEUE_STATUSES } from "../queue.ts";
import { PROBE_RESULTS } from "../summary.ts";
import { outboxEntrySchema, storedRemovalSchema, storedSiteChangeSchema, syncedAuditSchema } from "../sync.ts";

type Database = typeof db;
type TableName = { [Name in keyof Database]: Database[Name] extends Table ? Name : never }[keyof Database];
type Row<Name extends TableName> = Database[Name] extends Table<infer Item, infer _Key> ? Item : never;

const id = z.string().min(1);
const sampledMessages = z.object({ count: z.number(), samples: z.array(messageSchema) });
const { url } = auditInputSchema.shape;
const time = z.iso.datetime();
const { documents, clauses } = reportSchema.shape.terms.shape;
const addressList = z.object({
  source: z.enum(["sitemap", "own"]),
  name: z.string(),
  urls: z.array(url),
  skipped: sampledMessages,
  notes: sampledMessages.optional(),
  loadedAt: time.optional(),
});

/** What a server gives again, and the addresses of share links, which are secrets. */
const LEFT_OUT = ["feedPositions", "siteDecisions", "links", "watches", "connections"] as const;

/** What a restored row of each table must be. A new table does not compile until it has a line here, or is left out. */
const SCHEMAS: { [Name in Exclude<TableName, (typeof LEFT_OUT)[number]>]: z.ZodType<Row<Name>> } = {
  sites: wishesFileSchema.omit({ site: true }).extend({ id }),
  audits: z.object({
    id,
    site: z.string(),
    // An earlier release’s rows lack this, and are summarised anew.
    siteId: z.string().default(""),
    origin: url,
    url,
    auditedAt: time,
    engine: z.string(),
    verdicts: z.record(z.string(), z.enum(VERDICTS)),
    probed: z.record(z.string(), z.enum(PROBE_RESULTS)).default({}),
    terms: z.enum(TERMS_VERDICTS),
    findings: z.number(),
    draft: z.boolean(),
  }),
  reports: bundleSchema.pick({ engine: true, input: true, report: true }).extend({ id }),
  evidence: bundleSchema.pick({ har: true, reviews: true }).extend({ id }),
  reviews: reviewSchema.extend({ site: z.string(), key: z.string(), local: z.boolean(), slot: z.string().optional() }),
  checks: z.object({
    id,
    site: z.string(),
    source: z.enum(["tab", "address", "file"]),
    name: z.string(),
    checkedAt: time,
    analysis: documents.element
      .omit({ url: true })
      .extend({ clauses: z.array(clauses.element.omit({ url: true, stops: true })) }),
    paragraphs: z.array(z.object({ text: z.string(), depth: z.number(), isHeading: z.boolean() })),
    unreadFrames: z.boolean(),
  }),
  drafts: draftSchema,
  matrices: z.object({
    robotsUrl: url,
    tokens: z.array(z.string()),
    list: addressList.nullable(),
    earlier: z.array(addressList).optional(),
  }),
  queue: z
    .object({
      url,
      position: z.number(),
      status: z.enum(QUEUE_STATUSES),
      starts: z.number(),
      auditId: id.nullable(),
      error: z.string().nullable(),
      wanted: z.array(z.object({ site: z.string(), pattern: z.string() })),
      rows: z
        .array(z.object({ name: z.string().optional(), columns: z.array(z.tuple([z.string(), z.string()])) }))
        .optional(),
      redirectedTo: url.optional(),
    })
    // Restoring a file must not start requests.
    .transform((site) => (isPending(site) ? { ...site, status: "cancelled" as const } : site)),
  outbox: outboxEntrySchema.transform((entry) => ({ ...entry, nextTryAt: null })),
  syncedAudits: syncedAuditSchema,
  siteChanges: storedSiteChangeSchema,
  removals: storedRemovalSchema,
  withdrawals: z.object({ slot: id, at: time }),
  policies: z.object({ id, policy: policySchema }).refine(({ id, policy }) => id === policy.name.toLowerCase()),
};

export const ROW_SCHEMAS = new Map<string, z.ZodType>(Object.entries(SCHEMAS));

/** Earlier releases wrote the feed's position, which would skip what their tables lack. */
export function isLeftOut(table: string): boolean {
  return LEFT_OUT.some((name) => name === table);
}
