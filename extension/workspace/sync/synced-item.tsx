import type { VNode } from "preact";
import { formatAddress, formatDateTime } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import { db } from "../../storage/database.ts";
import { store } from "../../storage/store.ts";
import type { SyncedAudit } from "../../storage/sync.ts";
import { localCopyOf } from "../../sync/pull.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Held, useHeld } from "../../ui/held.ts";
import { Notice } from "../../ui/notice.tsx";
import { SafeLink } from "../../ui/safe-link.tsx";
import { useAction } from "../../ui/use-action.ts";
import { navigate } from "../route.ts";
import { Differences } from "./differences.tsx";
import type { Session } from "./session.ts";
import { StatusTag } from "./status-tag.tsx";

type Props = { audit: SyncedAudit; session: Session; isCurrent?: boolean };

/** An audit on the server. The current one also has the server's actions. */
export function SyncedItem({ audit, session, isCurrent }: Props): VNode {
  const { status, uploadedBy, problem } = audit;
  const time = formatDateTime(audit.auditedAt);
  const action = useAction();

  async function open(): Promise<void> {
    const auditId = await localCopyOf(session, audit);
    if (auditId !== audit.auditId) await store(() => db.syncedAudits.update(audit.id, { auditId }));
    navigate("terms", { audit: auditId });
  }

  return (
    <div class="stack tight" data-sync-status={status}>
      <div class="row spread">
        <div>
          <p class="row">
            <strong>{formatAddress(audit.url)}</strong> <StatusTag status={status} />
          </p>
          <p class="muted small">
            {uploadedBy ? t("syncing_by", { time, name: uploadedBy }) : t("syncing_by_service", { time })}
          </p>
        </div>
        {!isCurrent && <Button onClick={() => action.run(open)}>{t("syncing_open")}</Button>}
      </div>
      {(isCurrent || status === "differs") && <p>{t(`syncing_about_${status}`)}</p>}
      {problem && <p>{translate(problem)}</p>}
      <Differences found={audit} />
      {action.error && <Notice tone="bad">{action.error}</Notice>}
      {isCurrent && <ServerActions audit={audit} session={session} />}
    </div>
  );
}

/** The server tells a link once, and it is a secret, so it stays in memory alone. */
const links = new Held<Record<string, string | null>>({});

function ServerActions({ audit: { id, status, shared }, session: { client, sync } }: Props): VNode {
  const link = useHeld(links)[id];
  const setLink = (made: string | null): void => links.set({ ...links.value, [id]: made });
  const action = useAction();
  const change = (work: () => Promise<unknown>): Promise<void> => action.run(() => work().then(sync));
  return (
    <>
      <div class="row">
        <Button icon="refresh" disabled={status === "pending"} onClick={() => change(() => client.recheck(id))}>
          {t("syncing_recheck")}
        </Button>
        <Button onClick={() => change(() => client.share(id).then(setLink))}>{t("syncing_share")}</Button>
        {shared && (
          <Button onClick={() => change(() => client.unshare(id).then(() => setLink(null)))}>
            {t("syncing_unshare")}
          </Button>
        )}
        <ConfirmButton
          question={t("syncing_delete_question")}
          consequence={t("syncing_delete_consequence")}
          onConfirm={() => change(() => client.deleteAudit(id))}
        >
          {t("syncing_delete")}
        </ConfirmButton>
      </div>
      {link && (
        <Notice action={<CopyButton text={() => link} />}>
          {t("syncing_share_note")} <SafeLink href={link} />
        </Notice>
      )}
      {action.error && <Notice tone="bad">{action.error}</Notice>}
    </>
  );
}
