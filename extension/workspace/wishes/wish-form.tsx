import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { underscored } from "../../../core/base/messages/fill.ts";
import { CRAWLER_PURPOSES, USES } from "../../../core/base/report/vocabulary.ts";
import { WISHED_TERMS, type Wish } from "../../../core/tools/wishes/schema.ts";
import { purposeLabel } from "../../i18n/labels.ts";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useTyped } from "../../ui/use-typed.ts";
import { useRoster } from "../use-roster.ts";
import { Choice } from "./choice.tsx";
import {
  CRAWLER_KINDS,
  EMPTY_FIELDS,
  type Fields,
  fieldsSchema,
  type Problem,
  SITE_KINDS,
  type Slip,
  slipsIn,
  wishOf,
} from "./fields.ts";

/** `onWish` says whether the wish was taken. */
type Props = { siteId: string; onWish: (wish: Wish) => Promise<boolean> };

export function WishForm({ siteId, onWish }: Props): VNode {
  const [fields, setFields] = useTyped(`wish:${siteId}`, EMPTY_FIELDS, fieldsSchema);
  const [doubt, setDoubt] = useState<Problem | Slip | null>(null);
  const roster = useRoster();
  const suggestions = useId();
  const { kind, whom } = fields;
  const isAboutCrawlers = CRAWLER_KINDS.some((each) => each === kind);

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
      <div class="wish-fields">
        <Choice
          label={t("want_kind")}
          value={kind}
          options={CRAWLER_KINDS}
          more={{ label: t("want_kinds_more"), options: SITE_KINDS }}
          text={(each) => t(`want_kind_${each}`)}
          onChoice={(chosen) => change({ kind: chosen })}
        />
        {isAboutCrawlers && (
          <Choice
            label={t("want_whom")}
            value={whom}
            options={["named", "everyone"]}
            more={{ label: t("want_by_purpose"), options: CRAWLER_PURPOSES }}
            text={(each) => (each === "named" || each === "everyone" ? t(`want_whom_${each}`) : purposeLabel(each))}
            onChoice={(chosen) => change({ whom: chosen })}
          />
        )}
        {isAboutCrawlers && whom === "named" && (
          <label class="field">
            {t("want_names")}
            <input
              type="text"
              list={suggestions}
              spellcheck={false}
              autocomplete="off"
              placeholder={t("want_names_example")}
              value={fields.names}
              onInput={(event) => change({ names: event.currentTarget.value })}
            />
          </label>
        )}
        {kind === "slow" && (
          <label class="field">
            {t("want_seconds")}
            <input
              type="text"
              inputMode="decimal"
              value={fields.seconds}
              onInput={(event) => change({ seconds: event.currentTarget.value })}
            />
          </label>
        )}
        {(kind === "refuse" || kind === "welcome" || kind === "index" || kind === "noindex") && (
          <label class="field">
            {t("want_paths")}
            <textarea
              rows={Math.min(fields.paths.split("\n").length, 6)}
              spellcheck={false}
              placeholder={t(isAboutCrawlers ? "want_whole_site" : "want_homepage")}
              value={fields.paths}
              onInput={(event) => change({ paths: event.currentTarget.value })}
            />
          </label>
        )}
        {(kind === "refuse_use" || kind === "allow_use") && (
          <Choice
            label={t("want_use")}
            value={fields.use}
            options={USES}
            text={(use) => t(`rights_use_${underscored(use)}`)}
            onChoice={(use) => change({ use })}
          />
        )}
        {kind === "terms" && (
          <Choice
            label={t("want_terms")}
            value={fields.terms}
            options={WISHED_TERMS}
            text={(terms) => t(`wish_terms_${terms}`)}
            onChoice={(terms) => change({ terms })}
          />
        )}
      </div>
      <datalist id={suggestions}>
        {roster.all.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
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
