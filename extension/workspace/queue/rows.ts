import { TERMS_VERDICTS, VERDICTS } from "../../../core/base/report/vocabulary.ts";
import { db } from "../../storage/database.ts";
import type { QueuedSite } from "../../storage/queue.ts";
import type { AuditSummary } from "../../storage/summary.ts";
import type { VerdictColumn } from "../history/audit-table.tsx";

export type QueueRow = QueuedSite & { audit: AuditSummary | undefined };
export type Column = "site" | "status" | VerdictColumn;
export type Order = { column: Column; descending: boolean };

const STATES = ["running", "waiting", "done", "redirected", "failed", "cancelled"] as const;
export type State = (typeof STATES)[number];

/** The status as it is shown. “Redirected” is not stored as one, because a released backup reader would refuse it. */
export function stateOf({ status, redirectedTo, wanted }: QueuedSite): State {
  return redirectedTo && (status === "done" || wanted.length > 0) ? "redirected" : status;
}

export async function queueRows(): Promise<QueueRow[]> {
  const sites = await db.queue.orderBy("position").toArray();
  const audits = await db.audits.bulkGet(sites.map(({ auditId }) => auditId ?? ""));
  return sites.map((site, index) => ({ ...site, audit: audits[index] }));
}

/** Sites with no verdict come last in either direction, and equal ones keep the list's order. */
export function sortRows(rows: QueueRow[], { column, descending }: Order): QueueRow[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const keyed = rows.map((row) => ({ row, key: sortKey(row, column) }));
  keyed.sort((first, second) => {
    if (first.key === null || second.key === null) return Number(first.key === null) - Number(second.key === null);
    return compare(first.key, second.key) * (descending ? -1 : 1);
  });
  return keyed.map(({ row }) => row);
}

function sortKey(row: QueueRow, column: Column): string | null {
  const { url, rows, audit } = row;
  if (column === "site") return rows?.[0]?.name ?? url.replace(/^https?:\/\/(?:www\.)?/, "");
  if (column === "status") return String(STATES.indexOf(stateOf(row)));
  if (!audit) return null;
  return String(
    column === "terms" ? TERMS_VERDICTS.indexOf(audit.terms) : VERDICTS.indexOf(audit.verdicts[column] ?? "unknown"),
  );
}
