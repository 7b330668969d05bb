import type { VNode } from "preact";
import { formatAddress } from "../../../i18n/format.ts";
import { ruleText } from "../../../i18n/labels.ts";
import { t, translate } from "../../../i18n/translate.ts";
import { BasisTag } from "../../../ui/tag.tsx";
import { LineLink } from "../line-link.tsx";
import type { Cell, Column, QuotedDecision } from "./matrix.ts";

/** Readings that the deciding line alone would leave a riddle. */
const EXPLAINED = [
  "robots/own-group-only",
  "robots/first-group-only",
  "robots/other-search-groups",
  "robots/oversized",
];

type Props = { column: Column; url: string; base: string; cell: Cell; goTo: (line: number) => void };

/** Why the chosen cell says what it does, in the draft and in the live file. */
export function CellDetail({
  column: { token, caveat },
  url,
  base,
  cell: { draft, live, differs },
  goTo,
}: Props): VNode {
  return (
    <div class="matrix-detail stack tight">
      <p>
        <strong>{token}</strong> <code>{formatAddress(url, base)}</code>
      </p>
      <dl>
        <dt>{t("draft_in_editor")}</dt>
        <Why decision={draft} goTo={goTo} />
        {live && differs && (
          <>
            <dt>{t("draft_live")}</dt>
            <Why decision={live} />
          </>
        )}
      </dl>
      {caveat && <p class="muted">{translate(caveat)}</p>}
    </div>
  );
}

function Why({ decision, goTo }: { decision: QuotedDecision; goTo?: Props["goTo"] }): VNode {
  const { allowed, line, text, borrowedFrom, basis, rule } = decision;
  return (
    <dd class="row">
      <span>{t(allowed ? "matrix_allowed" : "matrix_blocked")}</span>
      {line === null ? (
        <span class="muted">{t("matrix_no_line")}</span>
      ) : (
        <>
          {goTo ? <LineLink line={line} goTo={goTo} /> : <span class="muted small">{t("draft_line", { line })}</span>}
          <code>{text}</code>
        </>
      )}
      {borrowedFrom && <span class="muted">{t("matrix_borrowed", { agent: borrowedFrom })}</span>}
      {EXPLAINED.includes(rule) && <span class="muted">{ruleText(rule)}</span>}
      <BasisTag basis={basis} />
    </dd>
  );
}
