import type { VNode } from "preact";
import { z } from "zod";
import { t } from "../../i18n/translate.ts";
import { keepText, REVIEWER_NAME } from "../../storage/kept-text.ts";
import { useKeptText } from "../../storage/use-kept-text.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useTyped } from "../../ui/use-typed.ts";

const LONGEST_NAME = 100;

export function NameCard(): VNode {
  const { status, value: name } = useKeptText(REVIEWER_NAME);
  const action = useAction();
  const [typed, setTyped] = useTyped<string | null>("reviewer name", null, z.string());

  async function save(): Promise<void> {
    await keepText(REVIEWER_NAME, (typed ?? name)?.trim() || undefined);
    setTyped(null);
  }

  return (
    <section class="card stack" aria-label={t("data_name")}>
      <h2>{t("data_name")}</h2>
      {status !== "loading" && (
        <p class="muted" role="status">
          {name ? t("data_name_given", { name }) : t("data_name_none")}
        </p>
      )}
      <form
        class="action-row"
        onSubmit={(event) => {
          event.preventDefault();
          void action.run(save);
        }}
      >
        <input
          type="text"
          name="name"
          autocomplete="name"
          maxLength={LONGEST_NAME}
          aria-label={t("data_name")}
          value={typed ?? name ?? ""}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button type="submit">{t("data_name_save")}</Button>
      </form>
      {action.error && <Notice tone="bad">{action.error}</Notice>}
    </section>
  );
}
