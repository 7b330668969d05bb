import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { formatSize } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { confirmSending } from "../../sync/outbox.ts";
import { exactContent, previewSending, type Sending } from "../../sync/preview.ts";
import type { SyncSettings } from "../../sync/settings.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { Notice } from "../../ui/notice.tsx";
import { WhenLoaded } from "../../ui/states.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useAsync } from "../../ui/use-async.ts";
import { SendingContents } from "./sending-contents.tsx";
import { syncQuietly } from "./session.ts";

type Props = {
  settings: SyncSettings;
  auditId: string;
  /** By default, the whole audit unless the server has it. */
  kind?: Sending["kind"];
  isMain?: boolean;
  children: ComponentChildren;
};

/** Opens the preview, which is the only way into the outbox. */
export function SendButton({ settings, auditId, kind, isMain, children }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const row = useRef<HTMLDivElement>(null);
  function close(): void {
    row.current?.querySelector("button")?.focus();
    setOpen(false);
  }
  return (
    <>
      <div ref={row} class="row">
        <Button
          kind={isMain && !isOpen ? "primary" : undefined}
          icon="upload"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {children}
        </Button>
      </div>
      {isOpen && <Preview load={() => previewSending(settings, auditId, kind)} onClose={close} />}
    </>
  );
}

/** Loads once, so that what is confirmed is what was shown. */
function Preview({ load, onClose }: { load: () => Promise<Sending>; onClose: () => void }): VNode {
  return (
    <WhenLoaded loaded={useAsync(load, [])}>{(sending) => <Loaded sending={sending} onClose={onClose} />}</WhenLoaded>
  );
}

function Loaded({ sending, onClose }: { sending: Sending; onClose: () => void }): VNode {
  const exact = useMemo(() => new Blob([exactContent(sending)]), [sending]);
  const isEmpty = sending.kind === "decisions" && sending.reviews.length + sending.withdrawn.length === 0;
  const action = useAction();

  async function confirm(): Promise<void> {
    await confirmSending(sending);
    onClose();
    await syncQuietly();
  }

  return (
    <section class="stack sync-preview" aria-label={t("syncing_preview_title")}>
      <h4>{t("syncing_preview_title")}</h4>
      <SendingContents sending={sending} />
      <p class="muted">{t("syncing_preview_never")}</p>
      {action.error && <Notice tone="bad">{action.error}</Notice>}
      <div class="row">
        <Button kind="primary" disabled={isEmpty} onClick={() => action.run(confirm)}>
          {t("syncing_confirm")}
        </Button>
        <Button onClick={onClose}>{t("ui_cancel")}</Button>
        <Button
          kind="quiet"
          icon="download"
          onClick={() => download("wouldread-upload.json", [exact], "application/json")}
        >
          {t("syncing_preview_download", { size: formatSize(exact.size) })}
        </Button>
      </div>
    </section>
  );
}
