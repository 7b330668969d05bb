import browser from "webextension-polyfill";
import { requestAccess } from "../../audit/permissions.ts";
import { siteAccess } from "../../audit/site-access.ts";
import { t } from "../../i18n/translate.ts";
import { type Anchor, TextIndex } from "../../terms/text-index.ts";
import { HIGHLIGHT_STYLE, highlight, textNodes } from "./in-page.ts";
import { runInTab, webTabs } from "./tabs.ts";

type Highlighting = "shown" | "hidden" | "gone" | "unreadable";

const PAUSE_MILLISECONDS = 250;
const LOAD_MILLISECONDS = 20_000;
/** A page's scripts may write its text after it has loaded. */
const SCRIPT_MILLISECONDS = 2000;

/** Opens the live page and highlights a clause in it, or throws why not. Call it in a click, before any `await`. */
export async function showInPage(url: string, anchor: Anchor): Promise<void> {
  const { site, pattern } = siteAccess(url);
  if (!(await requestAccess([pattern]))) throw new Error(t("terms_view_refused", { site }));
  const outcome = await keepLooking(await openTab(url), anchor);
  if (outcome !== "shown") throw new Error(t(`terms_view_show_${outcome}`));
}

async function openTab(url: string): Promise<number> {
  const open = (await webTabs()).find((tab) => tab.url === url);
  const { id } = await (open ? browser.tabs.update(open.id, { active: true }) : browser.tabs.create({ url }));
  if (id === undefined) throw new Error(t("terms_view_show_unreadable"));
  return id;
}

async function keepLooking(tabId: number, anchor: Anchor): Promise<Highlighting> {
  let deadline = Date.now() + LOAD_MILLISECONDS;
  for (;;) {
    const tab = await browser.tabs.get(tabId).catch(() => null);
    if (!tab) return "unreadable";
    if (tab.status === "complete") deadline = Math.min(deadline, Date.now() + SCRIPT_MILLISECONDS);
    // A tab that is between two pages, or shows an error, refuses scripts.
    const outcome = await look(tabId, anchor).catch((): Highlighting => "unreadable");
    if (outcome === "shown" || Date.now() > deadline) return outcome;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
  }
}

async function look(tabId: number, anchor: Anchor): Promise<Highlighting> {
  const frames = await runInTab({ tabId }, textNodes);
  let outcome: Highlighting = frames[0]?.frameId === 0 ? "gone" : "unreadable";
  for (const { frameId, result } of frames) {
    const spans = new TextIndex(result).findAll(anchor);
    if (spans.length === 0) continue;
    await browser.scripting.insertCSS({ target: { tabId, frameIds: [frameId] }, css: HIGHLIGHT_STYLE });
    const [visible] = await runInTab({ tabId, frameId }, highlight, spans);
    if (visible?.result) return "shown";
    outcome = "hidden";
  }
  return outcome;
}
