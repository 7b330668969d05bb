import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { underscored } from "../../../core/base/messages/fill.ts";
import { CRAWLER_PURPOSES, USES } from "../../../core/base/report/vocabulary.ts";
import type { Roster } from "../../../core/crawlers/roster.ts";
import { WISHED_TERMS } from "../../../core/tools/wishes/schema.ts";
import { purposeLabel } from "../../i18n/labels.ts";
import { t } from "../../i18n/translate.ts";
import { Choice } from "./choice.tsx";
import { CRAWLER_KINDS, type Fields, SITE_KINDS } from "./fields.ts";

type Props = { fields: Fields; roster: Roster; change: (changed: Partial<Fields>) => void };

/** Only the fields that the chosen kind of wish needs. */
export function WishFields({ fields, roster, change }: Props): VNode {
  const suggestions = useId();
  const { kind, whom } = fields;
  const isAboutCrawlers = CRAWLER_KINDS.some((each) => each === kind);
  return (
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
      <datalist id={suggestions}>
        {roster.all.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  );
}
