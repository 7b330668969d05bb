// The popup, the badge, the side panel and the workspace show one state of a site.
import { describe, expect, it } from "vitest";
import { banOf, refusing, robots, store, storeHomepage, textPage } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";
import { badgeOf, card, launch, openView, serve, settledVerdicts } from "./support/fixtures.ts";

const PAGES = { "/tea": textPage("Tea"), "/about": textPage("About") };

async function visit(table, path = "/") {
  const [site, extension] = await Promise.all([serve(table), launch()]);
  await extension.grant(site.origin);
  return { site, extension, tab: await extension.openTab(site.origin + path) };
}

async function auditInPopup(extension, tab) {
  const popup = await extension.openPopup(tab);
  await settledVerdicts(popup);
  return popup;
}

async function openPanel(extension, popup) {
  await popup.getByRole("button", { name: "Open the workspace" }).click();
  return extension.attach("sidepanel.html");
}

const verdictsOn = (page) =>
  page.locator("[data-crawler]").evaluateAll((cards) => cards.map((card) => card.dataset.verdict));

describe("a site's state", () => {
  it("keeps a firewall's refusals, with their date, until the check is run again", async () => {
    const { site, extension, tab } = await visit(
      store({ "/": refusing(["AppWatchBot", "PurrScoutBot"], storeHomepage()) }),
    );
    const posed = () => site.audited().filter(({ headers }) => headers.get("user-agent").includes(" wouldread/"));
    const workspace = await extension.audit(site.origin);
    const check = () => workspace.getByRole("button", { name: "Request the homepage as each crawler" }).click();
    await check();
    await expect.poll(() => verdictsOn(workspace)).toEqual(["blocked", "blocked", "reads", "reads"]);

    const popup = await auditInPopup(extension, tab);
    expect(await verdictsOn(popup)).toEqual(["blocked", "blocked", "reads", "reads"]);
    expect(await card(popup, "AppWatchBot").innerText()).toMatch(/From the firewall check of .*\d:\d\d/);
    await expect.poll(() => badgeOf(extension, tab)).toBe("2/4");
    expect(posed()).toHaveLength(4);
    await popup.close();

    site.site = store();
    await workspace.bringToFront();
    await check();
    await expect.poll(() => verdictsOn(workspace)).toEqual(["reads", "reads", "reads", "reads"]);
  });

  it("is the newest audit's on every page, and an older audit is shown as the past", async () => {
    const { site, extension, tab } = await visit(store(PAGES));
    await (await auditInPopup(extension, tab)).close();
    site.site = store({ ...PAGES, ...robots(banOf("PurrScoutBot"), "User-agent: Applebot", "Disallow: /about") });
    await tab.goto(`${site.origin}/tea`);
    const panel = await openPanel(extension, await auditInPopup(extension, tab));
    const sent = site.audited().length;

    await tab.goto(`${site.origin}/`);
    await panel.getByText(/^Audited .*, on .*\/tea$/).waitFor();
    expect(await verdictsOn(panel)).toEqual(["reads", "blocked", "reads", "reads"]);
    await expect.poll(() => badgeOf(extension, tab)).toBe("3/4");
    await tab.goto(`${site.origin}/about`);
    await expect.poll(() => card(panel, "Applebot").innerText()).toMatch(/This page:\s+not allowed[\s\S]*\/about/);
    expect(site.audited()).toHaveLength(sent);
    expect(await axeViolations(panel)).toEqual([]);

    await panel.getByRole("link", { name: "2 saved audits" }).click();
    await panel.getByRole("rowheader").last().getByRole("link").first().click();
    await openView(panel, "Overview");
    await panel.getByText("You are looking at the past").waitFor();
    await expect.poll(() => verdictsOn(panel)).toEqual(["reads", "reads", "reads", "reads"]);
    expect(await panel.getByRole("region", { name: "Next step" }).count()).toBe(0);
    await panel.getByRole("link", { name: "Show the site as it is now" }).click();
    await expect.poll(() => verdictsOn(panel)).toEqual(["reads", "blocked", "reads", "reads"]);
  });

  it("answers for the tab's own address where that has a query, without fetching it", async () => {
    const table = store({ ...PAGES, ...robots("User-agent: *", "Disallow: /*?srsltid=") });
    const { site, extension, tab } = await visit(table, "/tea?srsltid=1");
    const popup = await auditInPopup(extension, tab);
    await expect.poll(() => card(popup, "Applebot").innerText()).toMatch(/This page:\s+not allowed[\s\S]*srsltid/);
    expect(site.audited().filter(({ path }) => path.includes("srsltid"))).toEqual([]);

    await popup.getByRole("button", { name: "Audit this exact address" }).click();
    await popup.locator('[data-crawler="Applebot"][data-verdict="partial"]').waitFor();
    await settledVerdicts(popup);
    const panel = await openPanel(extension, popup);
    await panel.locator('[data-crawler="Applebot"][data-verdict="partial"]').waitFor();
    expect(await panel.getByRole("button", { name: "Audit this exact address" }).count()).toBe(0);
  });

  it("reaches an open side panel when a new site is granted", async () => {
    const [site, extension] = await Promise.all([serve(store()), launch()]);
    const tab = await extension.openTab("about:blank#start");
    const panel = await openPanel(extension, await extension.openPopup(tab));
    await tab.goto(site.origin);
    await panel.getByRole("heading", { name: "Choose a site" }).waitFor();
    await extension.approve(site.origin);
    await (await extension.openPopup(tab)).getByRole("button", { name: "Allow and audit" }).click();
    await panel.getByRole("region", { name: "Next step" }).waitFor();
    expect(await verdictsOn(panel)).toEqual(["reads", "reads", "reads", "reads"]);
  });

  it("opens in a tab after a grant, where the popup does not come back", async () => {
    const [site, extension] = await Promise.all([serve(store()), launch()]);
    await extension.approve(site.origin);
    await extension.worker.evaluate(() => {
      chrome.action.openPopup = () => Promise.reject(new Error("Could not find an active browser window."));
    });
    const popup = await extension.openPopup(await extension.openTab(site.origin));
    const opened = extension.context.waitForEvent("page");
    await popup.evaluate(() => chrome.permissions.onAdded.addListener(() => window.close()));
    await popup.getByRole("button", { name: "Allow and audit" }).click({ noWaitAfter: true });
    await (await opened).getByRole("region", { name: "Next step" }).waitFor();
  });

  it("changes the badge as soon as a wish is added, with no change of tab", async () => {
    const { extension, tab } = await visit(store());
    const panel = await openPanel(extension, await auditInPopup(extension, tab));
    const title = () =>
      extension.worker.evaluate(async () => {
        const [{ id }] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
        return chrome.action.getTitle({ tabId: id });
      });
    await expect.poll(title).toMatch(/Applebot: Reads the site$/);
    await openView(panel, "Fix");
    await panel.getByRole("button", { name: "No AI training" }).click();
    await expect.poll(title).toContain("1 wish not met");
  });

  it("says what was last known of a site that is down", async () => {
    const { site, extension } = await visit(store());
    const page = await extension.audit(site.origin, "overview");
    site.site = { "/robots.txt": { status: 500 }, "/": { status: 500 } };
    await page.getByRole("button", { name: "Audit again" }).click();
    await page.locator('[data-step="not-checked"]').waitFor();
    expect(await page.getByRole("region", { name: "Who reads the site" }).innerText()).toMatch(
      /Last known, .*AppWatchBot: Reads the site/,
    );
    site.site = store();
    await page.getByRole("button", { name: "Try again" }).click();
    await page.locator('[data-step="wish"]').waitFor();
  });
});
