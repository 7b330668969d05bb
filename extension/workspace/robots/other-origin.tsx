import type { VNode } from "preact";
import type { Report } from "../../../core/base/report/schema.ts";
import { siteAccess } from "../../audit/site-access.ts";
import { askAndAudit } from "../../audit/use-audit.ts";
import { t } from "../../i18n/translate.ts";
import { Notice } from "../../ui/notice.tsx";
import { viewHref } from "../route.ts";

/** Warns where the homepage redirects to another origin, such as www: the pages there obey that origin's file. */
export function OtherOrigin({ report, view }: { report: Report; view: string }): VNode | null {
  const homepage = report.crawlers.AppWatchBot.requests.findLast(({ purpose }) => purpose === "homepage");
  const here = new URL(report.robots.url).origin;
  const there = homepage && new URL(homepage.url).origin;
  if (!there || there === here) return null;
  const url = `${there}/`;
  // With or without “www.” it is one site, whose newest audit is this one until the other is made.
  const link = (
    <a class="button" href={viewHref(view, { url })} onClick={() => askAndAudit(url, siteAccess(url))}>
      {t("draft_go_to_origin", { origin: there })}
    </a>
  );
  return (
    <Notice tone="warn" action={link}>
      {t("draft_other_origin", { here, there })}
    </Notice>
  );
}
