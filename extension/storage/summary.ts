import type { Bundle } from "../../core/audit/bundle.ts";
import { probedNames } from "../../core/audit/input.ts";
import type { Finding, Report } from "../../core/base/report/schema.ts";
import type { TermsVerdict, Verdict } from "../../core/base/report/vocabulary.ts";
import { siteIdOf } from "../../core/base/site-id.ts";

export const PROBE_RESULTS = ["served", "refused", "unclear"] as const;
export type ProbeResult = (typeof PROBE_RESULTS)[number];

/** What lists need of an audit, so that they load neither its report nor its evidence. */
export type AuditSummary = {
  id: string;
  /** The registrable domain, which reviews and permissions go by. */
  site: string;
  siteId: string;
  origin: string;
  url: string;
  auditedAt: string;
  engine: string;
  /** By crawler name. */
  verdicts: Record<string, Verdict>;
  /** The firewall check, by crawler name. */
  probed: Record<string, ProbeResult>;
  terms: TermsVerdict;
  findings: number;
  /** Audited with a draft robots.txt, so it does not describe the live site. */
  draft: boolean;
};

export type StoredReport = { id: string } & Pick<Bundle, "engine" | "input" | "report">;

const RESULTS_BY_RULE = new Map<string, ProbeResult>([
  ["access/agent-served", "served"],
  ["access/agent-blocked", "refused"],
  ["access/agent-unclear", "unclear"],
]);

/** The findings of an audit's firewall check. A crawler that was picked and never posed as has none. */
export function probesIn({ findings }: Report): { name: string; result: ProbeResult; finding: Finding }[] {
  return findings.flatMap((finding) => {
    const result = RESULTS_BY_RULE.get(finding.rule);
    return result ? [...finding.crawlers, ...(finding.agents ?? [])].map((name) => ({ name, result, finding })) : [];
  });
}

export function summarise({ id, engine, input, report }: StoredReport): AuditSummary {
  return {
    id,
    site: report.site.name,
    siteId: siteIdOf(input.url),
    origin: new URL(input.url).origin,
    url: input.url,
    auditedAt: report.auditedAt,
    engine,
    verdicts: Object.fromEntries(Object.entries(report.crawlers).map(([name, { verdict }]) => [name, verdict])),
    probed: Object.fromEntries([
      ...probedNames(input).map((name) => [name, "unclear"]),
      ...probesIn(report).map(({ name, result }) => [name, result]),
    ]),
    terms: report.terms.verdict,
    findings: report.findings.length,
    draft: input.robotsTxt !== undefined,
  };
}
