import type { VNode } from "preact";
import { bundleName } from "../../../core/tools/export/evidence-pack.ts";
import { t } from "../../i18n/translate.ts";
import { loadBundle } from "../../storage/audits.ts";
import { Button } from "../../ui/button.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useTyped } from "../../ui/use-typed.ts";
import { ActionStatus } from "../data/action-status.tsx";
import { AppendixChoice } from "../data/appendix-choice.tsx";
import { type ExportedSite, exportCsv, exportHtml, exportZip, fileName } from "../data/export.ts";
import type { QueueRow } from "./rows.ts";

const FORMATS = [
  ["data_csv", exportCsv],
  ["data_html", exportHtml],
  ["data_zip", exportZip],
] as const;

export function QueueExports({ rows }: { rows: QueueRow[] }): VNode {
  const action = useAction();
  const [appendix, setAppendix] = useTyped("appendix", false);
  return (
    <>
      <div class="row">
        {FORMATS.map(([label, save]) => (
          <Button
            key={label}
            icon="download"
            aria-disabled={action.busy}
            onClick={() =>
              action.busy || action.run(() => save({ name: fileName("sites"), sites: rows.map(exported), appendix }))
            }
          >
            {t(label)}
          </Button>
        ))}
        <AppendixChoice checked={appendix} onChange={setAppendix} />
      </div>
      <ActionStatus action={action} working={t("data_working")}>
        {null}
      </ActionStatus>
    </>
  );
}

function exported({ url, rows = [], status, auditId, error }: QueueRow, index: number, all: QueueRow[]): ExportedSite {
  const site = { url, rows, file: bundleName(url, index, all.length) };
  if (auditId) return { ...site, load: () => loadBundle(auditId) };
  return { ...site, load: async () => undefined, error: error ?? t(`queue_status_${status}`) };
}
