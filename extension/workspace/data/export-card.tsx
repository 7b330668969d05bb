import type { VNode } from "preact";
import { formatAddress, formatDateTime } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { db } from "../../storage/database.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useTyped } from "../../ui/use-typed.ts";
import { viewHref } from "../route.ts";
import type { CurrentAudit } from "../view.ts";
import { AppendixChoice } from "./appendix-choice.tsx";
import { exportBundles, exportCsv, exportHtml, exportZip, fileName } from "./export.ts";

const FORMATS = { html: exportHtml, csv: exportCsv, bundle: exportBundles, zip: exportZip };

export function ExportCard({ audit }: { audit: CurrentAudit | null }): VNode {
  return (
    <section class="card stack" aria-label={t("data_export")}>
      <h2>{t("data_export")}</h2>
      {audit ? (
        <Exports audit={audit} />
      ) : (
        <p class="muted">
          {t("data_no_audit")} <a href={viewHref("history")}>{t("data_open_history")}</a>
        </p>
      )}
    </section>
  );
}

function Exports({ audit: { report, refusals, loadBundle } }: { audit: CurrentAudit }): VNode {
  const { run, error } = useAction();
  const [appendix, setAppendix] = useTyped("appendix", false);

  async function save(format: keyof typeof FORMATS): Promise<void> {
    const name = fileName(report.site.name, report.auditedAt);
    const rows = (await db.queue.get(report.url))?.rows ?? [];
    await FORMATS[format]({
      name,
      sites: [{ url: report.url, rows, load: loadBundle, file: `${name}.json` }],
      appendix,
    });
  }

  return (
    <>
      <p>{t("data_export_of", { address: formatAddress(report.url), time: formatDateTime(report.auditedAt) })}</p>
      {refusals[0] && <Notice>{t("data_export_no_firewall", { time: formatDateTime(refusals[0].checkedAt) })}</Notice>}
      {(["html", "csv", "bundle", "zip"] as const).map((format) => (
        <div key={format} class="action-row">
          <p class="muted">{t(`data_${format}_help`)}</p>
          <Button icon="download" onClick={() => run(() => save(format))}>
            {t(`data_${format}`)}
          </Button>
          {format === "html" && (
            <div style={{ flexBasis: "100%" }}>
              <AppendixChoice checked={appendix} onChange={setAppendix} />
            </div>
          )}
        </div>
      ))}
      {error && <Notice tone="bad">{error}</Notice>}
    </>
  );
}
