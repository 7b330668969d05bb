import type { Page } from "playwright-core";
import { afterAll, afterEach, onTestFinished } from "vitest";
import { type Site, serveSite } from "../../support/fake-web.ts";
import { Extension, type LaunchOptions } from "./extension.ts";

/** A browser that closes when the test ends. */
export async function launch(options?: LaunchOptions) {
  const extension = await Extension.launch(options);
  onTestFinished(() => extension.close());
  return extension;
}

/**
 * A `launch` whose browser serves the rest of the file. Tabs close after each test, but grants, cookies and saved
 * audits stay, so it suits a test that has a site of its own and looks at nothing else.
 */
export function sharedLaunch(options?: LaunchOptions) {
  let launched: Promise<Extension> | undefined;
  afterEach(async () => {
    // The browser would quit with its first tab.
    const [, ...tabs] = (await launched)?.context.pages() ?? [];
    for (const tab of tabs) await tab.close();
  });
  afterAll(async () => (await launched)?.close());
  return () => (launched ??= Extension.launch(options));
}

/** A site that stops when the test ends. `audited` lists the requests that name wouldread. */
export async function serve(site: Site) {
  const served = await serveSite(site);
  onTestFinished(async () => void (await served.close()));
  return Object.assign(served, {
    host: new URL(served.origin).host,
    audited: () => served.requests.filter(({ headers }) => headers.get("user-agent")?.includes("wouldread/")),
  });
}

/** An answer that waits for `release`. */
export function held(answer: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  return { release, answer: () => released.then(() => answer) };
}

/** Follows the navigation's link to a view, by way of its group where the page is too narrow to show both. */
export async function openView(page: Page, name: string) {
  // By its text, since a mark adds to its name.
  const link = page.locator(".nav-view").and(page.getByText(name, { exact: true }));
  await link.waitFor({ state: "attached" });
  if (await link.isHidden()) await page.locator('.nav-group[data-current="false"] > a').press("Enter");
  await link.click();
}

export const card = (page: Page, crawler: string) => page.locator(`[data-crawler="${crawler}"]`);

/** Waits for the audit to end, and gives the cards' verdicts in order. */
export async function settledVerdicts(page: Page) {
  await page.locator("[data-verdict]").nth(3).waitFor();
  await page.getByRole("button", { name: "Audit again", exact: true }).waitFor();
  return page.locator("[data-crawler]").evaluateAll((cards) => cards.map((card) => card.dataset.verdict));
}

/** The toolbar badge's text on a tab of a granted site. */
export function badgeOf({ worker }: Extension, tab: Page): Promise<string> {
  return worker.evaluate(async (url) => {
    const { id } = (await chrome.tabs.query({})).find((open) => open.url === url);
    return chrome.action.getBadgeText({ tabId: id });
  }, tab.url());
}

/** How many audits the extension's database holds. */
export function savedAudits({ worker }: Extension): Promise<number> {
  return worker.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return 0;
    const database = await result(indexedDB.open("wouldread"));
    const count = await result(database.transaction("audits").objectStore("audits").count());
    database.close();
    return count;
  });
}
