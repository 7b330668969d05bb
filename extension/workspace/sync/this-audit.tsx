import type { VNode } from "preact";
import { formatAddress, formatDateTime } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { liveAuditsOf } from "../../storage/audits.ts";
import { db } from "../../storage/database.ts";
import type { AuditSummary } from "../../storage/summary.ts";
import type { OutboxEntry, SyncedAudit } from "../../storage/sync.ts";
import { syncedCopyOf } from "../../sync/outbox.ts";
import type { SyncSettings } from "../../sync/settings.ts";
import { Tag } from "../../ui/tag.tsx";
import { OutboxItem } from "./outbox.tsx";
import { Part } from "./part.tsx";
import { SendButton } from "./preview.tsx";
import { SyncedItem } from "./synced-item.tsx";

export type ShownAudit = { audit: AuditSummary; synced?: SyncedAudit; entry?: OutboxEntry; isNewest: boolean };

/** The named audit, or else the site's newest that a person made: a watch's audits must not take its place. */
export async function auditToShow(workspaceId: string, siteId?: string, namedId?: string): Promise<ShownAudit | null> {
  const audits = namedId ? await db.audits.where({ id: namedId }).toArray() : await liveAuditsOf(siteId ?? "");
  const copies = await Promise.all(audits.map(({ id }) => syncedCopyOf(id, workspaceId)));
  const index = Math.max(
    0,
    copies.findIndex((copy) => copy?.uploadedBy !== null),
  );
  const audit = audits[index];
  if (!audit) return null;
  const entry = await db.outbox.get(audit.id);
  const own = entry?.workspaceId === workspaceId ? entry : undefined;
  return { audit, synced: copies[index], entry: own, isNewest: index === 0 };
}

export function ThisAudit({ settings, shown }: { settings: SyncSettings; shown: ShownAudit }): VNode {
  const { audit, synced, entry, isNewest } = shown;
  return (
    <Part title={t(synced?.uploadedBy === null ? "syncing_watch_audit" : "syncing_this_audit")}>
      {synced ? (
        <SyncedItem audit={synced} settings={settings} isCurrent />
      ) : (
        <p class="row">
          <strong>{formatAddress(audit.url)}</strong>
          <span class="muted small">{formatDateTime(audit.auditedAt)}</span>
          {!entry && <Tag>{t("syncing_only_here")}</Tag>}
        </p>
      )}
      {!isNewest && <p class="muted small">{t("syncing_watch_is_newer")}</p>}
      {entry && <OutboxItem entry={entry} />}
      {audit.draft && <p class="muted">{t("syncing_draft")}</p>}
      {!audit.draft && !synced && (
        <SendButton key={audit.id} settings={settings} auditId={audit.id} kind="audit" isMain={!entry}>
          {t("syncing_preview")}
        </SendButton>
      )}
    </Part>
  );
}
