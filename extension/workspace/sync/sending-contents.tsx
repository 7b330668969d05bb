import type { VNode } from "preact";
import type { Bundle, ReviewTarget } from "../../../core/audit/bundle.ts";
import { formatAddress, formatDateTime, formatSize } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import type { Sending } from "../../sync/preview.ts";
import { Notice } from "../../ui/notice.tsx";
import { Tag } from "../../ui/tag.tsx";

export function SendingContents({ sending }: { sending: Sending }): VNode {
  const { kind, bundle, reviews, withdrawn, unsendable } = sending;
  return (
    <>
      {kind === "audit" ? <ReportAndAnswers bundle={bundle} /> : <p>{t("syncing_preview_only_reviews")}</p>}
      <p>{t("syncing_preview_own_reviews", { count: reviews.length })}</p>
      <ul class="stack tight small">
        {reviews.map(({ id, decision, target, note }) => (
          <li key={id}>
            <Tag tone={decision === "confirmed" ? "good" : "bad"}>{t(`reports_${decision}`)}</Tag>{" "}
            {subjectOf(target, bundle)}
            {note && <p class="muted">{note}</p>}
          </li>
        ))}
      </ul>
      {withdrawn.length > 0 && <p>{t("syncing_preview_withdrawn", { count: withdrawn.length })}</p>}
      <ul class="stack tight small">
        {withdrawn.map(({ target }, index) => (
          <li key={index}>
            <Tag>{t("syncing_withdrawn")}</Tag> {subjectOf(target, bundle)}
          </li>
        ))}
      </ul>
      {unsendable > 0 && <Notice tone="warn">{t("syncing_preview_unsendable", { count: unsendable })}</Notice>}
    </>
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

function subjectOf(target: ReviewTarget, { report }: Bundle): string {
  if (target.kind !== "finding") return target.quote;
  const finding = report.findings.find(({ id }) => id === target.id);
  return finding ? translate(finding) : target.id;
}
