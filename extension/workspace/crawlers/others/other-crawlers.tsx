import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { agentsByPurpose } from "../../../../core/base/report/answers.ts";
import { decidesAccess } from "../../../../core/base/report/robots-state.ts";
import type { Agent, Report } from "../../../../core/base/report/schema.ts";
import { rosterWith } from "../../../../core/crawlers/roster.ts";
import { purposeLabel } from "../../../i18n/labels.ts";
import { t, translate } from "../../../i18n/translate.ts";
import { Notice } from "../../../ui/notice.tsx";
import { EmptyState, WhenLoaded } from "../../../ui/states.tsx";
import { useAsync } from "../../../ui/use-async.ts";
import type { AuditViewProps, CurrentAudit } from "../../view.ts";
import { type JobRunner, useJobRunner } from "../../worker/job-runner.ts";
import { PurposeList, purposeId } from "./purpose-list.tsx";
import { PurposeSummary } from "./purpose-summary.tsx";
import "./others.css";

/** Every crawler but the four, by purpose. An audit of an earlier release has none, so its evidence is judged anew. */
export function OtherCrawlers({ audit, params }: Pick<AuditViewProps, "audit" | "params">): VNode {
  const runner = useJobRunner();
  const judged = useAsync(async () => {
    if (audit.report.agents) return audit.report;
    return (await runner.run("openAudit", await audit.loadEvidence())).report;
  }, [audit]);
  return (
    <>
      {!audit.report.agents && <Notice>{t("others_judged_today")}</Notice>}
      <WhenLoaded loaded={judged}>
        {(report) => <Groups audit={audit} report={report} runner={runner} purpose={params.get("purpose")} />}
      </WhenLoaded>
    </>
  );
}

type Props = { audit: CurrentAudit; report: Report; runner: JobRunner; purpose: string | null };

function Groups({ audit: { input }, report, runner, purpose }: Props): VNode {
  const [search, setSearch] = useState("");
  const roster = useMemo(() => rosterWith(input.policies), [input]);
  const { state, text } = report.robots;
  const isKnown = decidesAccess(report.robots);
  const site = useAsync(
    async () => (isKnown ? runner.run("wholeSite", { text, policies: input.policies }) : undefined),
    [report],
  );
  useEffect(() => document.getElementById(purposeId(purpose ?? ""))?.focus(), [purpose]);

  const groups = agentsByPurpose(report);
  const wanted = search.trim().toLowerCase();
  const found = groups.flatMap((group) => {
    const isWanted = ([name, { operator }]: [string, Agent]): boolean =>
      [name, operator, purposeLabel(group.purpose)].some((words) => words.toLowerCase().includes(wanted));
    const agents = group.agents.filter(isWanted);
    return agents.length > 0 ? { ...group, agents } : [];
  });
  return (
    <>
      {state !== "found" && <Notice tone={isKnown ? "neutral" : "warn"}>{t(`reports_robots_${state}`)}</Notice>}
      {site.value?.problem && <Notice tone="warn">{translate(site.value.problem)}</Notice>}
      <p class="muted">{t("agents_notice")}</p>
      <input
        type="search"
        aria-label={t("others_search")}
        placeholder={t("others_search")}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {wanted === "" && <PurposeSummary groups={groups} />}
      {found.length === 0 && <EmptyState title={t("others_none_found")} text={t("others_none_found_help")} />}
      {found.map((group) => (
        <PurposeList key={group.purpose} group={group} roster={roster} openness={site.value?.openness} />
      ))}
    </>
  );
}
