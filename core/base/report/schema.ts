import { z } from "zod";
import { findingIntentSchema } from "./intent.ts";
import {
  BAN_KINDS,
  BASES,
  CHANNELS,
  CONDUCT_TOPICS,
  CRAWLER_NAMES,
  CRAWLER_PURPOSES,
  type CrawlerName,
  MISSING_CAUSES,
  PLATFORMS,
  PURPOSES,
  RESERVABLE_USES,
  RESTRICTING_KINDS,
  SEVERITIES,
  STANCES,
  TERMS_VERDICTS,
  USES,
  VERDICTS,
} from "./vocabulary.ts";

export const messageSchema = z.object({
  key: z.string().describe("Names the sentence, for translation."),
  values: z.record(z.string(), z.union([z.string(), z.number()])).describe("What fills the sentence's placeholders."),
  message: z.string().describe("The sentence in English."),
});

const citationSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("robots-line"), url: z.string(), line: z.number(), text: z.string() }),
  z.object({ kind: z.literal("clause"), url: z.string(), leadIn: z.string().nullable(), quote: z.string() }),
  z.object({
    kind: z.literal("response"),
    url: z.string(),
    status: z.number().nullable(),
    cause: z.string().optional().describe("Why it is not a whole page, such as “certificate”. The list is open."),
  }),
  z.object({ kind: z.literal("signal"), url: z.string(), text: z.string().describe("A header, tag or record.") }),
]);

const reasonSchema = messageSchema.extend({
  rule: z.string(),
  basis: z.enum(BASES),
  source: z
    .string()
    .describe("The operator's policy or, where that is silent or unseen, the standard or a report of it."),
  evidence: z.array(citationSchema),
});

const clauseSchema = z.object({
  kinds: z.array(z.enum([...BAN_KINDS, ...RESTRICTING_KINDS])).describe("Empty where the clause only needs review."),
  quote: z.string().describe("The document's own words."),
  leadIn: z.string().nullable().describe("The words that govern a list item, such as “You may not:”."),
  heading: z.string().nullable(),
  language: z.string(),
  needsReview: z.boolean(),
  why: messageSchema,
  anchor: z
    .object({ exact: z.string(), prefix: z.string(), suffix: z.string() })
    .describe("A W3C text-quote selector."),
  uses: z.array(z.enum(USES)).optional().describe("The uses that it bars by name, whether or not it is a ban."),
  usesOnly: z.boolean().optional().describe("The ban is on those uses, and on no other reading."),
  names: z.array(z.string()).optional().describe("Where a ban names crawlers: the only ones that it bars."),
  exempts: z.array(z.string()).optional().describe("The crawlers that a ban names as its exceptions."),
});

const placedClauseSchema = clauseSchema.extend({
  url: z.string(),
  stops: z.array(z.enum(CRAWLER_NAMES)).describe("The crawlers that this clause blocks or narrows."),
});

const termsDocumentSchema = z.object({
  url: z.string(),
  verdict: z.enum(TERMS_VERDICTS),
  language: z.string().nullable(),
  problem: messageSchema
    .nullable()
    .describe("Why it is unreadable or was not found, or that its list of clauses is cut."),
  foundBy: z
    .string()
    .optional()
    .describe("Where no page links it: “user”, “audited-page”, “sitemap” or “platform”. The list is open."),
});

const plannedRequestSchema = z.object({
  url: z.string(),
  purpose: z.enum(PURPOSES),
  outcome: z
    .enum(["read", "skipped", "failed"])
    .describe("skipped: never sent. failed: sent, and no usable page came."),
  observed: z.boolean().describe("False where the request is predicted and the audit did not fetch it."),
  userAgent: z.string(),
  robotsLine: z.number().nullable(),
  rule: z.string().describe("The rule that sends the request, or the one that stops it."),
  status: z.number().nullable(),
  atSeconds: z.number().describe("The earliest start, counted from the visit's first request."),
});

const offerSchema = z.object({
  name: z.string(),
  url: z.string(),
  price: z.number(),
  currency: z.string().nullable(),
  lowestPrice: z.number().nullable().describe("The published lowest price of the last 30 days."),
  display: z.enum(["discount", "sale", "hidden"]),
  percent: z.number().nullable(),
  checked: z.boolean().optional().describe("False where its lowest price needs a page that the audit did not read."),
});

const usesSchema = z.object({
  search: z.boolean(),
  snippet: z.boolean(),
  followLinks: z.boolean(),
  aiAnswers: z.boolean(),
  training: z.boolean(),
});

const policyMarks = {
  policyId: z.string().optional().describe("Differs between two reports where the crawler's policy does."),
  ownPolicy: z.boolean().optional().describe("The policy is the user's own."),
};

const visitSchema = z.object({
  verdict: z.enum(VERDICTS),
  reasons: z.array(reasonSchema).min(1).describe("The first one decides the verdict."),
  page: z
    .object({
      allowed: z.boolean(),
      read: z.boolean(),
      unknown: z.array(z.enum(["allowed", "read"])).describe("The answers that are false only for lack of evidence."),
      refusedBy: citationSchema.optional().describe("The robots.txt line that refuses it."),
    })
    .describe("The audited URL, through its redirects: may it, and would it."),
  requests: z.array(plannedRequestSchema).describe("In order, one for each redirect hop."),
  onDemand: z.array(plannedRequestSchema).describe("Loads that a person starts, for the audited URL."),
  delaySeconds: z.number().nullable(),
  returnsInSeconds: z.object({ min: z.number(), max: z.number().nullable() }).nullable(),
  conduct: z
    .array(reasonSchema.extend({ topic: z.enum(CONDUCT_TOPICS) }))
    .describe("Rules that no single visit shows."),
  offers: z.array(offerSchema).optional(),
  uses: usesSchema.optional().describe("Absent where the evidence cannot tell."),
  ...policyMarks,
});

const agentSchema = z.object({
  purpose: z.string().describe(`Its main one: ${CRAWLER_PURPOSES.join(", ")}. The list is open.`),
  operator: z.string(),
  trigger: z
    .string()
    .optional()
    .describe("“crawls”, “person” or “control-token”, where it is known. The list is open."),
  verdict: z.enum(VERDICTS).describe("Of the homepage and the audited page. For a control token, of the use."),
  ...visitSchema.pick({ page: true, delaySeconds: true, reasons: true }).shape,
  ...policyMarks,
});

const statementSchema = z.object({
  channel: z.enum(CHANNELS),
  says: z.enum(["no", "yes"]),
  machineReadable: z.boolean(),
  evidence: citationSchema,
  crawlers: z.array(z.string()).optional().describe("Where it is said to some crawlers only: their names."),
  exempts: z.array(z.string()).optional().describe("The crawlers that it leaves out."),
  somePaths: z.boolean().optional().describe("It holds for a part of the site."),
  note: messageSchema.optional().describe("How the evidence comes to say this, where that is not plain."),
});

const rightSchema = z.object({
  stance: z.enum(STANCES),
  statements: z.array(statementSchema),
  isCut: z.boolean().optional().describe("There are more statements of the kinds that are listed."),
  unread: z
    .array(messageSchema.extend({ channel: z.enum(CHANNELS) }))
    .optional()
    .describe("The channels that may say more, and why each could not be read."),
});

const snippetSchema = z.object({ where: messageSchema, text: z.string() });

const findingSchema = messageSchema.extend({
  id: z.string().describe("Stays the same between audits while the finding does."),
  rule: z.string(),
  severity: z.enum(SEVERITIES),
  crawlers: z.array(z.enum(CRAWLER_NAMES)),
  agents: z.array(z.string()).optional().describe("The other crawlers that it concerns."),
  evidence: z.array(citationSchema),
  fix: messageSchema
    .extend({
      intents: z.array(findingIntentSchema).describe("Empty where robots.txt's rules cannot do it."),
      reserves: z.array(z.enum(RESERVABLE_USES)).optional().describe("The uses to refuse by a signal as well."),
      snippets: z.array(snippetSchema).optional().describe("The lines, header or file that say so."),
    })
    .nullable(),
});

const missingSchema = messageSchema.extend({ url: z.string(), cause: z.enum(MISSING_CAUSES) });

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  url: z.string(),
  auditedAt: z.iso.datetime().describe("When the first request went out, or the start of 1970 where none did."),
  site: z.object({
    name: z.string().describe("The registrable domain, or the host where there is none."),
    platform: z.enum(PLATFORMS).nullable(),
    platformName: z.string().nullable(),
    termsLink: z.string().nullable(),
    pricingLink: z.string().nullable(),
    challenge: z.boolean(),
  }),
  robots: z.object({
    url: z.string(),
    state: z.enum(["found", "draft", "missing", "unreachable", "challenged", "unknown"]),
    text: z.string().describe("The part of the file that counts."),
    problem: messageSchema.optional().describe("What came in place of the file."),
  }),
  terms: z.object({
    verdict: z.enum(TERMS_VERDICTS),
    summary: messageSchema,
    documents: z.array(termsDocumentSchema),
    clauses: z.array(placedClauseSchema),
  }),
  crawlers: z.record(z.enum(CRAWLER_NAMES), visitSchema),
  agents: z.record(z.string(), agentSchema).optional().describe("Every other crawler that has a policy, by name."),
  rights: z.record(z.enum(USES), rightSchema).optional().describe("What the site says of each use. No legal advice."),
  findings: z.array(findingSchema),
  missing: z.array(missingSchema).describe("What the audit did not fetch, for reasons of its own."),
});

export type Message = z.infer<typeof messageSchema>;
export type Citation = z.infer<typeof citationSchema>;
export type Reason = z.infer<typeof reasonSchema>;
export type Clause = z.infer<typeof clauseSchema>;
export type PlacedClause = z.infer<typeof placedClauseSchema>;
export type TermsDocument = z.infer<typeof termsDocumentSchema>;
export type PlannedRequest = z.infer<typeof plannedRequestSchema>;
export type Offer = z.infer<typeof offerSchema>;
export type Uses = z.infer<typeof usesSchema>;
export type Visit = z.infer<typeof visitSchema>;
export type Agent = z.infer<typeof agentSchema>;
export type Statement = z.infer<typeof statementSchema>;
export type Right = z.infer<typeof rightSchema>;
export type Rights = NonNullable<Report["rights"]>;
export type Snippet = z.infer<typeof snippetSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type Missing = z.infer<typeof missingSchema>;
export type Report = z.infer<typeof reportSchema>;

/** A report in the making: it holds the crawlers whose verdict is settled. Their request lists may still grow. */
export type PartialReport = Pick<Report, "url" | "robots"> & { crawlers: Partial<Record<CrawlerName, Visit>> };

export type Progress = {
  /** How many requests have been started. */
  requests: number;
  /** The address that is about to be fetched, or null where a verdict is the news. */
  fetching: string | null;
  report: PartialReport;
};
