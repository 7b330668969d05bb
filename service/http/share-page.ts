import { createHash } from "node:crypto";
import { say } from "../../core/base/messages/say.ts";
import { differsInOutcome } from "../../core/tools/diff/reports.ts";
import { joinDifferences } from "../../core/tools/diff/schema.ts";
import { html, Markup } from "../../core/tools/export/html/markup.ts";
import { STYLE } from "../../core/tools/export/html/style.ts";
import { htmlReport } from "../../core/tools/export/html-report.ts";
import type { AuditDetail } from "../../core/tools/sync/schema.ts";

const STYLE_HASH = createHash("sha256").update(STYLE).digest("base64");
const MOST_DIFFERENCES_SHOWN = 5;

/** The page may use its own style sheet and nothing else. */
export const pageHeaders: Record<string, string> = {
  "content-security-policy": `default-src 'none'; style-src 'sha256-${STYLE_HASH}'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
  "x-robots-tag": "noindex, nofollow",
};

/** Anyone may get the link, so the page has the reviewers' decisions without their names and notes. */
export function sharePage(audit: AuditDetail): string {
  const reviews = audit.reviews.map((review) => ({ ...review, note: "", reviewer: undefined }));
  // The service does not keep which of its versions made the analysis.
  const origin = say("reports_by_service", { version: audit.engine }).message;
  const options = { notice: notice(audit), origin, appendix: true };
  return htmlReport([{ report: audit.report, reviews }], options);
}

export function gonePage(): string {
  const { message } = say("share_gone");
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>wouldread</title><style>${new Markup(STYLE)}</style></head>
<body><main><p class="notice">${message}</p></main></body></html>\n`.source;
}

function notice(audit: AuditDetail): string {
  const { status, checkedAt, problem } = audit;
  const statusLine =
    status === "pending" ? say("share_pending") : say(`share_${status}`, { date: checkedAt?.slice(0, 10) ?? "" });
  const changes = joinDifferences(audit).filter(differsInOutcome);
  const count = changes.length - MOST_DIFFERENCES_SHOWN;
  const rest = count > 0 ? say("share_more_differences", { count }) : null;
  const sentences = [statusLine, problem, ...changes.slice(0, MOST_DIFFERENCES_SHOWN), rest];
  return sentences.flatMap((sentence) => sentence?.message ?? []).join(" ");
}
