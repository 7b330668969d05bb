import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/translate.ts";
import { keepText, REVIEWER_NAME } from "../../storage/kept-text.ts";
import { useKeptText } from "../../storage/use-kept-text.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";

const LONGEST_NAME = 100;

export function NameCard(): VNode {
  const { status, value: name } = useKeptText(REVIEWER_NAME);
  const action = useAction();
  const form = useRef<HTMLFormElement>(null);
  // What was typed would outlast “Delete everything”.
  useEffect(() => {
    if (name === undefined) form.current?.reset();
  }, [name]);
  return (
    <section class="card stack" aria-label={t("data_name")}>
      <h2>{t("data_name")}</h2>
      {status !== "loading" && (
        <p class="muted" role="status">
          {name ? t("data_name_given", { name }) : t("data_name_none")}
        </p>
      )}
      <form
        ref={form}
        class="action-row"
        onSubmit={(event) => {
          event.preventDefault();
          const typed = String(new FormData(event.currentTarget).get("name")).trim();
          void action.run(() => keepText(REVIEWER_NAME, typed || undefined));
        }}
      >
        <input
          type="text"
          name="name"
          autocomplete="name"
          maxLength={LONGEST_NAME}
          aria-label={t("data_name")}
          defaultValue={name ?? ""}
        />
        <Button type="submit">{t("data_name_save")}</Button>
      </form>
      {action.error && <Notice tone="bad">{action.error}</Notice>}
    </section>
  );
}
