import { Dexie } from "dexie";
import pLimit from "p-limit";
import browser, { type Tabs } from "webextension-polyfill";
import { z } from "zod";
import { isReading } from "../../core/base/report/answers.ts";
import { webUrl } from "../../core/base/web-url.ts";
import { isGranted } from "../audit/permissions.ts";
import { formatDateTime } from "../i18n/format.ts";
import { verdictLabel } from "../i18n/labels.ts";
import { t } from "../i18n/translate.ts";
import { handler } from "../messaging/handler.ts";
import type { SiteState } from "../site/state.ts";
import { needsAttention } from "../sync/attention.ts";
import { syncSettings } from "../sync/settings.ts";
import { siteState } from "./site-state.ts";

type Badge = { text: string; color: string; title: string };

const COLORS = { all: "#14683a", some: "#7d4e00", none: "#ac1f2b", unsure: "#565f6e", mark: "#2b50c7" };
/** Dexie names a changed part `idb://DATABASE/TABLE/INDEX`. */
const STATE_TABLES = /\/(audits|sites|connections|outbox|reviews|siteChanges|siteDecisions|syncedAudits|withdrawals)\//;
const NO_BADGE: Badge = { text: "", color: COLORS.unsure, title: "wouldread" };

/** Why Sync needs a look. Every change of tab asks, so it is kept until its tables change. */
let attention: Promise<string[]> | undefined;

export const badgeHandlers = {
  "badge.mark": handler(z.object({}), refreshMark),
  /** For the popup, which stays small by leaving the database to the background. */
  "badge.reasons": handler(z.object({}), markReasons),
};

/** Keeps the toolbar badge on the state of each granted tab's site, with Sync's mark on every tab. It sends no request. */
export function followTabsWithBadge(): void {
  browser.tabs.onUpdated.addListener((_, { status, url }, tab) => {
    if (status || url) void showBadge(tab);
  });
  browser.tabs.onActivated.addListener(refreshActiveTabs);
  browser.permissions.onAdded.addListener(refreshActiveTabs);
  browser.permissions.onRemoved.addListener(refreshActiveTabs);
  // A draft is saved at every pause in the typing, and changes no badge.
  Dexie.on("storagemutated", (parts) => {
    if (Object.keys(parts).some((part) => STATE_TABLES.test(part))) void refreshMark();
  });
  browser.storage.local.onChanged.addListener((changes) => "sync" in changes && void refreshMark());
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

/** The mark stands beside a verdict, and leaves its colour alone. */
export function withMark(badge: Badge, reasons: string[]): Badge {
  if (reasons.length === 0) return badge;
  const title = `${badge.title}\n• ${t("syncing_mark_title", { reasons: reasons.join(" ") })}`;
  return { text: `${badge.text}•`, color: badge.text ? badge.color : COLORS.mark, title };
}

function markReasons(): Promise<string[]> {
  attention ??= syncSettings().then(needsAttention);
  return attention.catch(() => []);
}

function refreshMark(): Promise<void> {
  attention = undefined;
  return refreshActiveTabs();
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
  const badge = address && (await isGranted(address)) ? badgeFor(await siteState(address)) : NO_BADGE;
  const { text, color, title } = withMark(badge, await markReasons());
  // These reject when the tab has closed meanwhile.
  await Promise.allSettled([
    browser.action.setBadgeText({ tabId, text }),
    browser.action.setBadgeBackgroundColor({ tabId, color }),
    browser.action.setTitle({ tabId, title }),
  ]);
}
