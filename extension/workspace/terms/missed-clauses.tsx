import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { shortText } from "../../../core/base/shorten.ts";
import { t } from "../../i18n/translate.ts";
import { decide, isOwn, type MissedClause, missedClauses } from "../../storage/reviews.ts";
import { useLiveQuery } from "../../storage/use-live-query.ts";
import { copyWith } from "../../terms/copy.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Tag } from "../../ui/tag.tsx";
import { useAction } from "../../ui/use-action.ts";
import { ClauseCard } from "./clause-card.tsx";
import { selectedText } from "./in-page.ts";
import { MarkMissed, type Selected } from "./mark-missed.tsx";
import { useTermsScope } from "./scope.ts";
import { pageTab, runInTab } from "./tabs.ts";

/** The clauses that people marked: those whose words this audit saved, and the local ones. */
export function MissedClauses(): VNode {
  const { site, saved = [] } = useTermsScope();
  const marked = useLiveQuery(() => missedClauses(site), [site]);
  const [withdrawn, setWithdrawn] = useState<MissedClause | null>(null);
  const isUndone = marked.value?.some((review) => isOwn(review) && review.key === withdrawn?.key);
  const shown = [...new Map(marked.value?.map((review) => [review.key, review])).values()]
    .map((review) => ({ ...review, copy: copyWith(review.target.quote, saved) }))
    .filter(({ local, copy }) => local || copy);
  return (
    <section class="stack" aria-label={t("terms_view_missed")}>
      <div class="stack tight">
        <h2>{t("terms_view_missed")}</h2>
        <p class="muted">{t("terms_view_missed_help")}</p>
      </div>
      {marked.status === "failed" && <Notice tone="bad">{marked.error}</Notice>}
      {shown.length > 0 && (
        <ul class="plain-list stack">
          {shown.map(({ key, target, local, copy }) => (
            <ClauseCard
              key={key}
              clause={{ ...target, url: copy?.url ?? target.url, anchor: { exact: target.quote } }}
              target={target}
              copy={copy}
              onWithdraw={(review) => setWithdrawn({ ...review, target })}
            >
              {local ? <LocalTag /> : <Tag>{t("reports_missed_clause")}</Tag>}
            </ClauseCard>
          ))}
        </ul>
      )}
      {withdrawn?.site === site && !isUndone && <Withdrawn key={withdrawn.id} review={withdrawn} />}
      <MarkMissed label={t("terms_view_mark")} place="" select={selection} />
    </section>
  );
}

/** A marked clause goes with its review, so its own card cannot offer the way back. */
function Withdrawn({ review }: { review: MissedClause }): VNode {
  const { run, error } = useAction();
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => place.current?.querySelector("button")?.focus(), []);
  const undo = <Button onClick={() => run(() => decide(review.site, review))}>{t("terms_view_undo")}</Button>;
  return (
    <div ref={place}>
      <Notice tone={error ? "bad" : "info"} action={undo}>
        {error ?? t("terms_view_withdrawn", { quote: shortText(review.target.quote) })}
      </Notice>
    </div>
  );
}

export function LocalTag(): VNode {
  return (
    <Tag tone="info" hint={t("terms_view_local_hint")}>
      {t("terms_view_local")}
    </Tag>
  );
}

/** What is selected in the workspace, or else in the tab. With nothing, the user types the words. */
async function selection(): Promise<Selected> {
  const own = getSelection()?.toString() ?? "";
  const tab = own.trim() === "" && (await pageTab());
  if (!tab) return { quote: own, url: "" };
  const frames = await runInTab({ tabId: tab.id }, selectedText).catch(() => []);
  const quote = frames.find(({ result }) => result.trim() !== "")?.result ?? "";
  return { quote, url: quote && tab.url };
}
