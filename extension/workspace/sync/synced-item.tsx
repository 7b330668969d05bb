import type { VNode } from "preact";
import { formatAddress, formatDateTime } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import type { SyncedAudit } from "../../storage/sync.ts";
import { deleteFromServer, openCopy, recheck } from "../../sync/actions.ts";
import type { SyncSettings } from "../../sync/settings.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { ShortList } from "../../ui/short-list.tsx";
import { useAction } from "../../ui/use-action.ts";
import { navigate } from "../route.ts";
import { Differences } from "./differences.tsx";
import { useServerAction } from "./session.ts";
import { StatusTag } from "./status-tag.tsx";

type ListProps = { settings: SyncSettings; audits: SyncedAudit[]; first: number };

export function SyncedList({ settings, audits, first }: ListProps): VNode | null {
  if (audits.length === 0) return null;
  return (
    <ShortList items={audits} first={first} class="stack">
      {(audit) => <SyncedItem key={audit.id} audit={audit} settings={settings} />}
    </ShortList>
  );
}

type Props = { audit: SyncedAudit; settings: SyncSettings; isCurrent?: boolean };

/** An audit on the server. The current one also has the server's actions. */
export function SyncedItem({ audit, settings, isCurrent }: Props): VNode {
  const { status, uploadedBy, problem } = audit;
  const time = formatDateTime(audit.auditedAt);
  const action = useAction();
  const open = async (): Promise<void> => navigate("terms", { audit: await openCopy(settings, audit) });
  return (
    <div class="stack tight" data-sync-status={status}>
      <div class="row spread">
        <div>
          <p class="row" aria-live={isCurrent ? "polite" : undefined}>
            <strong>{formatAddress(audit.url)}</strong> <StatusTag status={status} />
          </p>
          <p class="muted small">
            {uploadedBy ? t("syncing_by", { time, name: uploadedBy }) : t("syncing_by_service", { time })}
          </p>
        </div>
        {!isCurrent && <Button onClick={() => action.run(open)}>{t("syncing_open")}</Button>}
      </div>
      {(isCurrent || status === "differs") && <p>{t(`syncing_about_${status}`)}</p>}
      {problem && <p>{translate(problem)}</p>}
      <Differences found={audit} />
      {action.error && <Notice tone="bad">{action.error}</Notice>}
      {isCurrent && <ServerActions audit={audit} settings={settings} />}
    </div>
  );
}

function ServerActions({ audit, settings }: Props): VNode {
  const action = useServerAction();
  const isPending = audit.status === "pending";
  return (
    <>
      <div class="row">
        <Button
          icon="refresh"
          aria-disabled={isPending}
          onClick={() => isPending || action.run(() => recheck(settings, audit))}
        >
          {t("syncing_recheck")}
        </Button>
        <ConfirmButton
          question={t("syncing_delete_question")}
          consequence={t("syncing_delete_consequence")}
          onConfirm={() => action.run(() => deleteFromServer(settings, audit))}
        >
          {t("syncing_delete")}
        </ConfirmButton>
      </div>
      {action.error && <Notice tone="bad">{action.error}</Notice>}
    </>
  );
}
