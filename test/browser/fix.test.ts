import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { parseRobots } from "../../core/read/robots/parse.ts";
import { readWishes } from "../../core/tools/wishes/file.ts";
import type { Site } from "../support/fake-web.ts";
import { anchor, banOf, productSite, ROBOT_BAN, robots, store, storeHomepage, termsPage } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";
import { button, chooseFile, downloaded, editor, verdicts } from "./support/editor.ts";
import { openView, serve, sharedLaunch } from "./support/fixtures.ts";

const LIVE = "# Kettle Lane\r\nUser-agent: *\r\nDisallow: /cart\r\n";

const browser = sharedLaunch();
let page: Page;

async function open(view: string, changes: Site = {}, kind = productSite) {
  const site = await serve(kind({ "/robots.txt": LIVE, ...changes }));
  page = await (await browser()).audit(site.origin, view);
  return site;
}

const shows = (text: string | RegExp) => page.getByText(text).first().waitFor();
const finding = (rule: string) => page.locator(`article[data-rule="${rule}"]`);
const added = (line: string) => page.locator("ins").getByText(line, { exact: true }).first().waitFor();
const wishes = (on = page) => on.getByRole("region", { name: "Your wishes" }).locator(".wish-row");
const wishesAre = (texts: string[], on = page) =>
  expect.poll(() => wishes(on).locator("strong").allTextContents()).toEqual(texts);
const comeBack = () => page.evaluate(() => dispatchEvent(new Event("focus")));
const choose = (label: string, option: string) =>
  page.getByLabel(label, { exact: true }).selectOption({ label: option });

async function addWish(names: string, paths = "", on = page) {
  await on.getByLabel("Their names").fill(names);
  await on.getByLabel("Paths, one a line").fill(paths);
  await button(on, "Add the wish").click();
  await on.getByText(`Added: ${names}`).waitFor();
}

async function checkLive(answer: boolean) {
  await button(page, "Check that it is live").click();
  await page.locator(`[data-live="${answer}"]`).waitFor();
}

test("an owner makes several changes in a row, edits the server between them, and loses none", async () => {
  const served = await open("fix", robots("User-agent: *", "Allow: /cart", "Disallow: /cart"));
  const { site } = served;
  const edit = (path: string) => {
    site["/robots.txt"] = String(site["/robots.txt"]).replace("Disallow: /cart\n", `$&Disallow: ${path}\n`);
  };
  async function publish() {
    site["/robots.txt"] = await downloaded(page);
    await checkLive(true);
  }

  const requests = served.requests.length;
  await button(page, "No AI training").waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await comeBack();
  expect(served.requests.length).toBe(requests);

  edit("/after-the-audit");
  await button(page, "No AI training").click();
  await added("User-agent: GPTBot");
  await shows("It has changed since the audit.");
  await button(page, "See the fix").click();
  expect(await page.locator(":focus").innerText()).toBe("The change");
  expect(await axeViolations(page)).toEqual([]);
  await checkLive(false);
  await publish();
  expect(await wishes().and(page.locator('[data-met="false"]')).count()).toBe(0);

  edit("/between-fixes");
  await openView(page, "Crawlers");
  await page.getByRole("tab", { name: /PurrScoutBot/ }).click();
  await page.getByRole("link", { name: "Block PurrScoutBot" }).click();
  await shows("Added: PurrScoutBot: keep out");
  await added("User-agent: PurrScoutBot");
  edit("/before-download");
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await button(page, "Download").click();
  await shows("Nothing was copied or downloaded");
  expect(downloads).toEqual([]);
  await publish();

  await addWish("AppWatchBot", `${served.origin}/ksi%C4%85%C5%BCki/`);
  await shows("AppWatchBot: keep out of /książki/");
  await added("User-agent: AppWatchBot");
  edit("/in-another-tab");
  await comeBack();
  await shows("robots.txt changed on the server while this page was open.");
  site["/robots.txt"] = await downloaded(page);
  await comeBack();
  await shows("The fix is live");
  expect(new Set(served.requests.slice(requests).map(({ path }) => path))).toEqual(new Set(["/robots.txt"]));

  await button(page, "Audit the site again").click();
  await page.getByRole("region", { name: "Next step" }).waitFor();
  await page.locator('[data-crawler="PurrScoutBot"][data-verdict="blocked"]').waitFor();
  await button(page, "Audit again").waitFor();
  await openView(page, "Findings");
  await finding("robots/rule-cancelled").first().getByRole("link", { name: "Write the fix" }).click();
  await page.locator("del").getByText("Allow: /cart").first().waitFor();
  await page.reload();
  await page.locator("del").getByText("Allow: /cart").first().waitFor();
  await publish();
  await page.getByText("For this fix only").waitFor({ state: "detached" });

  const file = parseRobots(String(site["/robots.txt"]));
  const allows = (token: string, path: string) => file.check(served.origin + path, token).allowed;
  const edits = ["/cart", "/after-the-audit", "/between-fixes", "/before-download", "/in-another-tab"];
  expect(edits.filter((path) => allows("Googlebot", path))).toEqual([]);
  expect(["GPTBot", "PurrScoutBot", "AppWatchBot", "Googlebot"].filter((token) => allows(token, "/"))).toEqual([
    "AppWatchBot",
    "Googlebot",
  ]);
  expect(allows("AppWatchBot", "/ksi%C4%85%C5%BCki/a")).toBe(false);
});

test("an owner goes from a finding to its fix, in Shopify's form and as a plain file", async () => {
  const site = await open("findings", { "/terms": termsPage(ROBOT_BAN) }, store);
  const weakBan = finding("terms/ban-first-visit-only");
  await weakBan.getByRole("button", { name: "Confirm" }).click();
  await weakBan.getByText("Confirmed").waitFor();
  expect(await axeViolations(page)).toEqual([]);

  await weakBan.getByRole("link", { name: "Write the fix" }).click();
  await shows("With this fix, every wish is met.");
  expect(await page.locator("ins code").allTextContents()).toEqual(["", "User-agent: PurrScoutBot", "Disallow: /"]);
  await shows("go to Online Store > Themes");
  const [template] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(template.suggestedFilename()).toBe("robots.txt.liquid");
  await page.getByRole("region", { name: "Put it live" }).getByRole("button", { name: "Copy" }).click();
  await button(page, "Copied").waitFor();
  await page.getByLabel("Paths, one a line").press("Control+V");
  expect(await page.getByLabel("Paths, one a line").inputValue()).toMatch(/PurrScoutBot.*robots\.default_groups/s);

  await choose("Your platform", "A plain file");
  site.site["/robots.txt"] = await downloaded(page);
  expect(site.site["/robots.txt"]).toBe(`${LIVE}\r\nUser-agent: PurrScoutBot\r\nDisallow: /\r\n`);
  await checkLive(true);
  await button(page, "Audit the site again").click();
  await openView(page, "Findings");
  await finding("terms/ban-not-enforced").waitFor();
});

test("a link adds its wish once, says what it replaced, and no reload or Back brings it again", async () => {
  await open("fix");
  await choose("I want to", "Welcome");
  await addWish("PurrScoutBot");
  await openView(page, "Crawlers");
  await page.getByRole("tab", { name: /PurrScoutBot/ }).click();
  await page.getByRole("link", { name: "Block PurrScoutBot" }).click();
  await shows("In place of: PurrScoutBot: welcome");
  await page.reload();
  await button(page, "Undo").click();
  await wishesAre(["PurrScoutBot: welcome"]);

  await openView(page, "Findings");
  await page.goBack();
  await page.reload();
  await shows("There is nothing to change in robots.txt.");
  await wishesAre(["PurrScoutBot: welcome"]);

  await page.goto(`${page.url()}&intents=%5B%7B`);
  await shows("This link does not say which change to make.");
});

test("two tabs share the wishes, and neither a preset nor its undo loses one", async () => {
  const site = await open("fix");
  const second = await (await browser()).openWorkspace("fix", { url: site.origin });
  await addWish("GPTBot");
  await addWish("CCBot", "", second);
  await wishesAre(["GPTBot: keep out", "CCBot: keep out"]);
  await added("User-agent: CCBot");

  await page.getByText("Replace them with a preset").click();
  await button(page, "Closed to all").click();
  await shows("In place of: GPTBot: keep out; CCBot: keep out");
  await addWish("Bytespider", "", second);
  await button(page, "Undo").click();
  await wishesAre(["GPTBot: keep out", "CCBot: keep out", "Bytespider: keep out"], second);

  await button(page, "Remove “CCBot: keep out”").click();
  await wishesAre(["GPTBot: keep out", "Bytespider: keep out"], second);
  await page.getByLabel("Their names").fill("half typ");
  await page.reload();
  expect(await page.getByLabel("Their names").inputValue()).toBe("half typ");
});

test("an owner types wishes, is told where they fail, and takes the draft to the editor", async () => {
  await open("fix", {}, store);
  await choose("I want to", "Slow down");
  await button(page, "Add the wish").click();
  await page.getByRole("alert").getByText("Name at least one crawler").waitFor();

  await page.getByLabel("Their names").fill("PurScoutBot");
  await page.getByLabel("Seconds between requests").fill("45");
  await page.keyboard.press("Enter");
  await button(page, "Use PurrScoutBot").click();
  await verdicts(page, "PurrScoutBot", "reads", "blocked");

  await choose("I want to", "Keep watch on the terms");
  await button(page, "Add the wish").click();
  await page.getByRole("region", { name: "The proof" }).getByText("The terms ban robots").waitFor();

  await button(page, "Open in the editor").click();
  await editor(page).getByText("Crawl-delay: 45").waitFor();
});

test("letting a crawler in is proved only once the pages that it would read are fetched", async () => {
  await open("fix", robots(banOf("PurrScoutBot")), store);
  await choose("I want to", "Welcome");
  await addWish("PurrScoutBot");
  await verdicts(page, "PurrScoutBot", "blocked", "unknown");
  await button(page, "Fetch them").click();
  await verdicts(page, "PurrScoutBot", "blocked", "reads");
});

test("a mend that names a line is not applied to another file", async () => {
  const site = await open("findings", robots("User-agent: *", "Allow: /cart", "Disallow: /cart"));
  await finding("robots/rule-cancelled").getByRole("link", { name: "Write the fix" }).click();
  await page.locator("del").getByText("Allow: /cart").waitFor();
  site.site["/robots.txt"] = "User-agent: *\nDisallow: /admin\nAllow: /cart\nDisallow: /cart\n";
  await comeBack();
  await shows("This was written for the lines of another robots.txt");
  expect(await button(page, "Download").count()).toBe(0);
});

test("while the site is down no fix is offered, and the wishes are marked as the audit's", async () => {
  const site = await open("fix");
  await addWish("GPTBot");
  await added("User-agent: GPTBot");
  site.site["/robots.txt"] = "no answer";
  await button(page, "Download").click();
  await page.getByRole("alert").getByText("We write no fix from an older copy").waitFor();
  await shows("It may have changed since.");
  expect(await button(page, "Download").count()).toBe(0);
  expect(await axeViolations(page)).toEqual([]);

  site.site["/robots.txt"] = { status: 404 };
  await button(page, "Try again").click();
  await shows("There is no file at");
  expect(await downloaded(page)).toBe(`${banOf("GPTBot")}\n`);
});

test("Cloudflare's lines are named, and never handed over", async () => {
  const managed = `# BEGIN Cloudflare Managed content\n${banOf("GPTBot")}\n# END Cloudflare Managed Content\n`;
  const site = await open("fix", { "/robots.txt": `${managed}User-agent: *\nDisallow: /cart\n` });
  await addWish("CCBot");
  await shows("Cloudflare adds lines 1 to 4");
  expect(await axeViolations(page)).toEqual([]);
  const own = await downloaded(page);
  expect(own).toBe(`User-agent: *\nDisallow: /cart\n\n${banOf("CCBot")}\n`);
  await button(page, "Open in the editor").click();
  await editor(page).getByText("CCBot").waitFor();
  expect(await downloaded(page)).toBe(own);
  await openView(page, "Fix");
  await added("User-agent: CCBot");
  site.site["/robots.txt"] = managed + own;
  await checkLive(true);
});

test("the wishes go out as wouldread.yaml, and come in again", async () => {
  const site = await open("fix");
  const foreign = "site: other.example\nrobots: public/robots.txt\nwishes:\n  - crawlers: gptbot\n    allowed: no\n";
  await addWish("CCBot");
  await chooseFile(page, "Import", "bad.yaml", foreign.replace("allowed", "alowed"));
  await page.getByRole("alert").getByText("bad.yaml was not imported. Line 5:").waitFor();
  await chooseFile(page, "Import", "wouldread.yaml", foreign);
  await shows("This file is for other.example");
  await wishesAre(["CCBot: keep out"]);
  await button(page, "Import it anyway").click();
  await shows("In place of: CCBot: keep out");

  await addWish("Bytespider", "/żółw/");
  const file = await downloaded(page, "Export");
  expect(readWishes(file)).toEqual({
    site: `${site.origin}/`,
    robots: "public/robots.txt",
    wishes: [
      { crawlers: ["GPTBot"], allowed: false },
      { crawlers: ["Bytespider"], paths: ["/żółw/"], allowed: false },
    ],
  });
  await button(page, "Remove “GPTBot: keep out”").click();
  await wishesAre(["Bytespider: keep out of /żółw/"]);
  await chooseFile(page, "Import", "wouldread.yaml", file);
  await wishesAre(["GPTBot: keep out", "Bytespider: keep out of /żółw/"]);
});

test("under a past audit, the fix is for the site as it is now", async () => {
  const site = await open("history");
  const extension = await browser();
  const state = { name: "site.state", input: { url: `${site.origin}/` }, privateWindow: false };
  const { value } = await page.evaluate((message) => chrome.runtime.sendMessage(message), state);
  site.site = store({ "/robots.txt": `${LIVE}Disallow: /new\r\n` });
  await extension.report(site.origin);
  const intents = JSON.stringify([{ kind: "block", agent: "GPTBot" }]);
  page = await extension.openWorkspace("fix", { audit: value.audit.id, intents });
  expect(await downloaded(page)).toMatch(/Disallow: \/new.*robots\.default_groups/s);
});

test("where nothing can be saved, the wishes last as long as the page, and it says so", async () => {
  await open("fix");
  await page.addInitScript(() => {
    chrome.windows.getCurrent = (callback) => callback?.({ incognito: true }) ?? Promise.resolve({ incognito: true });
  });
  await page.reload();
  await addWish("GPTBot");
  await shows("Nothing is saved in a private window. These wishes last until");
  await openView(page, "Findings");
  await openView(page, "Fix");
  await addWish("CCBot");
  expect(await downloaded(page)).toMatch(/GPTBot.*CCBot/s);
  await page.reload();
  await button(page, "No AI training").waitFor();
});

test("the findings say what the audit could not fetch, and offer the permission", async () => {
  await open("findings", { "/": storeHomepage(anchor("http://legal.example/terms", "Terms of use")) }, store);
  const gaps = page.locator("section", { hasText: "What the audit did not fetch" });
  await gaps.getByText("legal.example").first().waitFor();
  await gaps.getByRole("button", { name: "Allow legal.example" }).waitFor();
});
