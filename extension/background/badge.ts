import { Dexie } from "dexie";
import browser, { type Tabs } from "webextension-polyfill";
import { isReading } from "../../core/base/report/answers.ts";
import { webUrl } from "../../core/base/web-url.ts";
import { isGranted } from "../audit/permissions.ts";
import { formatDateTime } from "../i18n/format.ts";
import { verdictLabel } from "../i18n/labels.ts";
import { t } from "../i18n/translate.ts";
import { type AuditSummary, latestSummary } from "../storage/audits.ts";

type Badge = { text: string; color: string; title: string };

const COLORS = { all: "#14683a", some: "#7d4e00", none: "#ac1f2b", unsure: "#565f6e" };

/** Keeps the toolbar badge on each granted tab's saved result. It sends no request. */
export function followTabsWithBadge(): void {
  browser.tabs.onUpdated.addListener((_, { status, url }, tab) => {
    if (status || url) void showBadge(tab);
  });
  browser.tabs.onActivated.addListener(refreshActiveTabs);
  browser.permissions.onAdded.addListener(refreshActiveTabs);
  browser.permissions.onRemoved.addListener(refreshActiveTabs);
  Dexie.on("storagemutated", refreshActiveTabs);
}

/** "3/4": how many crawlers read all or part of the site. A "?" says that some verdict is still open. */
export function badgeFor({ verdicts, auditedAt }: Pick<AuditSummary, "verdicts" | "auditedAt">): Badge {
  const all = Object.values(verdicts);
  const reading = all.filter(isReading).length;
  const lines = Object.entries(verdicts).map(([name, verdict]) => `${name}: ${verdictLabel(verdict)}`);
  const title = [t("badge_title", { time: formatDateTime(auditedAt) }), ...lines].join("\n");
  if (all.includes("unknown") || all.includes("deferred")) {
    return { text: `${reading || ""}?`, color: COLORS.unsure, title };
  }
  const color = reading === all.length ? COLORS.all : COLORS[reading > 0 ? "some" : "none"];
  return { text: `${reading}/${all.length}`, color, title };
}

async function refreshActiveTabs(): Promise<void> {
  await Promise.all((await browser.tabs.query({ active: true })).map(showBadge));
}

async function showBadge({ id: tabId, url }: Tabs.Tab): Promise<void> {
  const summary = await savedResult(webUrl(url ?? ""));
  const { text, color, title } = summary ? badgeFor(summary) : { text: "", color: COLORS.unsure, title: "wouldread" };
  // These reject when the tab has closed meanwhile.
  await Promise.allSettled([
    browser.action.setBadgeText({ tabId, text }),
    browser.action.setBadgeBackgroundColor({ tabId, color }),
    browser.action.setTitle({ tabId, title }),
  ]);
}

/** The page's own audit, or else the newest on its origin. */
async function savedResult(url: string | null): Promise<AuditSummary | undefined> {
  if (!url || !(await isGranted(url))) return undefined;
  return (await latestSummary("url", url)) ?? latestSummary("origin", new URL(url).origin);
}
