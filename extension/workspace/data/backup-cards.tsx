import type { VNode } from "preact";
import { useState } from "preact/hooks";
import browser from "webextension-polyfill";
import { t } from "../../i18n/translate.ts";
import { send } from "../../messaging/send.ts";
import { restoreBackup } from "../../storage/backup/restore.ts";
import { writeBackup } from "../../storage/backup/write.ts";
import { db } from "../../storage/database.ts";
import { forgetEdits } from "../../storage/draft-journal.ts";
import { inPrivateWindow } from "../../storage/private-window.ts";
import { store } from "../../storage/store.ts";
import { useLiveQuery } from "../../storage/use-live-query.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { download } from "../../ui/download.ts";
import { DropZone } from "../../ui/drop-zone.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { forgetTyped } from "../../ui/use-typed.ts";
import { closeLog } from "../logs/open-log.ts";
import { useCancelledSends } from "../sync/cancelled-sends.ts";
import { ActionStatus, useCardAction } from "./action-status.tsx";
import { fileName } from "./export.ts";

export function BackupCard(): VNode {
  const counts = useLiveQuery(() => Promise.all([db.audits.count(), db.reviews.count()]), []);
  const [said, setSaid] = useState("");
  const action = useCardAction();
  const [audits, reviews] = counts.value ?? [0, 0];

  async function backUp(): Promise<void> {
    const name = `${fileName("backup")}.jsonl`;
    download(name, [await writeBackup()], "application/jsonl");
    setSaid(t("data_backed_up", { name }));
  }

  async function restore(file: File): Promise<void> {
    const added = await restoreBackup(file);
    setSaid(
      t("data_restored", {
        audits: added.get("audits") ?? 0,
        reviews: added.get("reviews") ?? 0,
      }),
    );
  }

  const onFile = (file: File): Promise<void> => action.run(() => restore(file));
  return (
    <DropZone label={t("data_backup")} onFile={onFile}>
      <h2>{t("data_backup")}</h2>
      {counts.value && <p>{t("data_counts", { audits, reviews })}</p>}
      <div class="action-row">
        <p class="muted">{t("data_back_up_help")}</p>
        <Button icon="download" onClick={() => action.busy || action.run(backUp)}>
          {t("data_back_up")}
        </Button>
      </div>
      <div class="action-row">
        <p class="muted">{t("data_restore_help")}</p>
        <FileButton accept=".jsonl" onFile={onFile}>
          {t("data_restore")}
        </FileButton>
      </div>
      <ActionStatus action={action} working={t("data_working")}>
        {said && <Notice tone="good">{said}</Notice>}
      </ActionStatus>
    </DropZone>
  );
}

export function DeleteCard(): VNode {
  const [deleted, setDeleted] = useState(false);
  const cancelledSends = useCancelledSends();
  const action = useCardAction();
  return (
    <section class="card stack" aria-label={t("data_delete")}>
      <h2>{t("data_delete")}</h2>
      <div class="action-row">
        <p class="muted">{t(inPrivateWindow() ? "data_delete_private" : "data_delete_help")}</p>
        <ConfirmButton
          question={t("data_delete_question")}
          consequence={t("data_delete_consequence")}
          warning={cancelledSends}
          disabled={inPrivateWindow()}
          onConfirm={() => action.run(() => deleteEverything().then(() => setDeleted(true)))}
        >
          {t("data_delete")}
        </ConfirmButton>
      </div>
      <ActionStatus action={action} working={t("data_working")}>
        {deleted && <Notice tone="good">{t("data_deleted")}</Notice>}
      </ActionStatus>
    </section>
  );
}

async function deleteEverything(): Promise<void> {
  // First stop what would write again: the queue, and sync with its token. A full disk must not keep us from deleting.
  await send("queue.cancel", {}).catch(() => undefined);
  await browser.storage.local.clear();
  forgetEdits();
  forgetTyped();
  closeLog();
  await store(() => Promise.all(db.tables.map((table) => table.clear())));
  const { origins = [] } = await browser.permissions.getAll();
  await browser.permissions.remove({ origins });
}
