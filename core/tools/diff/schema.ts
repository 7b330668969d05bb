import { z } from "zod";
import { messageSchema, reportSchema } from "../../base/report/schema.ts";
import { CRAWLER_NAMES, STANCES, TERMS_VERDICTS, USES, VERDICTS } from "../../base/report/vocabulary.ts";
import { clauseDifference, clauseKey } from "./clauses.ts";

const robotsStateSchema = reportSchema.shape.robots.shape.state;

/** A clause without what only locates it in the page. */
export const quotedClauseSchema = reportSchema.shape.terms.shape.clauses.element.pick({
  url: true,
  leadIn: true,
  quote: true,
  kinds: true,
  needsReview: true,
});

const citationsSchema = reportSchema.shape.findings.element.shape.evidence;

const markedWordsSchema = z
  .array(z.object({ text: z.string(), change: z.enum(["added", "removed"]).optional() }))
  .describe("A passage in runs. Those with no `change` are in both texts, and “…” marks a cut.");

/** The kinds that released readers know. */
export const differenceSchema = z.discriminatedUnion("kind", [
  messageSchema.extend({
    kind: z.literal("verdict"),
    crawler: z.enum(CRAWLER_NAMES),
    before: z.enum(VERDICTS),
    after: z.enum(VERDICTS),
    reason: messageSchema.nullable().describe("What decides the later verdict."),
  }),
  messageSchema.extend({
    kind: z.literal("terms"),
    before: z.enum(TERMS_VERDICTS),
    after: z.enum(TERMS_VERDICTS),
    reason: messageSchema.optional().describe("Why the later audit has no terms, or not all of them."),
  }),
  messageSchema.extend({
    kind: z.literal("clause"),
    change: z.enum(["added", "removed", "reclassified"]),
    clause: quotedClauseSchema.describe("As the later report has it, unless it was removed."),
    words: markedWordsSchema.optional().describe("The edit that made it a clause, or that ended its being one."),
    note: messageSchema.optional().describe("Why it need not be new, or gone."),
  }),
  messageSchema.extend({ kind: z.literal("robots-state"), before: robotsStateSchema, after: robotsStateSchema }),
  messageSchema.extend({
    kind: z.literal("robots-line"),
    change: z.enum(["added", "removed"]),
    line: z.number().describe("In the later file, or in the earlier one if it was removed."),
    text: z.string(),
  }),
  messageSchema.extend({ kind: z.literal("robots-rewritten") }),
]);

const turnSchema = messageSchema.extend({ crawler: z.string(), before: z.enum(VERDICTS), after: z.enum(VERDICTS) });

const agentDifferenceSchema = z.discriminatedUnion("kind", [
  turnSchema.extend({
    kind: z.literal("agent"),
    trigger: z.string().optional(),
    reason: messageSchema.nullable().describe("What decides the later verdict."),
  }),
  turnSchema
    .extend({ kind: z.literal("policy") })
    .describe("Its policy changed, so this need not be the site's doing."),
]);

const textDifferenceSchema = messageSchema.extend({
  kind: z.literal("text"),
  change: z.enum(["added", "removed", "reworded", "moved"]),
  url: z.string(),
  heading: z.string().nullable(),
  words: markedWordsSchema,
  marked: quotedClauseSchema.shape.kinds.optional().describe("Where a reviewer marked it as a clause: its kinds."),
});

const termsDifferenceSchema = z.discriminatedUnion("kind", [
  messageSchema
    .extend({
      kind: z.literal("reworded"),
      earlier: quotedClauseSchema,
      clause: quotedClauseSchema,
      words: markedWordsSchema,
    })
    .describe("The service also lists it in `differences`, as a clause removed and one added."),
  textDifferenceSchema,
  messageSchema.extend({
    kind: z.literal("right"),
    use: z.enum(USES),
    before: z.enum(STANCES),
    after: z.enum(STANCES).describe("Unknown also where the place that said it before could not be read."),
    reason: messageSchema.optional().describe("Why it is unknown."),
    added: citationsSchema.describe("A few of the new statements outside the terms."),
    removed: citationsSchema,
  }),
  messageSchema.extend({ kind: z.literal("text-cut") }),
  messageSchema
    .extend({ kind: z.literal("document"), change: z.enum(["lost", "found"]), url: z.string(), reason: messageSchema })
    .describe("Only one of the audits read it. `reason` is why the other did not."),
]);

/** Differences as the service gives them. */
export const differencesSchema = z.object({
  differences: z.array(differenceSchema),
  agentDifferences: z.array(agentDifferenceSchema).optional().describe("Those of the other crawlers, and of policies."),
  termsDifferences: z
    .array(termsDifferenceSchema)
    .optional()
    .describe("Those in the text of the terms, and in what the site says of each use."),
});

export type Differences = z.infer<typeof differencesSchema>;
export type QuotedClause = z.infer<typeof quotedClauseSchema>;
export type MarkedWords = z.infer<typeof markedWordsSchema>;
export type TextDifference = z.infer<typeof textDifferenceSchema>;
export type Difference = z.infer<typeof differenceSchema | typeof agentDifferenceSchema | typeof termsDifferenceSchema>;

/** Released readers refuse a kind that they do not know, so later kinds travel in fields of their own. */
export function splitDifferences(all: Difference[]): Differences {
  const split: Required<Differences> = { differences: [], agentDifferences: [], termsDifferences: [] };
  for (const one of all) {
    switch (one.kind) {
      case "agent":
      case "policy":
        split.agentDifferences.push(one);
        break;
      case "reworded":
        split.differences.push(clauseDifference("removed", one.earlier), clauseDifference("added", one.clause));
        split.termsDifferences.push(one);
        break;
      case "right":
      case "text":
      case "text-cut":
      case "document":
        split.termsDifferences.push(one);
        break;
      default:
        split.differences.push(one);
    }
  }
  const { differences, agentDifferences, termsDifferences } = split;
  return {
    differences,
    ...(agentDifferences.length > 0 && { agentDifferences }),
    ...(termsDifferences.length > 0 && { termsDifferences }),
  };
}

export function joinDifferences({
  differences,
  agentDifferences = [],
  termsDifferences = [],
}: Differences): Difference[] {
  const reworded = new Set(
    termsDifferences.flatMap((one) => (one.kind === "reworded" ? [one.earlier, one.clause].map(clauseKey) : [])),
  );
  const others = differences.filter((one) => one.kind !== "clause" || !reworded.has(clauseKey(one.clause)));
  return [...others, ...termsDifferences, ...agentDifferences];
}
