import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CRAWLER_NAMES } from "../../../../core/base/report/vocabulary.ts";
import { t } from "../../../i18n/translate.ts";
import { withoutToken, withTokens } from "../../../storage/matrices.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { useTyped } from "../../../ui/use-typed.ts";
import { TokenInput } from "../token-input.tsx";
import { readTokens } from "../typed-tokens.ts";
import type { Setup } from "./use-setup.ts";

/** The columns that the user adds to those of the four crawlers. */
export function Tokens({ setup: { robotsUrl, tokens, change } }: { setup: Setup }): VNode {
  const [typed, setTyped] = useTyped(`matrix token ${robotsUrl}`, "");
  const [refused, setRefused] = useState(false);

  function add(event: Event): void {
    event.preventDefault();
    const added = readTokens(typed);
    setRefused(!added);
    if (!added) return;
    const shown = new Set(CRAWLER_NAMES.map((token) => token.toLowerCase()));
    change(withTokens(added.filter((token) => !shown.has(token.toLowerCase()))));
    setTyped("");
  }

  return (
    <>
      <form class="row" onSubmit={add}>
        <TokenInput
          aria-label={t("matrix_token")}
          placeholder={t("matrix_token_example")}
          value={typed}
          onValue={setTyped}
        />
        <Button type="submit">{t("matrix_add_token")}</Button>
        {tokens.map((token) => (
          <Button
            key={token}
            kind="quiet"
            icon="cross"
            aria-label={t("matrix_remove_token", { token })}
            onClick={() => change(withoutToken(token))}
          >
            {token}
          </Button>
        ))}
      </form>
      {refused && <Notice tone="warn">{t("draft_bad_token")}</Notice>}
    </>
  );
}
