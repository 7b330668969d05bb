import type { VNode } from "preact";
import {
  type BotLog,
  breachCount,
  type CrawlerLog,
  type LogReport,
  type Volume,
  visitorsOf,
} from "../../../core/tools/logs/log-report.ts";
import { formatDateTime, formatNumber, formatSize } from "../../i18n/format.ts";
import { purposeLabel } from "../../i18n/labels.ts";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Tag } from "../../ui/tag.tsx";
import { CrawlerDetails } from "./crawler-log.tsx";
import { type Column, SortedTable } from "./sorted-table.tsx";

type Props = { report: LogReport; onOnly: (name: string) => void };

/** The columns of both tables. `faults` is the one that each has of its own. */
function columnsAround<Row extends Volume>(faults: Column<Row>): Column<Row>[] {
  return [
    { label: t("traffic_requests"), key: (row) => row.requests, cell: (row) => formatNumber(row.requests) },
    {
      label: t("traffic_bytes"),
      key: ({ bytes }) => bytes ?? -1,
      cell: ({ bytes }) => (bytes === null ? t("proof_no_sizes") : formatSize(bytes)),
    },
    faults,
    {
      label: t("traffic_last"),
      key: ({ last }) => (last ? Date.parse(last) : 0),
      cell: ({ last }) => (last ? formatDateTime(last) : t("proof_only_impostors")),
    },
  ];
}

type FaultsProps = { count: number; tone: "bad" | "warn"; judged: boolean; inPart?: boolean };

function Faults({ count, tone, judged, inPart }: FaultsProps): VNode {
  if (count > 0) return <Tag tone={tone}>{formatNumber(count)}</Tag>;
  if (!judged) return <span class="muted">{t("proof_not_judged")}</span>;
  return <span class="muted">{inPart ? t("proof_judged_in_part") : formatNumber(0)}</span>;
}

function ShowAlone({ onClick }: { onClick: () => void }): VNode {
  return (
    <p>
      <Button onClick={onClick}>{t("proof_show_alone")}</Button>
    </p>
  );
}

export function CrawlerTable({ report, onOnly }: Props): VNode | null {
  const rows = visitorsOf(report).map(([name, log]) => ({ ...log, name }));
  if (rows.length === 0) return null;
  const purposeOf = ({ purpose }: CrawlerLog): string => purposeLabel(purpose);
  const columns: Column<CrawlerLog>[] = [
    ...columnsAround<CrawlerLog>({
      label: t("traffic_breaches"),
      key: breachCount,
      cell: (log) => (
        <Faults
          count={breachCount(log)}
          tone="bad"
          judged={report.judged && log.unjudged < log.requests}
          inPart={log.unjudged > 0}
        />
      ),
    }),
    { label: t("proof_column_purpose"), key: purposeOf, cell: purposeOf },
  ];
  const label = t("proof_crawlers");
  return (
    <div class="card stack tight">
      <h3>{label}</h3>
      <SortedTable<(typeof rows)[number]>
        label={label}
        nameLabel={t("proof_column_crawler")}
        rows={rows}
        sortedBy={0}
        columns={columns}
      >
        {(row) => (
          <>
            <CrawlerDetails log={row} />
            {row.requests > 0 && <ShowAlone onClick={() => onOnly(row.name)} />}
          </>
        )}
      </SortedTable>
    </div>
  );
}

export function BotTable({ report: { bots, judged }, onOnly }: Props): VNode | null {
  if (bots.length === 0) return null;
  const columns = columnsAround<BotLog>({
    label: t("proof_column_disallowed"),
    key: ({ disallowed }) => disallowed,
    cell: ({ disallowed }) => <Faults count={disallowed} tone="warn" judged={judged} />,
  });
  const label = t("traffic_no_policy");
  return (
    <div class="card stack tight">
      <h3>{label}</h3>
      <p class="muted small">{t("proof_bots_why")}</p>
      <SortedTable label={label} nameLabel={t("proof_column_bot")} rows={bots} sortedBy={0} columns={columns}>
        {({ name, userAgent, isNamed }) => (
          <>
            <p>{t(isNamed ? "proof_bot_named" : "proof_bot_unnamed")}</p>
            <pre>{userAgent}</pre>
            <ShowAlone onClick={() => onOnly(name)} />
          </>
        )}
      </SortedTable>
    </div>
  );
}
