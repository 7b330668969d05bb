import type { VNode } from "preact";
import { readableAddress } from "../../../../core/base/readable.ts";
import type { PlannedRequest, Report } from "../../../../core/base/report/schema.ts";
import { splitLines } from "../../../../core/read/robots/records.ts";
import { ruleText } from "../../../i18n/labels.ts";
import { t } from "../../../i18n/translate.ts";
import { RobotsLine } from "../../../ui/evidence.tsx";
import { SafeLink } from "../../../ui/safe-link.tsx";

type Props = { request: PlannedRequest; robots: Report["robots"] };

const linesByFile = new WeakMap<Report["robots"], string[]>();

export function RequestFacts({ request, robots }: Props): VNode {
  const { url, rule, userAgent, robotsLine, outcome } = request;
  return (
    <dl class="request-facts">
      <dt>{t("reports_address")}</dt>
      <dd>
        <SafeLink href={url} />
      </dd>
      <dt>{t("timeline_rule")}</dt>
      <dd>
        {ruleText(rule)} <code class="muted">{rule}</code>
      </dd>
      {robotsLine !== null && (
        <>
          <dt>{t("reports_purpose_robots")}</dt>
          <dd>
            <DecidingLine url={url} line={robotsLine} robots={robots} />
          </dd>
        </>
      )}
      <dt>{t("timeline_user_agent")}</dt>
      <dd>
        <code>{userAgent}</code> {outcome === "skipped" && <span class="muted">{t("timeline_never_sent")}</span>}
      </dd>
    </dl>
  );
}

/** The report holds the audited origin's file alone. A request to another origin answers to that one's file. */
function DecidingLine({ url, line, robots }: { url: string; line: number; robots: Report["robots"] }): VNode {
  const file = URL.canParse(url) ? `${new URL(url).origin}/robots.txt` : "";
  if (file !== robots.url)
    return <SafeLink href={file}>{t("timeline_other_file", { line, file: readableAddress(file) })}</SafeLink>;
  const lines = linesByFile.get(robots) ?? splitLines(robots.text);
  linesByFile.set(robots, lines);
  return <RobotsLine url={file} line={line} text={lines[line - 1] ?? ""} />;
}
