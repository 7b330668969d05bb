import { lintRobots } from "../../core/audit/lint/index.ts";
import { type Intent, intentsOfFix } from "../../core/base/report/intent.ts";
import type { Report } from "../../core/base/report/schema.ts";
import type { Roster } from "../../core/crawlers/roster.ts";
import { parseRobots } from "../../core/read/robots/parse.ts";
import { UsageError } from "../exit.ts";

/** What the fixes of these rules' findings ask for. A report lists only some of the remarks on robots.txt. */
export function intentsOfFindings(rules: string[], report: Report, roster: Roster): Intent[] {
  if (rules.length === 0) return [];
  const found = [...lintRobots(parseRobots(report.robots.text), roster), ...report.findings];
  const fixes = found.map(({ rule, fix }) => ({ rule, intents: fix ? intentsOfFix(fix) : [] }));
  const mendable = new Set(fixes.flatMap(({ rule, intents }) => (intents.length > 0 ? rule : [])));
  const missing = rules.find((rule) => !mendable.has(rule));
  if (missing !== undefined) {
    const problem = found.some(({ rule }) => rule === missing)
      ? `A change to robots.txt cannot mend ${missing}.`
      : `The site has no finding ${missing}.`;
    throw new UsageError(`${problem} Findings that this command can mend: ${[...mendable].join(", ") || "none"}.`);
  }
  const intents = fixes.flatMap(({ rule, intents }) => (rules.includes(rule) ? intents : []));
  return [...new Map(intents.map((intent) => [JSON.stringify(intent), intent])).values()];
}
