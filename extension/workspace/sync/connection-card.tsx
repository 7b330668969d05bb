import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isPrivateHost } from "../../../core/base/address.ts";
import { formatDateTime } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import { send } from "../../messaging/send.ts";
import type { ConnectionState } from "../../storage/sync.ts";
import { dismissRestored } from "../../sync/actions.ts";
import { requestConsent } from "../../sync/consent.ts";
import { disconnect, type SyncSettings } from "../../sync/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import { TokenForm } from "./connect-form.tsx";

const TITLES = {
  ok: "syncing_connected",
  failing: "syncing_failing",
  "token-refused": "syncing_token_refused",
  "no-consent": "syncing_stopped",
} as const;

type Props = { settings: SyncSettings; connection: ConnectionState | undefined };

export function ConnectionCard({ settings, connection }: Props): VNode {
  const { server, serverId, workspaceId, workspaceName, tokenName } = settings;
  const { status = "ok", problem, lastSuccessAt, restoredAt } = connection ?? {};
  const { protocol, hostname } = new URL(server);
  const round = useAction();
  const sync = (): Promise<void> => round.run(() => send("sync.run", { retry: true }));
  useEffect(() => void sync(), []);
  const allow = (): Promise<void> => round.run(async () => (await requestConsent()) && sync());

  return (
    <section class="card stack" aria-label={t("syncing_connection")} tabIndex={-1}>
      <div class="row spread">
        <div>
          <h2>{t(TITLES[status], { workspace: workspaceName })}</h2>
          <p class="muted small">
            {t("syncing_connected_as", { server, name: tokenName })}
            {lastSuccessAt && ` · ${t("syncing_last_success", { time: formatDateTime(lastSuccessAt) })}`}
          </p>
        </div>
        <div class="row">
          <Button icon={round.busy ? "spinner" : "refresh"} onClick={sync}>
            {t("syncing_now")}
          </Button>
          <Button kind="quiet" onClick={disconnect}>
            {t("syncing_disconnect")}
          </Button>
        </div>
      </div>
      {protocol === "http:" && !isPrivateHost(hostname) && <Notice tone="warn">{t("syncing_plain_http")}</Notice>}
      {!serverId && <p class="muted small">{t("syncing_old_server")}</p>}
      {status === "failing" && (
        <Notice tone="bad">
          {problem && translate(problem)} {t("syncing_failing_help")}
        </Notice>
      )}
      {status === "token-refused" && (
        <>
          <Notice tone="bad">{t("syncing_token_refused_help")}</Notice>
          <TokenForm server={server} label={t("syncing_new_token")} onConnected={sync} />
        </>
      )}
      {status === "no-consent" && (
        <Notice tone="bad" action={<Button onClick={allow}>{t("syncing_allow_again")}</Button>}>
          {t("syncing_consent_withdrawn")}
        </Notice>
      )}
      {restoredAt && (
        <Notice
          tone="warn"
          action={<Button onClick={() => round.run(() => dismissRestored(workspaceId))}>{t("syncing_dismiss")}</Button>}
        >
          {t("syncing_restored", { time: formatDateTime(restoredAt) })}
        </Notice>
      )}
      {!connection && round.error && <Notice tone="bad">{round.error}</Notice>}
    </section>
  );
}
