// One policy file, added in the extension, shows in every view.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { logLine } from "../demo/access-log.ts";
import { kettleBot } from "../support/policies.ts";
import { banOf, robots, store } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";
import { launch, openView, serve } from "./support/fixtures.ts";

const GENERAL = "User-agent: *\nDisallow: /cart";
const fileOf = (policy) => ({
  name: "kettle.json",
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(policy)),
});
const byFamily = { groups: { order: ["KettleBot", "Kettle", "*"] } };

test("a crawler of the user's own is judged, probed, fixed, compared and exported", async () => {
  const [extension, site] = [await launch(), await serve(store(robots(GENERAL)))];
  const page = await extension.audit(`${site.origin}/`);
  const region = (name: string) => page.getByRole("region", { name, exact: true });
  const open = (name: string) => openView(page, name);
  const row = page.locator('[data-agent="KettleBot"]');
  const add = (policy) => region("Your own crawler").locator("input").setInputFiles(fileOf(policy));
  async function auditWith(policy, verdict: string) {
    await add(policy);
    await page.getByRole("button", { name: "Audit with these" }).click();
    await expect.poll(() => row.getAttribute("data-verdict")).toBe(verdict);
  }

  await page.getByRole("link", { name: "Other crawlers" }).click();
  await add({ name: "KettleBot" });
  await region("Your own crawler").getByText("This is not a crawler's policy file. policyVersion").waitFor();
  await auditWith(kettleBot(byFamily), "reads");
  await page.getByRole("searchbox").fill("kettle labs");
  await expect.poll(() => page.locator("[data-agent]").count()).toBe(1);
  await row.locator("summary").first().click();
  await row.getByText("Its policy, with sources").click();
  await row.getByText("It follows the first of these that has a group: KettleBot, Kettle, *").waitFor();
  expect(await axeViolations(page)).toEqual([]);

  await row.getByRole("link", { name: "Block KettleBot" }).click();
  await page.locator("ins").getByText("User-agent: KettleBot").waitFor();
  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("combobox", { name: "Whom" }).selectOption("prices");
  await page.getByRole("button", { name: "Add the wish" }).click();
  await page.locator("ins").getByText("User-agent: PurrScoutBot").waitFor();
  await page.locator("ins").getByText("User-agent: KettleBot").waitFor();

  site.site = store(robots(GENERAL, banOf("Kettle")));
  await open("Crawlers");
  await page.getByRole("link", { name: "Other crawlers" }).click();
  await page.getByRole("button", { name: "Audit again", exact: true }).click();
  await expect.poll(() => row.getAttribute("data-verdict")).toBe("blocked");

  await open("robots.txt");
  await page.locator('[data-crawler="KettleBot"][data-draft="blocked"]').waitFor();
  await page.getByRole("columnheader", { name: "KettleBot" }).waitFor();

  await open("History");
  await page.getByRole("link", { name: "127.0.0.1" }).first().click();
  await page.getByRole("link", { name: "What changed" }).first().click();
  await region("Other crawlers").getByText("The file does not name KettleBot, so it follows that group.").waitFor();

  await open("Crawlers");
  await page.getByRole("link", { name: "Other crawlers" }).click();
  await auditWith(kettleBot(), "reads");
  await open("History");
  await page.getByRole("link", { name: "127.0.0.1" }).first().click();
  await page.getByRole("link", { name: "What changed" }).first().click();
  await region("Policies, not the site").getByText("KettleBot").waitFor();
  expect(await region("Other crawlers").count()).toBe(0);

  await open("Crawlers");
  await region("Firewall check").getByRole("combobox").selectOption("KettleBot");
  await page.getByRole("button", { name: "Leave out Applebot" }).click();
  await page.getByRole("button", { name: "Request the homepage as each crawler (4 at most)" }).click();
  await region("Firewall check").getByText("also serves the homepage to a request that names KettleBot").waitFor();
  const posed = site
    .audited()
    .map(({ headers }) => headers.get("user-agent"))
    .filter((agent) => agent.includes(" wouldread/"));
  expect(posed.map((agent) => /^\w+/.exec(agent)[0])).toEqual([
    "AppWatchBot",
    "PurrScoutBot",
    "AgeTechPrismReader",
    "KettleBot",
  ]);

  await open("Logs");
  const log = { name: "access.log", mimeType: "", buffer: Buffer.from(logLine("KettleBot/1.0", 0, "/cart")) };
  await region("Access log").locator("input").setInputFiles(log);
  await region("What the log shows").getByText("KettleBot Asked for a disallowed path: 1").waitFor();
  await page.getByRole("button", { name: "Close the log" }).click();

  await open("Data");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "CSV" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain("KettleBot");

  site.site = store(robots(GENERAL, banOf("KettleBot")));
  const popup = await extension.openPopup(await extension.openTab(`${site.origin}/`));
  const line = popup.getByRole("button", { name: /^Price monitoring: 1 of \d+ refused$/ });
  await line.waitFor();
  // The popup closes under the click.
  const [workspace] = await Promise.all([
    extension.context.waitForEvent("page"),
    line.evaluate((button) => void setTimeout(() => button.click())),
  ]);
  await expect.poll(() => workspace.locator(":focus").allTextContents()).toEqual(["Price monitoring"]);

  await workspace.getByRole("button", { name: "Remove KettleBot" }).click();
  await workspace.getByRole("button", { name: "Audit with these" }).click();
  await expect.poll(() => workspace.locator('[data-agent="KettleBot"]').count()).toBe(0);
});

test("an audit of the first release shows the other crawlers, also at their old address", async () => {
  const page = await (await launch()).openWorkspace("data");
  await page
    .getByRole("region", { name: "Import a bundle" })
    .locator("input")
    .setInputFiles("test/fixtures/bundle-0.1.0.json");
  const opened = await page.getByRole("region", { name: "Import a bundle" }).getByRole("link").getAttribute("href");
  await page.evaluate((hash) => location.assign(hash), opened.replace(/^#\/\w*/, "#/bots"));
  await page.getByText("This audit is older than these crawlers.").waitFor();
  expect(await page.locator('[data-agent="Googlebot"]').getAttribute("data-verdict")).toBe("reads");
});
