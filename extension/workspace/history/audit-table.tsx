import type { ComponentChildren, VNode } from "preact";
import { CRAWLER_NAMES, TERMS_VERDICTS, VERDICTS } from "../../../core/base/report/vocabulary.ts";
import { termsLabel, verdictLabel } from "../../i18n/labels.ts";
import { t } from "../../i18n/translate.ts";
import type { AuditSummary } from "../../storage/summary.ts";
import { Icon, type Looks } from "../../ui/icon.tsx";
import { TERMS_LOOKS, VERDICT_LOOKS } from "../../ui/verdict.tsx";
import "./audit-table.css";

export const VERDICT_COLUMNS = [...CRAWLER_NAMES, "terms"] as const;
export type VerdictColumn = (typeof VERDICT_COLUMNS)[number];

export function columnLabel(column: VerdictColumn): string {
  return column === "terms" ? t("reports_terms") : column;
}

type Props = { label: string; head: ComponentChildren; children: ComponentChildren };

/** A table of audits. Where it is too narrow for words, its verdicts are icons, with a legend below. */
export function AuditTable({ label, head, children }: Props): VNode {
  return (
    <div class="card audit-table">
      <table aria-label={label}>
        <thead>
          <tr>{head}</tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
      <div class="small muted legend" aria-hidden="true">
        <p class="row">
          {VERDICTS.map((verdict) => (
            <Sign key={verdict} {...VERDICT_LOOKS[verdict]} label={verdictLabel(verdict)} />
          ))}
        </p>
        <p class="row">
          <strong>{t("reports_terms")}</strong>
          {TERMS_VERDICTS.map((verdict) => (
            <Sign key={verdict} {...TERMS_LOOKS[verdict]} label={termsLabel({ verdict })} />
          ))}
        </p>
      </div>
    </div>
  );
}

export function VerdictHeads(): VNode {
  return (
    <>
      {VERDICT_COLUMNS.map((column) => (
        <th key={column} scope="col" class="verdict-head">
          <span>{columnLabel(column)}</span>
        </th>
      ))}
    </>
  );
}

export function VerdictCells({ audit: { verdicts, terms } }: { audit: AuditSummary }): VNode {
  return (
    <>
      {CRAWLER_NAMES.map((name) => {
        const verdict = verdicts[name] ?? "unknown";
        return <Cell key={name} {...VERDICT_LOOKS[verdict]} label={verdictLabel(verdict)} />;
      })}
      <Cell {...TERMS_LOOKS[terms]} label={termsLabel({ verdict: terms })} />
    </>
  );
}

export function Cell(sign: Looks & { label: string }): VNode {
  return (
    <td class="verdict-cell" title={sign.label}>
      <Sign {...sign} />
    </td>
  );
}

function Sign({ icon, tone, label }: Looks & { label: string }): VNode {
  return (
    <span class="sign">
      <Icon name={icon} tone={tone} />
      <span>{label}</span>
    </span>
  );
}
