import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serveSite } from "../support/fake-web.ts";
import { html, NO_COPYING, ROBOT_BAN, robots, store, termsPage } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";
import { Extension } from "./support/extension.ts";
import { controlsOf } from "./support/terms-view.ts";

const SHOP = "http://kettle.example/";
const MISSED = "Our price list is meant for human eyes alone.";
const MEMBERS_BAN = "Members must not scrape the wholesale prices of this site.";
const MEMBERS_SECRET = "Your member discount is seventeen percent.";
const MARKUP = '<img src="x" onerror="document.title = 1">';

const filler = "<p>Orders leave the workshop on the next working day, and we confirm each one by e-mail.</p>".repeat(
  40,
);
const terms = (...clauses: string[]) => termsPage(`</p>${filler}<h2>Using this site</h2><p>${clauses.join("</p><p>")}`);
const splitBan = ROBOT_BAN.replace("any robot", "<b>any</b>\n <i>robot</i>");

let shop: Awaited<ReturnType<typeof serveSite>>;
let extension: Extension;
let page: Page;

const { button, clause, open, downloaded, choose, select } = controlsOf(() => page);

beforeAll(async () => {
  shop = await serveSite(
    store({
      "/terms": terms(splitBan, NO_COPYING, MISSED, MARKUP.replaceAll("<", "&lt;")),
      "/partners": termsPage("Partners must not use crawlers on this site."),
      "/members": html(`<main></main><iframe src="http://widgets.example/partners"></iframe>
      <iframe src="/guide" loading="lazy" style="margin-top: 20000px"></iframe><script>
        document.querySelector("main").attachShadow({ mode: "open" }).innerHTML = "<p>${MEMBERS_BAN}</p><p>${MEMBERS_SECRET}</p>";
      </script>`),
    }),
  );
  extension = await Extension.launch({ hosts: { "*.example": new URL(shop.origin).host } });
  page = await extension.audit(SHOP, "terms");
});

afterAll(async () => {
  await extension?.close();
  await shop?.close();
});

// One story: each step builds on those before it.
describe("an auditor shows what the terms said that day", () => {
  test("clauses stand in context, by kind, with the crawlers that each stops", async () => {
    await clause(ROBOT_BAN).getByText(NO_COPYING).waitFor();
    expect(await clause(ROBOT_BAN).innerText()).toMatch(/Bans robots[\s\S]*Stops or narrows: PurrScoutBot/);
    await button(/^No copying/).click();
    await expect.poll(() => page.locator(".clause mark").allInnerTexts()).toEqual([NO_COPYING]);
    await button(/^All/).click();
  });

  test("the saved copy shows a site's markup as text", async () => {
    await page.getByText(/^Read the copy saved on/).click();
    await page.locator(".copy-text").getByText(MARKUP).waitFor();
    expect(await page.locator("main img").count()).toBe(0);
    expect(await axeViolations(page)).toEqual([]);
  });

  test("a clause, and a sentence that gave none, each show their frame and rule", async () => {
    await clause(ROBOT_BAN).getByText("How this was read").click();
    await clause(ROBOT_BAN)
      .getByText(/^machine-barred → Bans robots/)
      .waitFor();
    const search = page.getByLabel("Explain a sentence");
    const found = page.locator(".copy-reader .explanations");
    await search.fill("HUMAN EYES");
    await found.getByText(/^Words that no lexicon has: .*eyes/).waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await search.fill("onerror");
    await found.getByText(MARKUP).waitFor();
    expect(await page.locator("main img").count()).toBe(0);
    await search.fill("workshop");
    await found.getByText("30 more sentences have these words.").waitFor();
    await search.clear();
    await clause(ROBOT_BAN).getByText("How this was read").click();
  });

  test("“Show in page” scrolls to the clause in the live page and highlights it", async () => {
    const [tab] = await Promise.all([
      extension.context.waitForEvent("page"),
      button("Show in page", clause(ROBOT_BAN)).click(),
    ]);
    await tab.waitForFunction(() => CSS.highlights.has("wouldread"));
    const shown = await tab.evaluate(() => {
      const ranges = [...CSS.highlights.get("wouldread")];
      const { top } = ranges[0].getBoundingClientRect();
      return {
        words: ranges.join("").replace(/\s+/g, " "),
        scrolled: scrollY > 0,
        inView: top > 0 && top < innerHeight,
      };
    });
    expect(shown).toEqual({ words: ROBOT_BAN, scrolled: true, inView: true });
    await tab.close();
  });

  test("clauses are confirmed and rejected from the keyboard, with a note", async () => {
    await button("Confirm", clause(ROBOT_BAN)).press("Enter");
    await button("Add a note", clause(ROBOT_BAN)).press("Enter");
    await page.locator("textarea:focus").pressSequentially("Checked with counsel");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await clause(ROBOT_BAN).locator(".review-note", { hasText: "Checked with counsel" }).waitFor();
    await button("Reject", clause(NO_COPYING)).press("Enter");
    await clause(NO_COPYING).getByText("Rejected").waitFor();
  });

  test("a missed clause is marked from a selection in the saved copy", async () => {
    await page
      .locator(".copy-text")
      .getByText(MISSED)
      .evaluate((element) => getSelection()?.selectAllChildren(element));
    await button("Mark the selection as a missed clause").click();
    await page.getByLabel("Bans price monitoring").check();
    expect(await axeViolations(page)).toEqual([]);
    await button("Save the clause").click();
    await clause(MISSED).getByText("Marked by a reviewer").waitFor();
  });

  test("“Check this page” reads what scripts wrote, and keeps it local", async () => {
    const tab = await extension.openTab(`${SHOP}members`);
    await select(tab, MEMBERS_SECRET);
    await page.bringToFront();
    await page.getByText("Reads kettle.example/members as you see it").waitFor();
    await button("Check this page").click();
    await clause(MEMBERS_BAN).getByText("Not in the terms that the audit read").waitFor();
    await page.getByText("PurrScoutBot runs no scripts and never logs in").waitFor();
    await page.getByText("The page has frames that wouldread may not read").waitFor();

    await page.evaluate(() => getSelection()?.removeAllRanges());
    await button("Mark a missed clause").click();
    expect(await page.getByLabel("The clause’s exact words").inputValue()).toBe(MEMBERS_SECRET);
    await page.getByLabel("Personal use only").check();
    await button("Save the clause").click();
    await clause(MEMBERS_SECRET).getByText("Local only").waitFor();
    await button("Confirm", clause(MEMBERS_BAN)).click();
    await tab.close();
  });

  test("another address and a dropped file are checked too", async () => {
    await page.getByLabel("Another terms address").fill("/partners");
    await button("Check this address").click();
    await clause("Partners must not use crawlers").waitFor();

    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["You must not use spiders to read any part of this site."], "old-terms.txt"));
      return transfer;
    });
    await page.getByRole("region", { name: "Where the terms are" }).dispatchEvent("drop", { dataTransfer });
    await clause("use spiders").waitFor();

    await choose("Choose a file", "scan.pdf", "%PDF-1.4 and nothing else");
    await page.getByText("The PDF file is damaged").waitFor();
    expect(await axeViolations(page)).toEqual([]);
  });

  let bundle: string;

  test("exports hold the reviews and the named terms, and nothing that came from the tab", async () => {
    await open("Data");
    bundle = await downloaded("Bundle");
    expect(JSON.parse(bundle).reviews.map(({ target, decision }) => [target.quote, decision])).toEqual([
      [ROBOT_BAN, "confirmed"],
      [NO_COPYING, "rejected"],
      [MISSED, "confirmed"],
    ]);
    const report = await downloaded("HTML report");
    expect(report).toContain("Checked with counsel");
    expect(report).toContain("Partners must not use crawlers");
    expect(bundle + report).not.toMatch(/member/i);
    expect(await downloaded("CSV")).toMatch(/\r\nhttp:\/\/kettle\.example\/,.*,blocked,/);
    expect(await axeViolations(page)).toEqual([]);
  });

  test("after the site changes, “Show in page” says that the words are gone", async () => {
    shop.site = store({
      ...robots("User-agent: *", "Allow: /", "User-agent: Applebot", "Disallow: /"),
      "/terms": terms(ROBOT_BAN, NO_COPYING.replace("republish", "distribute")),
    });
    await open("Terms");
    const [tab] = await Promise.all([
      extension.context.waitForEvent("page"),
      button("Show in page", clause(NO_COPYING)).click(),
    ]);
    await page.getByText("The live page does not have these words now").waitFor();
    await tab.close();
  });

  test("decisions carry over to the next audit only where the clause is unchanged", async () => {
    await button("Audit again").click();
    await clause("copy or distribute").waitFor();
    await clause(ROBOT_BAN).getByText("Checked with counsel").waitFor();
    expect(await clause("copy or distribute").innerText()).not.toContain("Rejected");
    await clause(MEMBERS_SECRET).waitFor();
    expect(await clause(MISSED).count()).toBe(0);
  });

  test("a finding is confirmed, and the decision withdrawn", async () => {
    await open("Findings");
    const finding = page.getByRole("article").first();
    await button("Confirm", finding).click();
    await finding.getByText("Confirmed").waitFor();
    await button("Withdraw", finding).click();
    await finding.getByText("Confirmed").waitFor({ state: "detached" });
  });

  test("the history shows what changed, and what the terms said before", async () => {
    await open("History");
    await page.getByRole("link", { name: "kettle.example" }).waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole("link", { name: "kettle.example" }).click();
    for (const index of [0, 1]) await page.getByRole("checkbox").nth(index).check();
    expect(await axeViolations(page)).toEqual([]);
    await button("Compare").click();
    const section = (name: string) => page.getByRole("region", { name }).innerText();
    expect(await section("Verdicts")).toMatch(/Applebot\s+Reads the site\s+→\s+Blocked/);
    expect(await section("robots.txt")).toMatch(/Line 4 added\s+Disallow: \//);
    expect(await section("Clauses")).toMatch(/Reworded[\s\S]*republish[\s\S]*distribute/);
    expect(await axeViolations(page)).toEqual([]);

    await page.locator(".compared a").first().click();
    await clause(NO_COPYING).getByText("Rejected").waitFor();
    await clause(MISSED).waitFor();
  });

  let backup: string;

  test("everything is backed up, and deleted after a question", async () => {
    await open("Data");
    backup = await downloaded("Back up everything");
    await button("Delete everything").click();
    expect(await page.getByRole("dialog").innerText()).toMatch(/wishes.*sync settings go too, and no backup holds/);
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await page.getByText("This browser holds 3 audits and 5 reviews.").waitFor();
    await button("Delete everything").click();
    await button("Delete everything", page.getByRole("dialog")).click();
    await page.getByText("Everything was deleted.").waitFor();
    await page.getByText("This browser holds 0 audits and 0 reviews.").waitFor();
    expect(await page.evaluate(async () => (await chrome.permissions.getAll()).origins)).toEqual([]);
  });

  test("a bundle is imported only where its replay agrees", async () => {
    const edited = JSON.parse(bundle);
    edited.report.crawlers.PurrScoutBot.verdict = "reads";
    await choose("Choose a bundle", "edited.json", JSON.stringify(edited));
    await page.getByRole("alert").getByText("PurrScoutBot.verdict").waitFor();
    await page.getByText("This browser holds 0 audits").waitFor();

    await choose("Choose a bundle", "kettle.json", bundle);
    await page.getByText("A replay of its evidence gave the same report.").waitFor();
    await page.getByText("This browser holds 1 audit and 3 reviews.").waitFor();
  });

  test("a cut backup changes nothing, and a whole one brings everything back", async () => {
    await button("Delete everything").click();
    await button("Delete everything", page.getByRole("dialog")).click();
    await page.getByText("This browser holds 0 audits").waitFor();
    await choose("Restore a backup", "cut.jsonl", backup.slice(0, backup.trimEnd().lastIndexOf("\n")));
    await page.getByText("Part of the backup is missing").waitFor();

    await choose("Restore a backup", "backup.jsonl", backup);
    await page.getByText("It added 3 audits and 5 reviews.").waitFor();
    await open("Terms");
    await clause(ROBOT_BAN).getByText("Checked with counsel").waitFor();
    await page.getByText("old-terms.txt").first().waitFor();
  });

  test("a change that our own upgrade caused is labelled so", async () => {
    const older = { ...JSON.parse(bundle), engine: "0.0.1", reviews: [] };
    older.report.auditedAt = "2020-01-01T00:00:00.000Z";
    older.report.terms.clauses = older.report.terms.clauses.filter(({ quote }) => quote !== NO_COPYING);
    await open("Data");
    await choose("Choose a bundle", "older.json", JSON.stringify(older));
    await page.getByText("Another build of wouldread (version 0.0.1) made it").waitFor();
    await page.getByRole("listitem").filter({ hasText: NO_COPYING }).waitFor();
    await open("History");
    await page.getByRole("link", { name: "kettle.example" }).click();
    await page.getByRole("link", { name: "What changed" }).last().click();
    expect(await page.getByRole("region", { name: "Clauses" }).innerText()).toMatch(
      /New\s+No copying\s+Caused by a wouldread upgrade/,
    );
  });

  test("the side panel checks the tab beside it, and stays on the audit while it shows a clause", async () => {
    await extension.grant(SHOP);
    const tab = await extension.openTab(`${SHOP}partners`);
    await button("Open the workspace", await extension.openPopup(tab)).click();
    page = await extension.attach("sidepanel.html");
    await button("Audit again").waitFor();
    await tab.goto(`${SHOP}meta.json`);
    await open("Terms");
    await page.getByText("Reads kettle.example/meta.json as you see it").waitFor();
    await button("Show in page", clause(ROBOT_BAN)).click();
    await page.getByText("Reads kettle.example/terms as you see it").waitFor();
    await page.getByRole("link", { name: "Follow the current tab" }).waitFor();
    await button("Check this page").click();
    await page.locator(".terms-check[open]").getByText("Stops or narrows: PurrScoutBot").waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  });
});
