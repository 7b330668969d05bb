import type { VNode } from "preact";
import { decidesAccess } from "../../../core/base/report/robots-state.ts";
import { formatSize } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { DropZone } from "../../ui/drop-zone.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { useHeld } from "../../ui/held.ts";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useTyped } from "../../ui/use-typed.ts";
import type { ViewProps } from "../view.ts";
import { Analysis } from "./analysis.tsx";
import { type Choices, jobFor } from "./choices.ts";
import { LogOptions } from "./log-options.tsx";
import { closeLog, endCheck, logCheck, logFiles, startCheck } from "./open-log.ts";
import "./logs.css";

export default function LogsView({ audit, controls }: ViewProps): VNode {
  const site = audit?.report.site.name ?? controls.access?.site ?? "";
  const [host, setHost] = useTyped(`log host ${site}`, "");
  const [since, setSince] = useTyped(`log since ${site}`, "");
  const files = useHeld(logFiles);
  const checked = useHeld(logCheck);
  const choices = { ...files, host, since };
  const audited = audit && decidesAccess(audit.report.robots) ? audit.report.robots : undefined;
  const { log } = files;

  function check(changes: Partial<Choices>): void {
    logFiles.set({ ...files, ...changes });
    startCheck(jobFor({ ...choices, ...changes }, audited));
  }

  function type(changes: Partial<Choices>): void {
    setHost(changes.host ?? host);
    setSince(changes.since ?? since);
  }

  return (
    <>
      <h2 class="view-title">{t("proof_title")}</h2>
      <div class="logs-inputs">
        <DropZone label={t("proof_log")} onFile={(file) => check({ log: file })}>
          <div class="logs-drop">
            <h3>{log ? log.name : t("proof_drop")}</h3>
            <p class="muted">{log ? formatSize(log.size) : t("proof_formats")}</p>
            <FileButton onFile={(file) => check({ log: file })}>
              {t(log ? "proof_choose_another" : "proof_choose")}
            </FileButton>
            {log && (
              <Button kind="quiet" onClick={closeLog}>
                {t("proof_close")}
              </Button>
            )}
          </div>
          <p class="logs-privacy small">
            <Icon name="reads" tone="good" /> {t("proof_privacy")}
          </p>
        </DropZone>
        <LogOptions choices={choices} audited={audited} onType={type} onCheck={check} />
      </div>
      {log && !choices.robots && !audited && !checked && <Notice tone="warn">{t("proof_needs_robots")}</Notice>}
      {checked === "cancelled" && <Notice tone="neutral">{t("proof_cancelled")}</Notice>}
      {checked && checked !== "cancelled" && <Analysis check={checked} onCancel={() => endCheck("cancelled")} />}
    </>
  );
}
