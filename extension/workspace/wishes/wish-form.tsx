import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Wish } from "../../../core/tools/wishes/schema.ts";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useTyped } from "../../ui/use-typed.ts";
import { useRoster } from "../use-roster.ts";
import { EMPTY_FIELDS, type Fields, fieldsSchema, type Problem, type Slip, slipsIn, wishOf } from "./fields.ts";
import { WishFields } from "./wish-fields.tsx";

/** `onWish` says whether the wish was taken. */
type Props = { siteId: string; onWish: (wish: Wish) => Promise<boolean> };

export function WishForm({ siteId, onWish }: Props): VNode {
  const [fields, setFields] = useTyped(`wish:${siteId}`, EMPTY_FIELDS, fieldsSchema);
  const [doubt, setDoubt] = useState<Problem | Slip | null>(null);
  const roster = useRoster();

  function change(changed: Partial<Fields>): void {
    setFields({ ...fields, ...changed });
    setDoubt(null);
  }

  async function add(typed: Fields, asTyped = false): Promise<void> {
    const wish = wishOf(typed, siteId, roster);
    if (typeof wish === "string") return setDoubt(wish);
    const [slip] = asTyped ? [] : slipsIn(wish, roster);
    setDoubt(slip ?? null);
    if (!slip && (await onWish(wish))) setFields({ ...typed, names: "", paths: "" });
  }

  function correct({ name, known }: Slip): void {
    const names = fields.names.replace(/[\w.-]+/g, (typed) => (typed === name ? known : typed));
    change({ names });
    add({ ...fields, names });
  }

  function submit(event: Event): void {
    event.preventDefault();
    add(fields);
  }

  return (
    <form class="wish-form stack tight" aria-label={t("want_add_title")} onSubmit={submit}>
      <h3>{t("want_add_title")}</h3>
      <WishFields fields={fields} roster={roster} change={change} />
      {typeof doubt === "string" && <Notice tone="bad">{t(`want_${doubt}`)}</Notice>}
      {doubt && typeof doubt !== "string" && (
        <Notice
          tone="warn"
          action={
            <div class="row">
              <Button onClick={() => correct(doubt)}>{t("want_use_known", { known: doubt.known })}</Button>
              <Button onClick={() => add(fields, true)}>{t("want_as_typed")}</Button>
            </div>
          }
        >
          {t("want_near_miss", doubt)}
        </Notice>
      )}
      <div class="row">
        <Button type="submit">{t("want_add")}</Button>
      </div>
    </form>
  );
}
