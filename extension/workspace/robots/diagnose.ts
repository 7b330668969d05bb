import { type Diagnostic, lintRobots } from "../../../core/audit/lint/index.ts";
import { say } from "../../../core/base/messages/say.ts";
import type { Finding, Report } from "../../../core/base/report/schema.ts";
import type { Roster } from "../../../core/crawlers/roster.ts";
import { parseRobots } from "../../../core/read/robots/parse.ts";

/** What the file alone shows, and the findings of its audit that rest on one of its lines. */
export function diagnose(draft: string, report: Report, roster: Roster): Diagnostic[] {
  const linted = lintRobots(parseRobots(draft), roster);
  const lintRules = new Set(linted.map(({ rule }) => rule));
  const found = report.findings.flatMap((finding) =>
    lintRules.has(finding.rule) ? [] : asDiagnostic(finding, report.robots.url),
  );
  return [...linted, ...found].sort((first, second) => first.line - second.line);
}

function asDiagnostic(
  { id: _id, evidence, crawlers, agents = [], ...finding }: Finding,
  robotsUrl: string,
): Diagnostic[] {
  const lines = evidence.flatMap((cited) =>
    cited.kind === "robots-line" && cited.url === robotsUrl ? cited.line : [],
  );
  const [line] = lines;
  // That advice points to texts below it, and a remark has none.
  if (finding.fix?.key === "finding_conflictFix") finding.fix = { ...finding.fix, ...say("finding_conflictChoose") };
  return line === undefined ? [] : [{ ...finding, line, lines, agents: [...crawlers, ...agents] }];
}
