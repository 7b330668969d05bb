import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Bundle, Review } from "../../../core/audit/bundle.ts";
import { formatAddress, formatDateTime, formatSize } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import { bundleForSync } from "../../storage/audit-reviews.ts";
import { confirmSending } from "../../sync/outbox.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { Notice } from "../../ui/notice.tsx";
import { WhenLoaded } from "../../ui/states.tsx";
import { Tag } from "../../ui/tag.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useAsync } from "../../ui/use-async.ts";
import type { CurrentAudit } from "../view.ts";
import type { Session } from "./session.ts";

type Props = { audit: CurrentAudit; onlyReviews: boolean; session: Session; onClose: () => void };

export function Preview(props: Props): VNode {
  const bundle = useAsync(() => props.audit.loadBundle().then(bundleForSync), []);
  return <WhenLoaded loaded={bundle}>{(loaded) => <Contents {...props} bundle={loaded} />}</WhenLoaded>;
}

function Contents({ audit, onlyReviews, session, onClose, bundle }: Props & { bundle: Bundle }): VNode {
  const { reviews } = bundle;
  const exact = useMemo(() => new Blob([JSON.stringify(onlyReviews ? { reviews } : bundle)]), [onlyReviews]);
  const action = useAction();

  async function confirm(): Promise<void> {
    const subject = { auditId: audit.id, workspaceId: session.workspaceId, url: bundle.input.url, bundle };
    await confirmSending({
      ...subject,
      kind: onlyReviews ? "decisions" : "audit",
      reviews,
      withdrawn: [],
      unsendable: 0,
    });
    onClose();
    await session.sync();
  }

  return (
    <section class="stack sync-preview" aria-label={t("syncing_preview_title")}>
      <h3>{t("syncing_preview_title")}</h3>
      {onlyReviews ? <p>{t("syncing_preview_only_reviews")}</p> : <ReportAndAnswers bundle={bundle} />}
      <p>{t("syncing_preview_own_reviews", { count: reviews.length })}</p>
      <ul class="stack tight small">
        {reviews.map((review) => (
          <li key={review.id}>
            <Tag tone={review.decision === "confirmed" ? "good" : "bad"}>{t(`reports_${review.decision}`)}</Tag>{" "}
            {subjectOf(review, bundle)}
            {review.note && <p class="muted">{review.note}</p>}
          </li>
        ))}
      </ul>
      <p class="muted">{t("syncing_preview_never")}</p>
      {action.error && <Notice tone="bad">{action.error}</Notice>}
      <div class="row">
        <Button kind="primary" disabled={onlyReviews && reviews.length === 0} onClick={() => action.run(confirm)}>
          {t("syncing_confirm")}
        </Button>
        <Button onClick={onClose}>{t("ui_cancel")}</Button>
        <Button
          kind="quiet"
          icon="download"
          onClick={() => download("wouldread-upload.json", [exact], "application/json")}
        >
          {t("syncing_preview_download", { size: formatSize(exact.size) })}
        </Button>
      </div>
    </section>
  );
}

function ReportAndAnswers({ bundle: { input, report, har } }: { bundle: Bundle }): VNode {
  const { entries } = har.log;
  return (
    <>
      <p>{t("syncing_preview_report", { url: report.url, time: formatDateTime(report.auditedAt) })}</p>
      {input.policies && (
        <p>{t("syncing_preview_policies", { crawlers: input.policies.map(({ name }) => name).join(", ") })}</p>
      )}
      <p>{t("syncing_preview_answers", { count: entries.length })}</p>
      <ul class="small">
        {entries.map(({ request, response }, index) => (
          <li key={index}>
            <code>{formatAddress(request.url, report.url)}</code>{" "}
            <span class="muted">
              {response.status || "–"} · {formatSize(response.content.size ?? 0)}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

function subjectOf({ target }: Review, { report }: Bundle): string {
  if (target.kind !== "finding") return target.quote;
  const finding = report.findings.find(({ id }) => id === target.id);
  return finding ? translate(finding) : target.id;
}
