// An audit's report: for the team, and for whoever has a link.

import { say } from "../../../core/base/messages/say.ts";
import type { Message } from "../../../core/base/report/schema.ts";
import { dateOf, minuteOf } from "../../../core/base/time.ts";
import { differsInOutcome } from "../../../core/tools/diff/reports.ts";
import { joinDifferences } from "../../../core/tools/diff/schema.ts";
import { appendixHtml } from "../../../core/tools/export/html/appendix.ts";
import { html } from "../../../core/tools/export/html/markup.ts";
import { pageHtml } from "../../../core/tools/export/html/page.ts";
import { siteOf } from "../../../core/tools/export/html/site.ts";
import type { AuditDetail } from "../../../core/tools/sync/schema.ts";
import { differenceText, firstOf, t } from "../../words.ts";
import type { Page } from "./frame.ts";

const MOST_DIFFERENCES_SHOWN = 5;

export function reportPage(audit: AuditDetail, outdated: Message | undefined, lastWord?: Message): Page {
  const site = siteOf({ report: audit.report, reviews: audit.reviews }, 1, t);
  // The service does not keep which of its versions made the analysis.
  const origin = t(say("reports_by_service", { version: audit.engine }));
  const status = [...statusOf(audit), ...(lastWord ? [t(lastWord)] : [])].join(" ");
  const notice = outdated ? [t(outdated), status] : status;
  return {
    title: t(say("reports_title_of_site", { site: audit.report.site.name })),
    body: [pageHtml(site, { notice, origin, appendix: true, alone: true }), appendixHtml(site, origin)],
  };
}

/** Anyone may get the link, so the page has the reviewers' decisions without their names and notes. */
export function sharePage(audit: AuditDetail, outdated: Message | undefined, expiresAt: string | null): Page {
  const reviews = audit.reviews.map((review) => ({ ...review, note: "", reviewer: undefined }));
  const life = expiresAt ? say("pages_share_expires", { time: minuteOf(expiresAt) }) : say("pages_share_lasts");
  return reportPage({ ...audit, reviews }, outdated, life);
}

export function gonePage(): Page {
  const body = html`<section><h1>wouldread</h1><p class="notice">${t(say("pages_share_gone"))}</p></section>`;
  return { title: "wouldread", body };
}

function statusOf(audit: AuditDetail): string[] {
  const { status, checkedAt, problem } = audit;
  const line = status === "pending" ? say("share_pending") : say(`share_${status}`, { date: dateOf(checkedAt ?? "") });
  const changes = joinDifferences(audit).filter(differsInOutcome).map(differenceText);
  return [t(line), ...(problem ? [t(problem)] : []), ...firstOf(changes, MOST_DIFFERENCES_SHOWN)];
}
