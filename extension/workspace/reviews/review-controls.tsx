import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Review, ReviewTarget } from "../../../core/audit/bundle.ts";
import { targetKey } from "../../../core/tools/diff/clauses.ts";
import { formatDateTime } from "../../i18n/format.ts";
import { errorText, t } from "../../i18n/translate.ts";
import { keepText } from "../../storage/kept-text.ts";
import { decide, isOwn, reviewsOfTarget, type StoredReview, waitingNoteKey, withdraw } from "../../storage/reviews.ts";
import { useKeptText } from "../../storage/use-kept-text.ts";
import { useLiveQuery } from "../../storage/use-live-query.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Tag } from "../../ui/tag.tsx";
import { useAction } from "../../ui/use-action.ts";
import { NoteForm } from "./note-form.tsx";
import "./reviews.css";

type Props = { site: string; target: ReviewTarget; onWithdraw?: (review: StoredReview) => void };

/** Confirms or rejects a clause or finding of the site named `site`, with a note, and shows what others decided. */
export function ReviewControls(props: Props): VNode {
  // A note in the making must not move to another target.
  return <Controls key={`${props.site} ${targetKey(props.target)}`} {...props} />;
}

function Controls({ site, target, onWithdraw }: Props): VNode {
  const reviews = useLiveQuery(() => reviewsOfTarget(site, target), []);
  const noteKey = waitingNoteKey(site, target);
  const waiting = useKeptText(noteKey).value;
  const [asked, setAsked] = useState(false);
  const [unkept, setUnkept] = useState<string | null>(null);
  const buttons = useRef<HTMLFieldSetElement>(null);
  const action = useAction();
  const own = reviews.value?.find(isOwn);
  const error = reviews.status === "failed" ? reviews.error : (action.error ?? unkept);
  const writing = asked || (waiting !== undefined && !action.busy);

  /** The control that had the focus is about to go. */
  function finish(): void {
    setAsked(false);
    setUnkept(null);
    buttons.current?.querySelector("button")?.focus();
  }

  async function takeBack(review: StoredReview): Promise<void> {
    await withdraw(review);
    finish();
    onWithdraw?.(review);
  }

  const discardNote = (): Promise<void> => action.run(() => keepText(noteKey, undefined).finally(finish));

  const choose = (decision: Review["decision"], label: string): VNode => (
    <Button
      icon={decision === "confirmed" ? "check" : "cross"}
      data-decision={decision}
      aria-pressed={own?.decision === decision}
      onClick={() => reviews.value && action.run(() => decide(site, { target, decision }))}
    >
      {label}
    </Button>
  );

  return (
    <div class="review stack tight">
      <fieldset ref={buttons} class="row" aria-label={t("reviews_yours")}>
        {choose("confirmed", t("reviews_confirm"))}
        {choose("rejected", t("reviews_reject"))}
        {own && !writing && (
          <>
            <Button kind="quiet" onClick={() => setAsked(true)}>
              {t(own.note ? "reviews_edit_note" : "reviews_add_note")}
            </Button>
            <Button kind="quiet" onClick={() => action.run(() => takeBack(own))}>
              {t("reviews_withdraw")}
            </Button>
          </>
        )}
      </fieldset>
      {own && writing && (
        <NoteForm
          note={waiting ?? own.note}
          takesFocus={asked}
          onInput={(note) => keepText(noteKey, note).catch((thrown) => setUnkept(errorText(thrown)))}
          onSave={(note) => action.run(() => decide(site, { ...own, note }).then(finish))}
          onCancel={discardNote}
        />
      )}
      {reviews.value && !own && waiting && (
        <div class="stack tight">
          <p class="row muted small">
            {t("reviews_note_waits")}
            <Button kind="quiet" onClick={discardNote}>
              {t("reviews_discard_note")}
            </Button>
          </p>
          <p class="review-note muted">{waiting}</p>
        </div>
      )}
      {error && <Notice tone="bad">{error}</Notice>}
      <ul class="plain-list stack tight">
        {reviews.value?.map((review) => (
          <ReviewLine key={review.id} review={review} />
        ))}
      </ul>
    </div>
  );
}

function ReviewLine({ review: { decision, note, at, reviewer } }: { review: Review }): VNode {
  return (
    <li>
      <p class="small muted">
        <Tag tone={decision === "confirmed" ? "good" : "bad"}>{t(`reports_${decision}`)}</Tag>{" "}
        {(reviewer ?? t("reviews_you")) || t("reports_unnamed")} · {formatDateTime(at)}
      </p>
      {note && <p class="review-note">{note}</p>}
    </li>
  );
}
