import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/translate.ts";
import { useLiveQuery } from "../../storage/use-live-query.ts";
import { useHeld } from "../../ui/held.ts";
import { Notice } from "../../ui/notice.tsx";
import { useTyped } from "../../ui/use-typed.ts";
import type { ViewProps } from "../view.ts";
import { AddressLists } from "./address-lists.tsx";
import { Analysis } from "./analysis.tsx";
import { type Choices, jobFor } from "./choices.ts";
import { FormatField } from "./format-field.tsx";
import { LogFiles } from "./log-files.tsx";
import { LogOptions } from "./log-options.tsx";
import { endCheck, logCheck, logFiles, startCheck } from "./open-log.ts";
import { pastRobots } from "./past-robots.ts";
import "./logs.css";

export default function LogsView({ audit, controls }: ViewProps): VNode {
  const site = audit?.report.site.name ?? controls.access?.site ?? "";
  const [host, setHost] = useTyped(`log host ${site}`, "");
  const [since, setSince] = useTyped(`log since ${site}`, "");
  const [format, setFormat] = useTyped(`log format ${site}`, "");
  const files = useHeld(logFiles);
  const checked = useHeld(logCheck);
  const past = useLiveQuery(async () => (audit ? pastRobots(audit) : undefined), [audit?.key]);
  const choices = { ...files, host, since, format };
  const audited = past.value;

  function type(changes: Partial<Choices>): void {
    setHost(changes.host ?? host);
    setSince(changes.since ?? since);
  }

  function check(changes: Partial<Choices> = {}): void {
    type(changes);
    const { host: _typed, ...chosen } = changes;
    logFiles.set({ ...files, ...chosen });
    startCheck(jobFor({ ...choices, ...changes }, audited));
  }

  // A log that came before its robots.txt has been waiting for it.
  useEffect(() => {
    if (!logCheck.value) startCheck(jobFor({ ...choices, ...logFiles.value }, audited));
  }, [audited]);

  const isWaiting = files.logs.length > 0 && !files.robots && !audited && !checked;
  const shown = checked === "cancelled" ? null : checked;
  const hasUnreadLines = shown?.status === "done" && shown.result.report.unreadable.count > 0;
  const isRefused = shown?.status === "failed" && shown.isAboutFormat;
  return (
    <>
      <h2 class="view-title">{t("proof_title")}</h2>
      <div class="logs-inputs">
        <LogFiles logs={files.logs} onChange={(logs) => check({ logs })} />
        <LogOptions choices={choices} audited={audited} onType={type} onCheck={check} />
      </div>
      {past.status === "failed" && <Notice tone="bad">{past.error}</Notice>}
      {isWaiting && past.status === "ready" && <Notice tone="warn">{t("proof_needs_robots")}</Notice>}
      {checked === "cancelled" && <Notice tone="neutral">{t("proof_cancelled")}</Notice>}
      {shown && <Analysis check={shown} onCancel={() => endCheck("cancelled")} onHost={(host) => check({ host })} />}
      {(isRefused || hasUnreadLines || format || shown?.job.format) && (
        <FormatField format={format} onType={setFormat} onCheck={check} />
      )}
      {shown && shown.status !== "failed" && (
        <AddressLists
          report={shown.status === "done" ? shown.result.report : undefined}
          lists={files.lists ?? []}
          onChange={(lists) => check({ lists })}
        />
      )}
    </>
  );
}
