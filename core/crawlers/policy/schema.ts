import { z } from "zod";
import { BASES, CRAWLER_PURPOSES } from "../../base/report/vocabulary.ts";

const LISTED = 12;

const words = z.string().regex(/^[^\p{Cc}\p{Cf}]{1,300}$/u, "Give one line of at most 300 characters");
const token = z.string().regex(/^\w[\w.-]{0,63}$/, "A token has only letters, digits, _, - and .");
const headerText = z.string().regex(/^[!-~][ -~]{0,399}$/, "A User-Agent has at most 400 plain ASCII characters");
const address = z.url({ protocol: /^https?$/ }).max(500);
const seconds = z.number().positive().max(86_400);
const rule = z
  .string()
  .regex(/^[a-z]{1,30}\/[a-z-]{1,40}$/)
  .describe("The id that reasons carry, where the crawler has one of its own for this.");

const provenanceSchema = z.object({
  basis: z.enum(BASES).describe("stated: by the operator. standard: by RFC 9309. assumed: hearsay, or our choice."),
  source: address,
  date: z
    .string()
    .regex(/^\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?$/, "Write it as 2026, 2026-09 or 2026-09-04")
    .describe("The date of the text that was read or, where it has none, when it was read."),
  seenAs: z
    .enum(["copy", "part", "hearsay"])
    .optional()
    .describe("Where the source was read only in a third party's copy, only in part, or not at all."),
  note: words.optional(),
});

/** The fields that say how a behaviour is known, and not what it is. */
export const PROVENANCE_FIELDS: readonly string[] = Object.keys(provenanceSchema.shape);

function behaviour<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
): z.ZodObject<Shape & typeof provenanceSchema.shape, z.core.$strict> {
  return z
    .strictObject({ ...shape, ...provenanceSchema.shape })
    .refine(({ basis, seenAs }: Record<string, unknown>) => basis !== "stated" || seenAs !== "hearsay", {
      message: "Hearsay is never stated",
      path: ["basis"],
    })
    .describe(description);
}

export const ODD_RULE_NAMES = [
  "general-rules-too",
  "follows-applebot",
  "price-bot-rules",
  "first-group-only",
  "open-when-oversized",
  "other-search-groups",
] as const;

export const DIRECTIVES = ["noindex", "nosnippet", "nofollow", "noarchive", "nocache"] as const;
const DIRECTIVE_EFFECTS = ["index", "snippet", "links", "copy", "ai-answers", "ai-training"] as const;

const logChecksSchema = z
  .strictObject({
    addressFile: address.optional().describe("The list as a file, where addressList is a web page or is left out."),
    gaps: z
      .array(z.enum(["list", "ipv6-dns"]))
      .max(2)
      .optional()
      .describe("Checks that a real request may fail, so that failing them proves nothing."),
    sharedDns: z
      .array(token)
      .max(LISTED)
      .optional()
      .describe("Domains that it shares with others. They prove nothing."),
    namePrefix: token.optional().describe("How its own names start, where others have names under reverseDns too."),
  })
  .describe("What only the check of a log's addresses needs.");

export const policySchema = z
  .strictObject({
    $schema: words.optional(),
    policyVersion: z.literal(1),
    name: z
      .string()
      .regex(/^[A-Za-z](?:[\w. -]{0,62}\w)?$/, "A name has only letters, digits, spaces, _, - and .")
      .refine((name) => !/^(terms|wouldread)$/i.test(name) && !(name in {}), "This name is reserved")
      .describe("As reports show it. A policy of your own replaces the one of the same name."),
    operator: words,
    page: address.optional().describe("The operator's page about it."),
    tokens: behaviour("The names that it answers to in robots.txt, its own first.", {
      names: z.tuple([token], token).check(z.maxLength(LISTED)),
    }),
    userAgent: behaviour("How its requests name it.", {
      contains: headerText,
      example: headerText.optional(),
    }).optional(),
    purpose: behaviour("What it reads for.", {
      main: z.enum(CRAWLER_PURPOSES),
      also: z.array(z.enum(CRAWLER_PURPOSES)).max(LISTED).optional(),
    }),
    trigger: behaviour(
      "What starts a fetch. A control token fetches nothing. Left out: it fetches, for a reason not known.",
      {
        is: z.enum(["crawls", "person", "control-token"]),
      },
    ).optional(),
    obedience: behaviour("Whether it obeys robots.txt. Left out: it does, by RFC 9309.", {
      obeys: z.enum(["yes", "may-ignore", "no"]),
    }).optional(),
    groups: behaviour("It follows the first of these that has a group. Left out: its tokens, then *.", {
      order: z
        .array(z.union([token, z.literal("*")]))
        .min(1)
        .max(LISTED),
      oddRule: z.enum(ODD_RULE_NAMES).optional().describe("A reading that no order can express."),
      rule: rule.optional(),
    }).optional(),
    pace: behaviour("Its gap between requests. Left out: not known.", {
      crawlDelay: z.enum(["honoured", "ignored"]),
      requestRate: z.enum(["honoured", "ignored"]).optional(),
      leastSeconds: seconds.optional().describe("Its gap where the file asks for less."),
      mostSeconds: seconds.optional().describe("Its gap where the file asks for more."),
      staysAwayOver: z.strictObject({ seconds, rule: rule.optional() }).optional(),
      rule: rule.optional(),
    }).optional(),
    failingRobots: behaviour("While robots.txt gives 5xx, 429 or no answer. Left out: it stays away, by RFC 9309.", {
      does: z.enum(["stays-away", "reads-all", "uses-last-copy"]),
    }).optional(),
    cache: behaviour("How long a change of robots.txt may take to reach it. Left out: a day, by RFC 9309.", {
      hours: z.number().min(0).max(8760),
    }).optional(),
    stopsAt: behaviour("What it says that it stops at: challenges and logins, or 429 and 503. Left out: assumed.", {
      answers: z.array(z.enum(["walls", "busy"])).max(2),
    }).optional(),
    directives: behaviour("What robots meta tags and X-Robots-Tag keep a page out of.", {
      names: z.array(token).max(LISTED).describe("The names that address it, beside “robots”."),
      effects: z.partialRecord(z.enum(DIRECTIVES), z.array(z.enum(DIRECTIVE_EFFECTS)).min(1).max(LISTED)),
    }).optional(),
    identity: behaviour("How a firewall can tell it from a client that uses its name. Left out: it cannot.", {
      addressList: address.optional(),
      reverseDns: z.array(token).max(LISTED).optional().describe("Domains that its addresses resolve to."),
      signatureAgent: address.optional().describe("For Web Bot Auth."),
      inLogs: logChecksSchema.optional(),
    }).optional(),
    optOut: behaviour("A way out beside robots.txt.", { at: z.union([address, z.email().max(200)]) }).optional(),
  })
  .refine(({ tokens, groups }) => !groups || groups.order[0]?.toLowerCase() === tokens.names[0].toLowerCase(), {
    message: "The order starts with the crawler's first token",
    path: ["groups", "order"],
  });

export type Provenance = z.infer<typeof provenanceSchema>;
export type Policy = z.infer<typeof policySchema>;
