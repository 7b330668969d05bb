import type { VNode } from "preact";
import { readableAddress } from "../../../../core/base/readable.ts";
import { formatNumber } from "../../../i18n/format.ts";
import { t } from "../../../i18n/translate.ts";
import { type AddressList, withoutList } from "../../../storage/matrices.ts";
import { Button } from "../../../ui/button.tsx";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import type { Setup } from "./use-setup.ts";

/** Every list that was loaded for this file. One goes only when the user removes it. */
export function KeptLists({ setup }: { setup: Setup }): VNode {
  return (
    <ul class="plain-list stack tight" aria-label={t("matrix_lists")}>
      {setup.lists.map((list) => (
        <KeptList key={list.name} list={list} setup={setup} />
      ))}
    </ul>
  );
}

function KeptList({ list, setup }: { list: AddressList; setup: Setup }): VNode {
  const isShown = list.name === setup.list?.name;
  const name = list.source === "sitemap" ? readableAddress(list.name) : list.name;
  const count = list.urls.length;
  return (
    <li class="row spread small">
      <p class="muted">
        <span>{t(isShown ? "matrix_from" : "matrix_kept", { name })}</span> ({formatNumber(count)})
      </p>
      <div class="row">
        {!isShown && <Button onClick={() => setup.show(list)}>{t("matrix_show_list")}</Button>}
        <ConfirmButton
          question={t("matrix_remove_question", { name })}
          consequence={t("matrix_remove_consequence", { count })}
          onConfirm={() => setup.change(withoutList(list.name))}
        >
          {t("matrix_remove_list")}
        </ConfirmButton>
      </div>
    </li>
  );
}
