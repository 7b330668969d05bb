import { Dexie } from "dexie";
import pLimit from "p-limit";
import browser, { type Tabs } from "webextension-polyfill";
import { isReading } from "../../core/base/report/answers.ts";
import { webUrl } from "../../core/base/web-url.ts";
import { isGranted } from "../audit/permissions.ts";
import { formatDateTime } from "../i18n/format.ts";
import { verdictLabel } from "../i18n/labels.ts";
import { t } from "../i18n/translate.ts";
import type { SiteState } from "../site/state.ts";
import { siteState } from "./site-state.ts";

type Badge = { text: string; color: string; title: string };

const COLORS = { all: "#14683a", some: "#7d4e00", none: "#ac1f2b", unsure: "#565f6e" };
/** Dexie names a changed part `idb://DATABASE/TABLE/INDEX`. */
const STATE_TABLES = /\/(audits|sites)\//;
const NO_BADGE: Badge = { text: "", color: COLORS.unsure, title: "wouldread" };

/** Keeps the toolbar badge on the state of each granted tab's site. It sends no request. */
export function followTabsWithBadge(): void {
  browser.tabs.onUpdated.addListener((_, { status, url }, tab) => {
    if (status || url) void showBadge(tab);
  });
  browser.tabs.onActivated.addListener(refreshActiveTabs);
  browser.permissions.onAdded.addListener(refreshActiveTabs);
  browser.permissions.onRemoved.addListener(refreshActiveTabs);
  // A draft is saved at every pause in the typing, and changes no badge.
  Dexie.on("storagemutated", (parts) => {
    if (Object.keys(parts).some((part) => STATE_TABLES.test(part))) void refreshActiveTabs();
  });
}

/**
 * "3/4": how many crawlers read all or part of the site. A "?" says that some verdict is still open.
 * A block that the owner wished for is no cause for a warning colour, and a broken wish is.
 */
export function badgeFor({ audit, wanted, wishes }: Pick<SiteState, "audit" | "wanted" | "wishes">): Badge {
  if (!audit) return NO_BADGE;
  const four = Object.entries(audit.report.crawlers).map(([name, { verdict }]) => ({ name, verdict }));
  const reading = four.filter(({ verdict }) => isReading(verdict)).length;
  const content = four.filter(({ name, verdict }) => isReading(verdict) || wanted.welcome[name] === false).length;
  const isOpen = four.some(({ verdict }) => verdict === "unknown" || verdict === "deferred");
  const unmet = wishes.filter(({ met }) => met === false).length;
  const title = [
    t("badge_title", { time: formatDateTime(audit.report.auditedAt) }),
    ...four.map(({ name, verdict }) => `${name}: ${verdictLabel(verdict)}`),
    ...(unmet > 0 ? [t("ui_wishes_unmet", { count: unmet })] : []),
  ].join("\n");
  const byVerdicts = isOpen ? "unsure" : content === four.length ? "all" : content > 0 ? "some" : "none";
  const text = isOpen ? `${reading || ""}?` : `${reading}/${four.length}`;
  return { text, color: COLORS[unmet > 0 ? "none" : byVerdicts], title };
}

async function refreshActiveTabs(): Promise<void> {
  await Promise.all((await browser.tabs.query({ active: true })).map(showBadge));
}

/** One at a time, or a site whose state is slow to work out would get the badge of the tab's next site. */
const inTurn = pLimit(1);

function showBadge(tab: Tabs.Tab): Promise<void> {
  return inTurn(setBadge, tab);
}

async function setBadge({ id: tabId, url }: Tabs.Tab): Promise<void> {
  const address = webUrl(url ?? "");
  const { text, color, title } = address && (await isGranted(address)) ? badgeFor(await siteState(address)) : NO_BADGE;
  // These reject when the tab has closed meanwhile.
  await Promise.allSettled([
    browser.action.setBadgeText({ tabId, text }),
    browser.action.setBadgeBackgroundColor({ tabId, color }),
    browser.action.setTitle({ tabId, title }),
  ]);
}
