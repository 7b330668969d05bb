import { expect, it } from "vitest";
import { anchor, ROBOT_BAN, robots, store, storeHomepage, termsPage, textPage } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";
import { card, launch, savedAudits, serve, settledVerdicts } from "./support/fixtures.ts";

it("says in the popup what an outage hid, and forgets it once the site is back", async () => {
  const [site, extension] = await Promise.all([serve(store({ "/robots.txt": { status: 522 } })), launch()]);
  await extension.grant(site.origin);
  const popup = await extension.openPopup(await extension.openTab(`${site.origin}/`));
  expect(await settledVerdicts(popup)).toEqual(Array(4).fill("deferred"));
  await popup.getByText("Audit again when the site is back").waitFor();
  expect(await card(popup, "Applebot").innerText()).toContain("no rule could be read");
  expect(await axeViolations(popup)).toEqual([]);

  site.site = store();
  await popup.getByRole("button", { name: "Audit again", exact: true }).click();
  await expect.poll(() => settledVerdicts(popup)).toEqual(Array(4).fill("reads"));
  expect(await popup.getByText("could not be checked").count()).toBe(0);
});

it("shows the line that refuses only the page in the tab", async () => {
  const closed = { ...robots("User-agent: *", "Disallow: /members"), "/members": textPage("Members") };
  const [site, extension] = await Promise.all([serve(store(closed)), launch()]);
  await extension.grant(site.origin);
  const popup = await extension.openPopup(await extension.openTab(`${site.origin}/members`));
  await settledVerdicts(popup);
  expect(await card(popup, "AppWatchBot").innerText()).toContain("Disallow: /members");
});

it("counts a named address as terms in every later audit of the site, until it is taken back", async () => {
  const pages = {
    "/": storeHomepage(anchor("/about", "About")),
    "/about": textPage("About"),
    "/p/7": termsPage(ROBOT_BAN),
  };
  const [site, extension] = await Promise.all([serve(store(pages)), launch()]);
  const page = await extension.audit(`${site.origin}/`, "terms");
  await page.getByLabel("Another terms address").fill("/p/7");
  await page.getByRole("button", { name: "Check this address" }).click();
  await page.getByRole("main").getByText(ROBOT_BAN).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  expect((await extension.report(`${site.origin}/about`)).terms.documents).toMatchObject([
    { verdict: "ban", foundBy: "user" },
  ]);

  await page.getByRole("button", { name: /^Stop counting/ }).click();
  await expect.poll(() => savedAudits(extension)).toBe(4);
  expect((await extension.report(`${site.origin}/about`)).terms.verdict).toBe("not-found");
});
