import type { VNode } from "preact";
import { urlOnSite } from "../../../core/base/site-url.ts";
import { siteAccess } from "../../audit/site-access.ts";
import type { AuditControls } from "../../audit/use-audit.ts";
import { formatAddress } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useTyped } from "../../ui/use-typed.ts";
import { type CheckResult, checkAddress } from "./run-check.ts";
import { useTermsScope } from "./scope.ts";

type Props = { controls: AuditControls; named: string[]; onCheck: (result: Promise<CheckResult>) => void };

/** Adds an address to the site's terms, and audits again. With no audit on show, it only reads that address. */
export function AddressForm({ controls: { access, start }, named, onCheck }: Props): VNode {
  const { report, site } = useTermsScope();
  const [typed, setTyped] = useTyped(`terms address ${site}`, "");
  const naming = useAction();

  async function submit(): Promise<void> {
    const url = urlOnSite(typed, report?.url);
    if (!report || !access) return onCheck(checkAddress(url));
    const wanted = siteAccess(url);
    start({ nameTerms: url }, wanted.site === access.site ? undefined : wanted);
  }

  return (
    <div class="stack tight">
      <form
        class="action-row"
        onSubmit={(event) => {
          event.preventDefault();
          void naming.run(submit);
        }}
      >
        <input
          type="text"
          required
          inputMode="url"
          spellcheck={false}
          aria-label={t("terms_view_address")}
          placeholder={t("terms_view_address")}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button type="submit" icon="globe">
          {t("terms_view_check_address")}
        </Button>
      </form>
      {report && <p class="muted small">{t("terms_view_address_help", { site })}</p>}
      {naming.error && <Notice tone="bad">{naming.error}</Notice>}
      {named.length > 0 && (
        <p class="row">
          {named.map((url) => (
            <Button
              key={url}
              kind="quiet"
              icon="cross"
              aria-label={t("terms_view_forget", { address: formatAddress(url) })}
              onClick={() => start({ forgetTerms: url })}
            >
              {formatAddress(url)}
            </Button>
          ))}
        </p>
      )}
    </div>
  );
}
