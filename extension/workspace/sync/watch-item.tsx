import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { HOUR } from "../../../core/base/limits.ts";
import { formatAddress, formatDateTime, formatDuration } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import type { StoredWatch } from "../../storage/sync.ts";
import { checkNow, unwatch } from "../../sync/actions.ts";
import type { SyncSettings } from "../../sync/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Tag } from "../../ui/tag.tsx";
import { POLL_MS, usePolling, useServerAction } from "./session.ts";

type Props = { settings: SyncSettings; watch: StoredWatch; children?: ComponentChildren };

export function WatchItem({ settings, watch, children }: Props): VNode {
  const { url, everyHours, nextAt, checkedAt, problem } = watch;
  const [askedAfter, setAskedAfter] = useState<string | null>(null);
  const isChecking = checkedAt === askedAfter && !(checkedAt === null && problem);
  const action = useServerAction();
  usePolling(isChecking ? POLL_MS.checking : null);
  const check = (): Promise<void> => checkNow(settings, watch).then(() => setAskedAfter(checkedAt));
  return (
    <div class="stack tight">
      <div class="row spread">
        <div>
          <p class="row" aria-live="polite">
            <strong>{formatAddress(url)}</strong>
            {isChecking && <Tag tone="info">{t("syncing_status_pending")}</Tag>}
            {checkedAt && (
              <span class="muted small">{t("syncing_watch_last", { time: formatDateTime(checkedAt) })}</span>
            )}
          </p>
          <p class="muted small">
            {t("syncing_watch_times", { interval: formatDuration(everyHours * HOUR), time: formatDateTime(nextAt) })}
          </p>
        </div>
        <div class="row">
          {settings.serverId && (
            <Button icon="refresh" onClick={() => action.run(check)}>
              {t("syncing_check_now")}
            </Button>
          )}
          <Button kind="quiet" onClick={() => action.run(() => unwatch(settings, watch))}>
            {t("syncing_unwatch")}
          </Button>
        </div>
      </div>
      {problem && (
        <Notice tone="warn">
          {!problem.key.startsWith("watch_terms_") && `${t("syncing_watch_unread")} `}
          {translate(problem)}
        </Notice>
      )}
      {action.error && <Notice tone="bad">{action.error}</Notice>}
      {children}
    </div>
  );
}
