import { describe, expect, it } from "vitest";
import { DEMO_CLAUSE, demoStore } from "../demo/store.ts";
import { anchor, banOf, ROBOT_BAN, robots, store, storeHomepage, termsPage, textPage } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";
import { card, held, launch, savedAudits, serve, settledVerdicts } from "./support/fixtures.ts";

async function popupOn(table, path = "/") {
  const [site, extension] = await Promise.all([serve(table), launch()]);
  await extension.grant(site.origin);
  const tab = await extension.openTab(site.origin + path);
  return { site, extension, tab, popup: await extension.openPopup(tab) };
}

/** Whether each card's verdict is on the screen and under nothing else. */
const verdictsInSight = (popup) =>
  popup.locator(".verdict").evaluateAll((badges) =>
    badges.map((badge) => {
      const { left, bottom } = badge.getBoundingClientRect();
      return badge.contains(document.elementFromPoint(left + 20, bottom - 3));
    }),
  );

describe("the popup on a granted site", () => {
  it("shows each verdict with its reason, evidence and requests", async () => {
    const { popup } = await popupOn(demoStore);
    expect(await settledVerdicts(popup)).toEqual(["partial", "blocked", "blocked", "reads"]);
    expect(await card(popup, "PurrScoutBot").innerText()).toContain(DEMO_CLAUSE);
    expect(await card(popup, "AgeTechPrismReader").innerText()).toMatch(/Disallow: \/\s+robots.txt line 8/);
    expect(await card(popup, "AgeTechPrismReader").innerText()).toMatch(/This page:\s+not allowed\s+would not be read/);
    expect(await card(popup, "Applebot").innerText()).toMatch(/This page:\s+allowed\s+would be read/);

    await card(popup, "AppWatchBot").locator("summary").press("Enter");
    const requests = await card(popup, "AppWatchBot").getByRole("listitem").allInnerTexts();
    expect(requests[0]).toMatch(/^\/robots.txt\s+read/);
    expect(requests).toContainEqual(expect.stringMatching(/^\/pages\/pricing\s+skipped · pricing · robots.txt line 5/));
    expect(await axeViolations(popup)).toEqual([]);
  });

  it("keeps all four verdicts in sight beside a long clause and a notice", async () => {
    const clause = ROBOT_BAN.replace(".", `${", or any page, picture or price on it".repeat(20)}.`);
    const { popup } = await popupOn(store({ "/terms": termsPage(clause) }), "/?ref=newsletter");
    expect(await settledVerdicts(popup)).toEqual(["reads", "blocked", "reads", "reads"]);
    expect(await verdictsInSight(popup)).toEqual([true, true, true, true]);
    expect(await axeViolations(popup)).toEqual([]);
  });

  it("shows what robots.txt decides first, and goes on after the popup closes", async () => {
    const home = held(storeHomepage());
    const table = store({ ...robots(banOf("AgeTechPrismReader")), "/": home.answer, "/about": textPage("About") });
    const { popup, extension, site } = await popupOn(table, "/about");
    await popup.locator('[data-crawler="AgeTechPrismReader"][data-verdict="blocked"]').waitFor();
    expect(await popup.locator("[data-verdict]").count()).toBe(1);
    expect(await axeViolations(popup)).toEqual([]);

    await popup.close();
    home.release();
    await expect.poll(() => savedAudits(extension)).toBe(1);
    const workspace = await extension.openWorkspace("crawlers", { url: `${site.origin}/about` });
    await workspace
      .getByText(/^Audited /)
      .first()
      .waitFor();
  });

  it("joins the audit under way when it opens again", async () => {
    const terms = held(termsPage());
    const { popup, extension, site, tab } = await popupOn(store({ "/terms": terms.answer }));
    await popup.getByText(/: \/terms$/).waitFor();
    await popup.close();
    const again = await extension.openPopup(tab);
    await again.getByText(/: \/terms$/).waitFor();
    terms.release();
    expect(await settledVerdicts(again)).toEqual(["reads", "reads", "reads", "reads"]);
    expect(site.audited().filter(({ path }) => path === "/robots.txt")).toHaveLength(1);
  });

  it("marks the last result as such while it audits again, and goes back to it on Cancel", async () => {
    const { popup, extension, site } = await popupOn(demoStore);
    await settledVerdicts(popup);
    await extension.restart();
    await extension.grant(site.origin);
    site.site = { ...demoStore, "/robots.txt": held("").answer };
    const again = await extension.openPopup(await extension.openTab(`${site.origin}/`));
    await card(again, "PurrScoutBot").getByText("Last time: Blocked").waitFor();
    expect(await again.locator("[data-verdict]").count()).toBe(0);

    await again.getByRole("button", { name: "Cancel" }).click();
    await again.getByText("The audit was cancelled.").waitFor();
    expect(await settledVerdicts(again)).toEqual(["partial", "blocked", "blocked", "reads"]);
    expect(await savedAudits(extension)).toBe(1);
  });

  it("fetches an address with a query only on a click", async () => {
    const { popup, site } = await popupOn(store({ "/reset": textPage("Reset") }), "/reset?token=secret");
    const resets = () => site.audited().filter(({ path }) => path.startsWith("/reset"));
    await settledVerdicts(popup);
    await popup.getByText("it is fetched only if you ask").waitFor();
    expect(resets()).toEqual([]);

    await popup.getByRole("button", { name: "Audit this exact address" }).click();
    await expect.poll(() => resets().map(({ path }) => path)).toEqual(["/reset?token=secret"]);
  });

  it("shows a site's markup as text", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    const { popup } = await popupOn(
      store({
        ...robots("User-agent: Applebot", `Disallow: / # ${markup}`),
        "/": storeHomepage(anchor("/terms", "Terms of use") + anchor("javascript:alert(1)", "Pricing")),
        "/terms": termsPage(ROBOT_BAN.replace("site", `site ${markup.replace("<", "&lt;")}`)),
      }),
    );
    await settledVerdicts(popup);
    expect(await card(popup, "PurrScoutBot").innerText()).toContain(markup);
    expect(await popup.locator('main img, a:not([href^="http"])').count()).toBe(0);
  });

  it("opens the workspace in the side panel, which follows the tab", async () => {
    const { popup, extension, site, tab } = await popupOn(demoStore);
    await settledVerdicts(popup);
    await popup.getByRole("button", { name: "Open the workspace" }).click();
    const panel = await extension.attach("sidepanel.html");
    const address = () => panel.getByRole("textbox", { name: "Site address" }).inputValue();
    await panel.getByRole("button", { name: "Audit again", exact: true }).waitFor();
    expect(await address()).toBe(`${site.origin}/`);
    expect(await axeViolations(panel)).toEqual([]);

    const sent = site.audited().length;
    await tab.goto(`${site.origin}/cart`);
    await panel.getByRole("button", { name: "Audit this page" }).waitFor();
    expect([await address(), site.audited().length]).toEqual([`${site.origin}/cart`, sent]);
  });

  it("opens the workspace in a full tab on the same address", async () => {
    const { popup, extension, site } = await popupOn(demoStore);
    const opened = extension.context.waitForEvent("page");
    await popup.getByRole("button", { name: "Full tab" }).click();
    const workspace = await opened;
    await workspace.getByRole("button", { name: "Audit again", exact: true }).waitFor();
    expect(await workspace.getByRole("textbox", { name: "Site address" }).inputValue()).toBe(`${site.origin}/`);
  });
});
