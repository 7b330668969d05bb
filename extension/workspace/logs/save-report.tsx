import type { VNode } from "preact";
import { logReportHtml } from "../../../core/tools/export/html/log-page.ts";
import { language, t, translate } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { fileName } from "../data/export.ts";
import type { LogJob, LogResult } from "./job.ts";
import { robotsName } from "./wording.ts";

export function SaveReport({
  result: { report, robotsWarnings },
  job: { host, robots },
}: {
  result: LogResult;
  job: LogJob;
}): VNode {
  function save(): void {
    const notes = [...robotsWarnings, ...report.notes];
    const page = logReportHtml({ ...report, notes }, { translate, language: language(), robots: robotsName(robots) });
    download(`${fileName(host ? `log-${host}` : "log", report.period.to)}.html`, [page], "text/html");
  }

  return (
    <Button icon="download" onClick={save}>
      {t("proof_save")}
    </Button>
  );
}
