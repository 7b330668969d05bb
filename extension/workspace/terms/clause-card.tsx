import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { ReviewTarget } from "../../../core/audit/bundle.ts";
import type { Clause } from "../../../core/base/report/schema.ts";
import { isBanKind } from "../../../core/base/report/vocabulary.ts";
import { webUrl } from "../../../core/base/web-url.ts";
import { detailLabels, kindLabel } from "../../../core/tools/export/labels.ts";
import { formatAddress } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import type { StoredReview } from "../../storage/reviews.ts";
import type { Copy } from "../../terms/copy.ts";
import { type Anchor, squeeze } from "../../terms/text-index.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { SafeLink } from "../../ui/safe-link.tsx";
import { Tag } from "../../ui/tag.tsx";
import { useAction } from "../../ui/use-action.ts";
import { ReviewControls } from "../reviews/review-controls.tsx";
import { contextOf } from "./context.ts";
import { ClauseExplanation } from "./explanation.tsx";
import { useTermsScope } from "./scope.ts";
import { showInPage } from "./show-in-page.ts";

/** A clause that was found, or one that a person marked. `url` may be a file's name. */
export type ShownClause = Pick<Clause, "kinds" | "quote"> &
  Partial<Omit<Clause, "anchor">> & { anchor: Anchor; url: string };

type Props = {
  clause: ShownClause;
  target: ReviewTarget;
  copy: Copy | undefined;
  /** What the clause does to the crawlers. */
  children: ComponentChildren;
  onWithdraw?: (review: StoredReview) => void;
};

export function ClauseCard({ clause, target, copy, children, onWithdraw }: Props): VNode {
  const { site, pin } = useTermsScope();
  const showing = useAction();
  const { kinds, needsReview, heading, why, url, anchor } = clause;

  function show(): void {
    void showing.run(() => showInPage(url, anchor));
    pin();
  }

  return (
    <li class="card stack clause">
      <div class="row spread">
        <p class="row">
          {kinds.map((kind) => (
            <Tag key={kind} tone={isBanKind(kind) ? "bad" : "warn"}>
              {translate(kindLabel(kind))}
            </Tag>
          ))}
          {needsReview && <Tag tone="info">{t("reports_kind_needs_review")}</Tag>}
          {detailLabels(clause).map((label) => (
            <Tag key={label.key}>{translate(label)}</Tag>
          ))}
        </p>
        {children}
      </div>
      <figure class="evidence stack tight">
        <InContext clause={clause} copy={copy} />
        <figcaption class="clause-source">
          <p>
            {heading && <span lang={clause.language}>{heading} · </span>}
            <SafeLink href={url}>{formatAddress(url)}</SafeLink>
          </p>
          {webUrl(url) && (
            <Button kind="quiet" icon={showing.busy ? "spinner" : "external"} onClick={show}>
              {t("terms_view_show")}
            </Button>
          )}
        </figcaption>
      </figure>
      {showing.error && <Notice tone="warn">{showing.error}</Notice>}
      {why && <p class="muted small">{translate(why)}</p>}
      {copy && <ClauseExplanation copy={copy} quote={clause.quote} />}
      <ReviewControls site={site} target={target} onWithdraw={onWithdraw} />
    </li>
  );
}

function InContext({ clause: { anchor, quote, leadIn, language }, copy }: Pick<Props, "clause" | "copy">): VNode {
  const { before, after } = useMemo(() => contextOf(anchor, copy), [quote, copy]);
  return (
    <blockquote lang={language}>
      {leadIn && !squeeze(before + quote).includes(squeeze(leadIn)) && <p>{leadIn} …</p>}
      <p>
        <span class="muted">{before}</span>
        <mark>{quote}</mark>
        <span class="muted">{after}</span>
      </p>
    </blockquote>
  );
}
