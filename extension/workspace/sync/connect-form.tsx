import type { VNode } from "preact";
import { t } from "../../i18n/translate.ts";
import { connect } from "../../sync/connect.ts";
import { requestConsent } from "../../sync/consent.ts";
import { Button } from "../../ui/button.tsx";
import { Held, useHeld } from "../../ui/held.ts";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useTyped } from "../../ui/use-typed.ts";

/** In memory alone: it outlasts a change of view, and no reload. */
const typedToken = new Held("");

export function ConnectForm(): VNode {
  const [server, setServer] = useTyped("sync server", "");
  return (
    <section class="card stack" aria-label={t("syncing_off_title")} tabIndex={-1}>
      <h2>{t("syncing_off_title")}</h2>
      <p>{t("syncing_off")}</p>
      <TokenForm server={server} label={t("syncing_token")} onConnected={() => setServer("")}>
        <label class="stack tight">
          {t("syncing_server")}
          <input
            type="text"
            required
            value={server}
            placeholder="https://audits.example"
            onInput={({ currentTarget }) => setServer(currentTarget.value)}
          />
        </label>
      </TokenForm>
      <p class="muted small">
        {t("syncing_how")} <code>wouldread serve</code>
      </p>
    </section>
  );
}

/** `children` are the fields before the token's. */
type Props = { server: string; label: string; onConnected: () => void; children?: VNode };

export function TokenForm({ server, label, onConnected, children }: Props): VNode {
  const token = useHeld(typedToken);
  const action = useAction();

  function submit(event: Event): void {
    event.preventDefault();
    if (action.busy) return;
    void action.run(async () => {
      if (!(await requestConsent())) throw new Error(t("syncing_no_consent"));
      await connect(server, token);
      typedToken.set("");
      onConnected();
    });
  }

  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <label class="stack tight">
        {label}
        <input
          type="password"
          required
          autocomplete="off"
          value={token}
          onInput={({ currentTarget }) => typedToken.set(currentTarget.value)}
        />
      </label>
      {action.error && <Notice tone="bad">{action.error}</Notice>}
      <div class="row">
        <Button type="submit" kind="primary" aria-disabled={action.busy} icon={action.busy ? "spinner" : undefined}>
          {t("syncing_connect")}
        </Button>
        <span class="muted" role="status">
          {action.busy && t("syncing_connecting")}
        </span>
      </div>
    </form>
  );
}
