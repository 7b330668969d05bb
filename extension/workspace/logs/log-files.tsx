import type { VNode } from "preact";
import { formatSize } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { ShortList } from "../../ui/short-list.tsx";
import { withLogs } from "./choices.ts";
import { closeLog } from "./open-log.ts";
import { usePageDrop } from "./use-page-drop.ts";
import "../../ui/drop-zone.css";

/** The files that make up the log. */
export function LogFiles({ logs, onChange }: { logs: File[]; onChange: (logs: File[]) => void }): VNode {
  const add = (files: File[]): void => onChange(withLogs(logs, files));
  const over = usePageDrop(add);
  const isOpen = logs.length > 0;
  return (
    <section class="card stack drop-zone" aria-label={t("proof_log")} data-over={over || undefined}>
      <div class="logs-drop">
        <h3>{t(isOpen ? "proof_log" : "proof_drop")}</h3>
        <ShortList class="logs-files" items={logs} first={5}>
          {(log) => (
            <>
              <span>{log.name}</span>
              <span class="muted small">{formatSize(log.size)}</span>
              <Button
                kind="quiet"
                icon="cross"
                aria-label={t("proof_remove_log", { name: log.name })}
                onClick={() => onChange(logs.filter((other) => other !== log))}
              />
            </>
          )}
        </ShortList>
        <p class="muted">{t(isOpen ? "proof_adding" : "proof_formats")}</p>
        <div class="row">
          <FileButton onFiles={add}>{t(isOpen ? "proof_add" : "proof_choose")}</FileButton>
          {isOpen && (
            <Button kind="quiet" onClick={closeLog}>
              {t("proof_close")}
            </Button>
          )}
        </div>
      </div>
      <p class="logs-privacy small">
        <Icon name="info" /> {t("proof_privacy")}
      </p>
    </section>
  );
}
