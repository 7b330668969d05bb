import type { VNode } from "preact";
import { formatList, formatNumber } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { send } from "../../messaging/send.ts";
import { clearEnded, isPending } from "../../storage/queue.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import { QueueExports } from "./queue-exports.tsx";
import { type QueueRow, stateOf } from "./rows.ts";
import { askAndQueue } from "./start.ts";

const NAMED_SITES = 5;

/** How far the queue is, and what can be done with it. */
export function QueueStatus({ rows }: { rows: QueueRow[] }): VNode {
  const { run, error } = useAction();
  const pending = rows.filter(isPending).length;
  const done = rows.filter(({ status }) => status === "done").length;
  const failed = rows.filter((row) => stateOf(row) === "failed");
  const cancelled = rows.filter(({ status }) => status === "cancelled");
  const led = rows.filter(({ wanted }) => wanted.length > 0);
  const names = [...new Set(led.flatMap(({ wanted }) => wanted.map(({ site }) => site)))];
  const progress = t("queue_progress", { done: formatNumber(done), count: formatNumber(rows.length) });
  return (
    <section class="stack tight queue-status" aria-label={t("workspace_view_queue")}>
      <div class="row spread">
        <h2 aria-live="polite">{progress}</h2>
        <div class="row">
          {pending > 0 && <Button onClick={() => run(() => send("queue.cancel", {}))}>{t("queue_cancel")}</Button>}
          {pending === 0 && cancelled.length > 0 && (
            <Button icon="refresh" onClick={() => run(() => askAndQueue(cancelled))}>
              {t("queue_resume")}
            </Button>
          )}
          {failed.length > 0 && (
            <Button icon="refresh" onClick={() => run(() => askAndQueue(failed))}>
              {t("queue_retry_failed", { count: formatNumber(failed.length) })}
            </Button>
          )}
          {pending === 0 && (
            <Button kind="quiet" onClick={() => run(clearEnded)}>
              {t("queue_clear")}
            </Button>
          )}
        </div>
      </div>
      <QueueExports rows={rows} />
      {pending > 0 && <progress aria-label={progress} max={rows.length} value={rows.length - pending} />}
      {pending > 0 && !navigator.onLine && <Notice tone="warn">{t("queue_offline")}</Notice>}
      {error && <Notice tone="bad">{error}</Notice>}
      {led.length > 0 && (
        <Notice action={<Button onClick={() => run(() => askAndQueue(led))}>{t("queue_allow_others")}</Button>}>
          {t("queue_other_sites", { count: names.length, sites: formatList(names.slice(0, NAMED_SITES)) })}
        </Notice>
      )}
    </section>
  );
}
