import { z } from "zod";
import { bundleSchema } from "../core/audit/bundle.ts";
import { reportSchema } from "../core/base/report/schema.ts";
import { CRAWLER_NAMES } from "../core/base/report/vocabulary.ts";
import type { Crawler } from "../core/crawlers/policy/crawler.ts";
import { type Provenance, policySchema } from "../core/crawlers/policy/schema.ts";
import { rosterWith } from "../core/crawlers/roster.ts";
import { describeRule, RULE_BASES, type RuleId } from "../core/crawlers/rules.ts";
import type { Visitor } from "../core/crawlers/visitor.ts";
import { VISITORS } from "../core/crawlers/visitors.ts";
import { wishesFileSchema } from "../core/tools/wishes/schema.ts";

/** The files that are written from the product's own data, by path. A test fails where one is out of date. */
export function generatedFiles(): Record<string, string> {
  return {
    "docs/crawlers.md": crawlersPage(),
    "schema/policy.schema.json": jsonSchema(policySchema, "wouldread crawler policy"),
    "schema/report.schema.json": jsonSchema(reportSchema, "wouldread report"),
    "schema/bundle.schema.json": jsonSchema(bundleSchema, "wouldread bundle"),
    "schema/wishes.schema.json": jsonSchema(wishesFileSchema, "wouldread wishes"),
  };
}

function jsonSchema(schema: z.ZodType, title: string): string {
  // The input form allows unknown fields, which later releases may add.
  return `${JSON.stringify({ title, ...z.toJSONSchema(schema, { io: "input", reused: "ref" }) }, null, 2)}\n`;
}

const RULES = Object.keys(RULE_BASES) as RuleId[];

function crawlersPage(): string {
  const { four, others } = rosterWith();
  const crawlers = Object.values(four);
  const shared = RULES.filter((rule) => !crawlers.some((crawler) => isRuleOf(crawler, rule)));
  return [
    "<!-- Written by `npm run generate` from core/crawlers. -->",
    "# Crawler rules and assumptions",
    "Every reason in a report names one of these rules. [Audits](audits.md) explains the verdicts and findings.",
    table(
      ["Basis", "Meaning"],
      [
        ["stated", "The operator's policy says so."],
        ["standard", "The policy is silent, and RFC 9309 or HTTP decides."],
        [
          "assumed",
          "Nobody says, and we chose. Where an assumed part of any rule decides, the reason's basis is `assumed`.",
        ],
      ],
    ),
    "## All crawlers",
    ruleTable(shared),
    ...CRAWLER_NAMES.flatMap((name) => crawlerSection(four[name], VISITORS[name])),
    "## Other crawlers",
    "Each is a [policy file](policies.md). `wouldread crawlers NAME` prints one, with the source and date of each behaviour. A dash means that we know of no statement, so RFC 9309 decides. Italics mean assumed.",
    table(
      ["Crawler", "Purpose", "Trigger", "Obeys robots.txt", "Groups, in order", "Crawl-delay"],
      others.map(policyRow),
    ),
  ]
    .join("\n\n")
    .concat("\n");
}

function policyRow({ name, written, purposes, policy }: Crawler): string[] {
  const cell = (known: Provenance | undefined, text: string = ""): string =>
    known ? (known.basis === "assumed" ? `_${escaped(text)}_` : escaped(text)) : "–";
  return [
    policy.page ? `[${name}](${policy.page})` : name,
    cell(policy.purpose, purposes.join(", ")),
    cell(policy.trigger, policy.trigger?.is),
    cell(written?.obedience, policy.obedience.obeys),
    cell(written?.groups, policy.groups.order.join(", ")),
    cell(policy.pace, policy.pace?.crawlDelay),
  ];
}

function crawlerSection(crawler: Crawler, { conduct }: Visitor): string[] {
  return [
    `## ${crawler.name}`,
    `The operator's page: <${crawler.page}>. User-Agent shown in reports: \`${crawler.userAgent}\`.`,
    ruleTable(RULES.filter((rule) => isRuleOf(crawler, rule))),
    "Beyond one visit:",
    conduct.flatMap(({ said }) => (said ? `- ${escaped(said.message)}` : [])).join("\n"),
  ];
}

function isRuleOf({ name }: Crawler, rule: RuleId): boolean {
  return name.toLowerCase().startsWith(rule.slice(0, rule.indexOf("/")));
}

function ruleTable(rules: RuleId[]): string {
  const rows = rules.map((rule) => [`\`${rule}\``, RULE_BASES[rule], escaped(describeRule(rule).message)]);
  return table(["Rule", "Basis", "What it says"], rows);
}

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function escaped(text: string): string {
  return text.replaceAll("*", "\\*");
}
