import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { formatNumber } from "../../../i18n/format.ts";
import { t } from "../../../i18n/translate.ts";
import { Button } from "../../../ui/button.tsx";
import { download } from "../../../ui/download.ts";
import { Notice } from "../../../ui/notice.tsx";
import { EmptyState } from "../../../ui/states.tsx";
import { Tag } from "../../../ui/tag.tsx";
import { useAction } from "../../../ui/use-action.ts";
import { useTyped } from "../../../ui/use-typed.ts";
import type { JobRunner } from "../../worker/job-runner.ts";
import { Grid } from "./grid.tsx";
import { type Matrix, rowsShown } from "./matrix.ts";

type Props = { matrix: Matrix; stale: boolean; base: string; runner: JobRunner; goTo: (line: number) => void };

/** The grid, with its counts, filters and export. */
export function Results({ matrix, stale, base, runner, goTo }: Props): VNode {
  const [search, setSearch] = useTyped(`matrix filter ${base}`, "");
  const compared = matrix.columns.every(({ live }) => live);
  const [ticked, setOnlyChanged] = useTyped(`matrix only changed ${base}`, false);
  const onlyChanged = ticked && compared;
  const rows = useMemo(() => rowsShown(matrix, onlyChanged, search), [matrix, onlyChanged, search]);
  const exporting = useAction();

  async function exportCsv(): Promise<void> {
    const csv = await runner.run("matrixCsv", { matrix, rows });
    download(`${new URL(base).hostname}-matrix.csv`, [csv], "text/csv");
  }

  return (
    <div class="stack tight">
      <div class="row">
        <input
          type="search"
          class="matrix-search"
          aria-label={t("matrix_search")}
          placeholder={t("matrix_search")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        {compared && (
          <label class="check">
            <input type="checkbox" checked={onlyChanged} onChange={() => setOnlyChanged(!onlyChanged)} />
            {t("matrix_only_changed")}
          </label>
        )}
        <Button icon="download" disabled={stale || rows.length === 0} onClick={() => exporting.run(exportCsv)}>
          {t("matrix_export")}
        </Button>
      </div>
      {exporting.error && <Notice tone="bad">{exporting.error}</Notice>}
      <p class="row small" role="status">
        <span class="muted">{t("matrix_count", { shown: formatNumber(rows.length), count: matrix.urls.length })}</span>{" "}
        {compared && (
          <Tag tone={matrix.changedCells > 0 ? "warn" : "neutral"}>
            {t("matrix_changed", { count: matrix.changedCells })}
          </Tag>
        )}
      </p>
      {rows.length > 0 ? (
        <Grid matrix={matrix} rows={rows} base={base} goTo={goTo} />
      ) : (
        <EmptyState title={t(onlyChanged && matrix.changedCells === 0 ? "matrix_none_changed" : "matrix_none")} />
      )}
    </div>
  );
}
