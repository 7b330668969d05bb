import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Right } from "../../../core/base/report/schema.ts";
import type { Use } from "../../../core/base/report/vocabulary.ts";
import { cellOf, channelLabel, type RightsCell, statementLabels, useLabel } from "../../../core/tools/export/rights.ts";
import { t, translate } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Evidence } from "../../ui/evidence.tsx";
import { Notice } from "../../ui/notice.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { FindingCard } from "../findings/finding-card.tsx";
import type { AuditViewProps } from "../view.ts";
import { type Place, RightsTable } from "./rights-table.tsx";
import "./rights.css";

export default function RightsView({ audit, controls }: AuditViewProps): VNode {
  const { rights, findings } = audit.report;
  const [opened, setOpened] = useState<Place | null>(null);
  if (!rights) {
    return (
      <EmptyState icon="question" title={t("rights_title")} text={t("rights_not_in_report")}>
        <Button onClick={() => controls.start()}>{t("rightsView_audit")}</Button>
      </EmptyState>
    );
  }
  const cell = opened && cellOf(rights[opened.use], opened.channel);
  return (
    <>
      <section class="card stack" aria-label={t("rights_title")}>
        <div class="stack tight">
          <h2>{t("rights_title")}</h2>
          <p class="muted">{t("rightsView_intro")}</p>
        </div>
        <RightsTable rights={rights} opened={opened} onOpen={setOpened} />
        <div aria-live="polite">{cell && <CellEvidence use={opened.use} right={rights[opened.use]} cell={cell} />}</div>
        <p class="small muted">{t("rights_caveat")}</p>
      </section>
      {findings
        .filter(({ rule }) => rule.startsWith("rights/") || rule === "terms/needs-review")
        .map((finding) => (
          <FindingCard key={finding.id} finding={finding} audit={audit} />
        ))}
    </>
  );
}

function CellEvidence({ use, right, cell }: { use: Use; right: Right; cell: RightsCell }): VNode {
  const title = `${translate(useLabel(use))} · ${translate(channelLabel(cell.channel))}`;
  const box = useRef<HTMLElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [title]);
  return (
    <section ref={box} class="rights-evidence stack tight" aria-label={title}>
      <h3>{title}</h3>
      {cell.statements.map((statement, index) => (
        <div key={index} class="stack tight">
          <p>{statementLabels(statement).map(translate).join(" · ")}</p>
          <Evidence citation={statement.evidence} />
        </div>
      ))}
      {cell.problem && <Notice tone="neutral">{translate(cell.problem)}</Notice>}
      {right.isCut && <p class="small muted">{t("rights_cut")}</p>}
    </section>
  );
}
