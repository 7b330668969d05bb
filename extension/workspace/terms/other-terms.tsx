import type { VNode } from "preact";
import type { AuditControls } from "../../audit/use-audit.ts";
import { formatAddress } from "../../i18n/format.ts";
import { errorText, t } from "../../i18n/translate.ts";
import { checksOfSite, deleteCheck, saveCheck, type TermsCheck } from "../../storage/checks.ts";
import { useLiveQuery } from "../../storage/use-live-query.ts";
import { askBeforeLeaving } from "../../ui/ask-before-leaving.ts";
import { Button } from "../../ui/button.tsx";
import { DropZone } from "../../ui/drop-zone.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { Held, useHeld } from "../../ui/held.ts";
import { Notice } from "../../ui/notice.tsx";
import { LoadingState } from "../../ui/states.tsx";
import { useAction } from "../../ui/use-action.ts";
import { AddressForm } from "./address-form.tsx";
import { CheckResultView } from "./check-result.tsx";
import { type CheckResult, checkFile, checkTab } from "./run-check.ts";
import { useTermsScope } from "./scope.ts";
import { usePageTab } from "./tabs.ts";

type Props = { controls: AuditControls; named: string[] };

/** Checks that the database does not hold, as in a private window. Newest first. */
const unsavedChecks = new Held<{ check: TermsCheck; why: string }[]>([]);
askBeforeLeaving(() => unsavedChecks.value.length > 0);

/** Terms from outside the audit: the open page, another address or a file, and what was found in them. */
export function OtherTerms(props: Props): VNode {
  const { site } = useTermsScope();
  const stored = useLiveQuery(() => checksOfSite(site), [site]);
  const unsaved = useHeld(unsavedChecks).filter(({ check }) => check.site === site);
  const checking = useAction();
  const error = stored.status === "failed" ? stored.error : checking.error;

  async function keep(result: Promise<CheckResult>): Promise<void> {
    const check = { ...(await result), id: crypto.randomUUID(), site, checkedAt: new Date().toISOString() };
    await saveCheck(check).catch((thrown) =>
      unsavedChecks.set([{ check, why: errorText(thrown) }, ...unsavedChecks.value]),
    );
  }

  return (
    <section class="stack" aria-label={t("terms_view_other")}>
      <div class="stack tight">
        <h2>{t("terms_view_other")}</h2>
        <p class="muted">{t("terms_view_other_help")}</p>
      </div>
      <Sources {...props} onCheck={(result) => checking.run(() => keep(result))} />
      {checking.busy && <LoadingState text={t("terms_view_reading")} />}
      {error && <Notice tone="bad">{error}</Notice>}
      {unsaved[0] && <Notice tone="warn">{unsaved[0].why}</Notice>}
      {unsaved.map((each, index) => (
        <CheckResultView
          key={each.check.id}
          check={each.check}
          open={index === 0}
          onRemove={() => unsavedChecks.set(unsavedChecks.value.filter((other) => other !== each))}
        />
      ))}
      {stored.value?.map((check, index) => (
        <CheckResultView
          key={check.id}
          check={check}
          open={index === 0}
          onRemove={() => checking.run(() => deleteCheck(check.id))}
        />
      ))}
    </section>
  );
}

function Sources({ onCheck, ...naming }: Props & { onCheck: (result: Promise<CheckResult>) => void }): VNode {
  const tab = usePageTab();
  const onFile = (file: File): void => onCheck(checkFile(file));
  return (
    <DropZone label={t("terms_view_sources")} onFile={onFile}>
      <div class="action-row">
        <p class="muted">{tab ? t("terms_view_tab", { address: formatAddress(tab.url) }) : t("terms_view_no_tab")}</p>
        <Button icon="search" disabled={!tab} onClick={() => tab && onCheck(checkTab(tab))}>
          {t("terms_view_check_page")}
        </Button>
      </div>
      <AddressForm {...naming} onCheck={onCheck} />
      <div class="action-row">
        <p class="muted">{t("terms_view_drop")}</p>
        <FileButton accept=".html,.htm,.xhtml,.pdf,.txt,.md" onFile={onFile}>
          {t("terms_view_check_file")}
        </FileButton>
      </div>
    </DropZone>
  );
}
