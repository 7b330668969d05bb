import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Message } from "../../../core/base/report/schema.ts";
import { formatDateTime } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import { DropZone } from "../../ui/drop-zone.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { viewHref } from "../route.ts";
import { ActionStatus, useCardAction } from "./action-status.tsx";
import { type Imported, importBundle } from "./import-bundle.ts";

export function ImportCard(): VNode {
  const [imported, setImported] = useState<Imported | null>(null);
  const action = useCardAction();
  const onFile = (file: File): Promise<void> => action.run(() => importBundle(file).then(setImported));
  return (
    <DropZone label={t("data_import")} onFile={onFile}>
      <h2>{t("data_import")}</h2>
      <div class="action-row">
        <p class="muted">{t("data_import_help")}</p>
        <FileButton accept=".json" onFile={onFile}>
          {t("data_import_choose")}
        </FileButton>
      </div>
      <ActionStatus action={action} working={t("data_importing")}>
        {imported && <Result imported={imported} />}
      </ActionStatus>
    </DropZone>
  );
}

function Result({ imported }: { imported: Imported }): VNode {
  if (imported.status === "refused") {
    return (
      <Notice tone="bad">
        <Listed title={t("data_import_refused")} messages={imported.differences} />
      </Notice>
    );
  }
  const { status, id, report, otherEngine } = imported;
  const open = (
    <a class="button" href={viewHref("crawlers", { audit: id })}>
      {t("data_import_open")}
    </a>
  );
  return (
    <Notice tone={otherEngine ? "warn" : "good"} action={open}>
      {t(`data_import_${status}`, { site: report.site.name, time: formatDateTime(report.auditedAt) })}{" "}
      {otherEngine ? t("data_import_other_engine", { version: otherEngine }) : t("data_import_verified")}
      <Listed title={t("data_import_disagrees")} messages={imported.disagreements} />
      <Listed title={t("data_import_unchecked")} messages={imported.unchecked} />
    </Notice>
  );
}

function Listed({ title, messages = [] }: { title: string; messages?: Message[] }): VNode | null {
  if (messages.length === 0) return null;
  return (
    <>
      <p>{title}</p>
      <ul class="small data-differences">
        {messages.map((message, index) => (
          <li key={index}>{translate(message)}</li>
        ))}
      </ul>
    </>
  );
}
