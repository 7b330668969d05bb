import type { ComponentChildren, VNode } from "preact";
import { formatAddress } from "../../i18n/format.ts";
import { type LabelKey, t, translate } from "../../i18n/translate.ts";
import { db } from "../../storage/database.ts";
import type { OutboxEntry } from "../../storage/sync.ts";
import { useLiveQuery } from "../../storage/use-live-query.ts";
import { withdrawSending } from "../../sync/outbox.ts";
import type { SyncSettings } from "../../sync/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import { viewHref } from "../route.ts";
import { SendButton } from "./preview.tsx";
import { StatusTag, statusOfEntry } from "./status-tag.tsx";

/** What helps, by the key of the refusal, where sending the same again would not. */
const REMEDIES: Record<string, LabelKey> = {
  service_private_host: "syncing_remedy_operator",
  service_too_costly: "syncing_remedy_operator",
  service_too_large: "syncing_remedy_export",
  service_not_reproduced: "syncing_remedy_audit",
  sync_copy_deleted: "syncing_remedy_audit",
  service_draft: "syncing_remedy_audit",
  service_too_many_reviews: "syncing_remedy_notes",
};

/** The entries but that of the audit on show. */
export function Outbox({ settings, shownId }: { settings: SyncSettings; shownId: string | undefined }): VNode | null {
  const { workspaceId } = settings;
  const entries = useLiveQuery(() => db.outbox.where({ workspaceId }).sortBy("confirmedAt"), []).value;
  const others = entries?.filter(({ auditId }) => auditId !== shownId) ?? [];
  if (others.length === 0) return null;
  return (
    <section class="card stack" aria-label={t("syncing_outbox")} tabIndex={-1}>
      <h2>{t("syncing_outbox")}</h2>
      {others.map((entry) => (
        <OtherEntry key={entry.auditId} settings={settings} entry={entry} />
      ))}
    </section>
  );
}

function OtherEntry({ settings, entry }: { settings: SyncSettings; entry: OutboxEntry }): VNode {
  const { auditId } = entry;
  const audit = useLiveQuery(() => db.audits.get(auditId), []).value;
  const address = formatAddress(entry.url ?? audit?.url ?? "");
  return (
    <div class="stack sync-part">
      <OutboxItem entry={entry}>
        {audit ? <a href={viewHref("sync", { audit: auditId })}>{address}</a> : <strong>{address}</strong>}
      </OutboxItem>
      {audit && statusOfEntry(entry) === "refused" && (
        <SendButton settings={settings} auditId={auditId}>
          {t("syncing_preview")}
        </SendButton>
      )}
    </div>
  );
}

export function OutboxItem({ entry, children }: { entry: OutboxEntry; children?: ComponentChildren }): VNode {
  const { auditId, kind, problems } = entry;
  const status = statusOfEntry(entry);
  const remedy = REMEDIES[problems[0]?.key ?? ""] ?? "syncing_remedy_preview";
  const action = useAction();
  return (
    <div class="stack tight" data-sync-status={status}>
      <div class="row spread">
        <p class="row">
          {children}
          <StatusTag status={status} />
          {kind && <span class="muted small">{t(`syncing_entry_${kind}`)}</span>}
        </p>
        <Button kind="quiet" onClick={() => action.run(() => withdrawSending(auditId))}>
          {t("syncing_withdraw")}
        </Button>
      </div>
      {problems.map((problem) => (
        <p key={problem.message}>{translate(problem)}</p>
      ))}
      <p class="muted small">
        {t(`syncing_about_${status}`)} {status === "refused" && t(remedy)}
      </p>
      {action.error && <Notice tone="bad">{action.error}</Notice>}
    </div>
  );
}
