import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatAddress, formatDateTime } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { deleteAudits } from "../../storage/audits.ts";
import { db } from "../../storage/database.ts";
import type { AuditSummary } from "../../storage/summary.ts";
import { useLiveQuery } from "../../storage/use-live-query.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { EmptyState, WhenLoaded } from "../../ui/states.tsx";
import { Tag } from "../../ui/tag.tsx";
import { useAction } from "../../ui/use-action.ts";
import { usePages } from "../../ui/use-pages.tsx";
import { navigate, viewHref } from "../route.ts";
import { useCancelledSends } from "../sync/cancelled-sends.ts";
import { AuditSyncTag } from "../sync/status-tag.tsx";
import { AuditTable, VerdictCells, VerdictHeads } from "./audit-table.tsx";

/** Oldest first. An older link names a registrable domain, which need not be a site of its own. */
async function auditsOf(site: string): Promise<AuditSummary[]> {
  const audits = await db.audits.where({ siteId: site }).sortBy("auditedAt");
  return audits.length > 0 ? audits : db.audits.where({ site }).sortBy("auditedAt");
}

export function SiteAudits({ site }: { site: string }): VNode {
  const audits = useLiveQuery(() => auditsOf(site), [site]);
  return (
    <>
      <div class="stack tight">
        <p>
          <a href={viewHref("history")}>{t("history_all_sites")}</a>
        </p>
        <h2>{t("history_of_site", { site })}</h2>
      </div>
      <WhenLoaded loaded={audits}>
        {(list) =>
          list.length > 0 ? <Audits audits={list} /> : <EmptyState icon="clock" title={t("history_empty_title")} />
        }
      </WhenLoaded>
    </>
  );
}

type Row = { audit: AuditSummary; previous: string | undefined };

/** Newest first. An audit follows the last one of its site. */
function rowsOf(oldestFirst: AuditSummary[]): Row[] {
  const last = new Map<string, string>();
  const rows = oldestFirst.map((audit) => {
    const previous = last.get(audit.siteId);
    if (!audit.draft) last.set(audit.siteId, audit.id);
    return { audit, previous };
  });
  return rows.reverse();
}

function Audits({ audits }: { audits: AuditSummary[] }): VNode {
  const [ticked, setTicked] = useState<string[]>([]);
  const { page, pager } = usePages(useMemo(() => rowsOf(audits), [audits]));
  const deleting = useAction();
  const chosen = audits.map(({ id }) => id).filter((id) => ticked.includes(id));
  const cancelledSends = useCancelledSends(chosen);
  const [before = "", after = ""] = chosen;
  const toggle = (id: string): void =>
    setTicked(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const head = (
    <>
      <td class="history-tick" />
      <th scope="col">{t("history_audited")}</th>
      <VerdictHeads />
    </>
  );
  return (
    <>
      <div class="row">
        <Button kind="primary" disabled={chosen.length !== 2} onClick={() => navigate("history", { before, after })}>
          {t("history_compare")}
        </Button>
        <ConfirmButton
          question={t("history_delete_question", { count: chosen.length })}
          consequence={t("history_delete_consequence")}
          warning={cancelledSends}
          disabled={chosen.length === 0}
          onConfirm={() => deleting.run(() => deleteAudits(chosen))}
        >
          {t("history_delete")}
        </ConfirmButton>
        <span class="muted small">{t("history_tick_help")}</span>
      </div>
      {deleting.error && <Notice tone="bad">{deleting.error}</Notice>}
      <AuditTable label={t("history_audits")} head={head}>
        {page.map((row) => (
          <AuditRow
            key={row.audit.id}
            {...row}
            ticked={chosen.includes(row.audit.id)}
            onToggle={() => toggle(row.audit.id)}
          />
        ))}
      </AuditTable>
      {pager}
    </>
  );
}

function AuditRow({ audit, previous, ticked, onToggle }: Row & { ticked: boolean; onToggle: () => void }): VNode {
  const time = formatDateTime(audit.auditedAt);
  return (
    <tr>
      <td class="history-tick">
        <input type="checkbox" aria-label={t("history_tick", { time })} checked={ticked} onChange={onToggle} />
      </td>
      <th scope="row">
        <a href={viewHref("terms", { audit: audit.id })}>{time}</a>{" "}
        {audit.draft && <Tag tone="warn">{t("history_draft")}</Tag>} <AuditSyncTag auditId={audit.id} />
        <p class="muted small">{formatAddress(audit.url)}</p>
        {previous && (
          <p class="small">
            <a href={viewHref("history", { before: previous, after: audit.id })}>{t("history_changes")}</a>
          </p>
        )}
      </th>
      <VerdictCells audit={audit} />
    </tr>
  );
}
