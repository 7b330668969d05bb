import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { shortText } from "../../../core/base/shorten.ts";
import { formatSize } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { ErrorState } from "../../ui/states.tsx";
import { LogResults } from "./log-results.tsx";
import type { LogCheck } from "./open-log.ts";

type Props = { check: LogCheck; onCancel: () => void; onHost: (host: string) => void };

/** A job's progress, and then its outcome. */
export function Analysis({ check, onCancel, onHost }: Props): VNode {
  const { job } = check;
  const section = useRef<HTMLDivElement>(null);
  // In the side panel the form fills the screen, and the outcome would pass unseen.
  useEffect(() => {
    section.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [check.status]);
  return (
    <div ref={section} class="stack">
      {check.status === "reading" && <Progress logs={job.logs} bytes={check.bytes} onCancel={onCancel} />}
      {check.status === "done" && <LogResults result={check.result} job={job} onHost={onHost} />}
      {check.status === "failed" && <ErrorState error={check.error} />}
    </div>
  );
}

function Progress({ logs, bytes, onCancel }: { logs: File[]; bytes: number; onCancel: () => void }): VNode {
  const name = shortText(logs.map((log) => log.name).join(", "));
  const size = logs.reduce((sum, log) => sum + log.size, 0);
  return (
    <div class="card stack tight">
      <div class="row spread">
        <div>
          <p role="status">
            <Icon name="spinner" /> {t("proof_reading", { name })}
          </p>
          <p class="muted small">{t("proof_progress", { read: formatSize(bytes), size: formatSize(size) })}</p>
        </div>
        <Button onClick={onCancel}>{t("ui_cancel")}</Button>
      </div>
      <progress aria-label={t("proof_reading", { name })} value={bytes} max={size || 1} />
    </div>
  );
}
