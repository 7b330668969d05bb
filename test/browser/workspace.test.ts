import { describe, expect, it } from "vitest";
import { CATALOGUES } from "../../extension/locales/locale-files.ts";
import { demoStore } from "../demo/store.ts";
import { axeViolations } from "./support/axe.ts";
import { launch, openView, serve } from "./support/fixtures.ts";

describe("the workspace", () => {
  it("audits a typed address, by keyboard alone", async () => {
    const [site, extension] = await Promise.all([serve(demoStore), launch()]);
    await extension.approve(site.origin);
    const page = await extension.openWorkspace();
    await page.getByRole("heading", { name: "Choose a site" }).waitFor();
    expect(await axeViolations(page)).toEqual([]);

    const address = page.getByRole("textbox", { name: "Site address" });
    await address.fill("not an address");
    await address.press("Enter");
    await page.getByRole("banner").getByRole("status").getByText("not an address").waitFor();

    await address.fill(site.host);
    await address.press("Enter");
    await page
      .getByRole("banner")
      .getByText(/^Audited /)
      .waitFor();
    expect(await address.inputValue()).toBe(`${site.origin}/`);

    await page.getByRole("button", { name: "Skip to the view" }).press("Enter");
    expect(await page.evaluate(() => document.activeElement.localName)).toBe("main");
  });

  it("opens every view at the side panel's width, keeping the site, with nothing cut off", async () => {
    const [site, extension] = await Promise.all([serve(demoStore), launch()]);
    const page = await extension.audit(site.origin);
    await page.setViewportSize({ width: 360, height: 800 });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const names = await page.locator(".nav-view").allTextContents();
    expect(names).toHaveLength(12);
    for (const name of names) {
      await openView(page, name);
      await page.getByRole("main", { name }).locator("> :not(:has(> [data-icon=spinner]))").first().waitFor();
      expect(await page.getByText("That did not work").count(), name).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(360);
    }
    expect(await page.getByRole("textbox", { name: "Site address" }).inputValue()).toBe(`${site.origin}/`);
    expect(errors).toEqual([]);
  });

  it("opens on the overview, and an address from an earlier release leads to the same view", async () => {
    const [site, extension] = await Promise.all([serve(demoStore), launch()]);
    await extension.report(site.origin);
    for (const [view, name] of Object.entries({ "": "Overview", bots: "Crawlers", fix: "Fix", queue: "Sites queue" })) {
      const page = await extension.openWorkspace(view, { url: site.origin });
      await page.getByRole("main", { name }).waitFor();
    }
  });

  it("shows what is saved, and asks for a reload, while an earlier release's background still runs", async () => {
    const [site, extension] = await Promise.all([serve(demoStore), launch()]);
    const page = await extension.audit(site.origin, "overview");
    await page.addInitScript(() => {
      const answers = { "audit.access": { ok: true, value: { granted: true } }, "audit.current": { ok: true } };
      chrome.runtime.sendMessage = async ({ name }) => answers[name];
    });
    await page.reload();
    await page.getByRole("alert").getByText("Reload wouldread").waitFor();
    await page.locator('[data-crawler="PurrScoutBot"][data-verdict="blocked"]').waitFor();
  });

  it("says so when a link's audit is gone", async () => {
    const page = await (await launch()).openWorkspace("crawlers", { audit: "deleted" });
    await page.getByRole("heading", { name: "This audit is not saved here" }).waitFor();
  });

  // macOS takes the browser's language from the system alone.
  it.skipIf(process.platform === "darwin").each(["pl", "uk", "de"])("speaks %s, or else English", async (locale) => {
    const catalogue = { ...CATALOGUES.en, ...CATALOGUES[locale] };
    const page = await (await launch({ locale })).openWorkspace();
    await page.getByRole("heading", { name: catalogue.workspace_no_site_title }).waitFor();
    expect(await page.locator("html").getAttribute("lang")).toBe(catalogue.extension_language);
  });
});
