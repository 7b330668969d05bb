import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { shortText } from "../../../core/base/shorten.ts";
import { joinRows } from "../../../core/read/lists/listed.ts";
import { formatAddress } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { Address } from "../../ui/address.tsx";
import { Button } from "../../ui/button.tsx";
import type { Looks } from "../../ui/icon.tsx";
import { useAction } from "../../ui/use-action.ts";
import { usePages } from "../../ui/use-pages.tsx";
import { AuditTable, Cell, columnLabel, VERDICT_COLUMNS, VerdictCells } from "../history/audit-table.tsx";
import { viewHref } from "../route.ts";
import { type Column, type Order, type QueueRow, type State, sortRows, stateOf } from "./rows.ts";
import { askAndQueue } from "./start.ts";

const STATUS_LOOKS: Record<State, Looks> = {
  running: { icon: "spinner", tone: "info" },
  waiting: { icon: "clock", tone: "neutral" },
  done: { icon: "check", tone: "good" },
  redirected: { icon: "info", tone: "warn" },
  failed: { icon: "warning", tone: "bad" },
  cancelled: { icon: "dash", tone: "neutral" },
};

export function QueueTable({ rows }: { rows: QueueRow[] }): VNode {
  const [order, setOrder] = useState<Order | null>(null);
  const sorted = useMemo(() => (order ? sortRows(rows, order) : rows), [rows, order]);
  const { page, pager } = usePages(sorted, JSON.stringify(order));

  function heading(column: Column, label: string): VNode {
    const own = order?.column === column ? order : undefined;
    const direction = own && (own.descending ? "descending" : "ascending");
    return (
      <th key={column} scope="col" class={column === "site" ? undefined : "verdict-head"} aria-sort={direction}>
        <button type="button" class="sort" onClick={() => setOrder({ column, descending: own?.descending === false })}>
          <span>{label}</span>
          <i aria-hidden="true" />
        </button>
      </th>
    );
  }

  const head = [
    heading("site", t("reports_site")),
    heading("status", t("queue_status")),
    ...VERDICT_COLUMNS.map((column) => heading(column, columnLabel(column))),
  ];
  return (
    <>
      <AuditTable label={t("workspace_view_queue")} head={head}>
        {page.map((row) => (
          <SiteRow key={row.url} row={row} />
        ))}
      </AuditTable>
      {pager}
    </>
  );
}

function SiteRow({ row }: { row: QueueRow }): VNode {
  const { url, status, error, audit, redirectedTo } = row;
  const retry = useAction();
  const state = stateOf(row);
  const { name, columns = [] } = joinRows(row.rows) ?? {};
  const cells = columns.flatMap(([header, value]) => (value ? `${header}: ${shortText(value)}` : []));
  const problem = retry.error ?? (status === "done" && !audit ? t("workspace_gone_title") : error);
  const address = <Address url={url} />;
  return (
    <tr data-status={state}>
      <th scope="row">
        {name && <p>{name}</p>}
        {audit ? <a href={viewHref("crawlers", { audit: audit.id })}>{address}</a> : address}
        {cells.length > 0 && (
          <p class="muted small queue-cells" title={cells.join("\n")}>
            {cells.join(" · ")}
          </p>
        )}
        {redirectedTo && (
          <p class="small">{t("queue_redirected", { address: shortText(formatAddress(redirectedTo)) })}</p>
        )}
        {problem && <p class="small">{problem}</p>}
        {(state === "failed" || state === "redirected") && (
          <Button kind="quiet" icon="refresh" onClick={() => retry.run(() => askAndQueue([row]))}>
            {t("queue_retry")}
          </Button>
        )}
      </th>
      <Cell {...STATUS_LOOKS[state]} label={t(`queue_status_${state}`)} />
      {audit ? <VerdictCells audit={audit} /> : <td colSpan={VERDICT_COLUMNS.length} />}
    </tr>
  );
}
