import type { VNode } from "preact";
import { LIMITS } from "../../../core/base/limits.ts";
import type { AuditControls } from "../../audit/use-audit.ts";
import { t } from "../../i18n/translate.ts";
import { savedPageCap, savePageCap } from "../../storage/page-cap.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useAsync } from "../../ui/use-async.ts";
import { useTyped } from "../../ui/use-typed.ts";

type Props = { used: number | undefined; controls: AuditControls };

/** The page cap that every later audit assumes. `used` is the one of the audit on show. */
export function PageCapForm({ used, controls }: Props): VNode {
  const saved = useAsync(savedPageCap, []);
  const [value, setTyped] = useTyped("page cap", String(saved.value ?? ""));
  const saving = useAction();

  function submit(event: Event): void {
    event.preventDefault();
    const written = savePageCap(value ? Number(value) : undefined);
    // Firefox asks for a site only during the click, so a site that is not granted cannot wait for the write.
    if (controls.access?.granted) return void saving.run(() => written.then(() => controls.start()));
    controls.start();
    void saving.run(() => written);
  }

  return (
    <form class="card stack" aria-label={t("cap_title")} onSubmit={submit}>
      <div class="stack tight">
        <h3>{t("cap_title")}</h3>
        <p>
          <strong>AgeTechPrismReader.</strong> {t("rule_agetech_page_cap")}
        </p>
        <p>{t("cap_why")}</p>
      </div>
      <div class="row page-cap">
        <label class="row">
          {t("cap_label")}
          <input
            type="number"
            min={1}
            max={LIMITS.pageCap}
            value={value}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Button type="submit">{t("cap_save")}</Button>
      </div>
      <p class="muted small" aria-live="polite">
        {used === undefined ? t("cap_used_default") : t("cap_used", { cap: used })}
      </p>
      {saving.error && <Notice tone="warn">{saving.error}</Notice>}
    </form>
  );
}
