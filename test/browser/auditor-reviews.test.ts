import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { serveSite } from "../support/fake-web.ts";
import { ROBOT_BAN, store, termsPage } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";
import { Extension } from "./support/extension.ts";
import { controlsOf } from "./support/terms-view.ts";

const SHOP = "http://kettle.example/";
const MISSED = "Our Straße price list is meant for human eyes alone.";
const HIDING = [
  "display: none",
  "visibility: hidden",
  "opacity: 0",
  "height: 0; overflow: hidden",
  "position: absolute; left: -9999px",
  "position: absolute; width: 1px; height: 1px; overflow: hidden",
];
const hidden = HIDING.map((style) => `<div style="${style}"><p>${ROBOT_BAN}</p></div>`).join("");
const terms = (ban: string) =>
  store({ "/terms": termsPage(`</p>${hidden}${ban}<p style="text-transform: uppercase">${MISSED}`) });

let shop: Awaited<ReturnType<typeof serveSite>>;
let extension: Extension;
let page: Page;
let tab: Page;

const { button, clause, open, downloaded, choose, select } = controlsOf(() => page);
const ban = () => clause(ROBOT_BAN).first();
const noteOf = (card) => card.locator("li .review-note");

async function mark(kind: string) {
  await select(tab, MISSED);
  await page.bringToFront();
  await button("Mark a missed clause").click();
  await page.getByLabel(kind).check();
  await button("Save the clause").click();
  await clause(MISSED).getByText(kind).waitFor();
}

beforeAll(async () => {
  shop = await serveSite(terms(`<p id="seen">${ROBOT_BAN}</p>`));
  extension = await Extension.launch({ hosts: { "*.example": new URL(shop.origin).host } });
  page = await extension.audit(SHOP, "terms");
});

afterAll(async () => {
  await extension?.close();
  await shop?.close();
});

// One story: each step builds on those before it.
test("“Show in page” passes over hidden copies, and says so where there is no other", async () => {
  [tab] = await Promise.all([extension.context.waitForEvent("page"), button("Show in page", ban()).click()]);
  await tab.waitForFunction(
    () => [...(CSS.highlights.get("wouldread") ?? [])][0]?.startContainer.parentElement.id === "seen",
  );

  shop.site = terms("");
  await tab.reload();
  await button("Show in page", ban()).click();
  await page.getByText("The live page has these words but hides them").waitFor();
});

test("words that a style sheet draws in capitals are marked as the terms write them", async () => {
  await mark("Bans price monitoring");
  expect(await tab.evaluate(() => getSelection().toString().trim())).toBe(MISSED.toUpperCase());
  await clause(MISSED).getByText("Marked by a reviewer").waitFor();
  expect(await clause(MISSED).locator("mark").innerText()).toBe(MISSED);
});

test("half a note outlasts another view and a reload, until it is saved or cancelled", async () => {
  await button("Add a note", clause(MISSED)).click();
  await page.locator("textarea:focus").pressSequentially("Ask counsel");
  await open("Data");
  expect(await downloaded("Bundle")).not.toContain("Ask counsel");
  await page.reload();
  await open("Terms");
  expect(await clause(MISSED).getByLabel("Note").inputValue()).toBe("Ask counsel");
  await button("Save the note").click();
  await noteOf(clause(MISSED)).waitFor();

  await button("Edit the note").click();
  await page.locator("textarea:focus").pressSequentially("No: ");
  await button("Cancel").click();
  await button("Edit the note").click();
  expect(await clause(MISSED).getByLabel("Note").inputValue()).toBe("Ask counsel");
  await button("Cancel").click();
});

test("a note stays when its words are marked again, and a withdrawn mark is undone", async () => {
  await mark("Bans robots");
  expect(await noteOf(clause(MISSED)).innerText()).toBe("Ask counsel");
  await button("Withdraw", clause(MISSED)).click();
  await clause(MISSED).waitFor({ state: "detached" });
  await page.getByText("Saved under").waitFor({ state: "detached" });
  await page.locator("button:focus", { hasText: "Undo" }).press("Enter");
  expect(await noteOf(clause(MISSED)).innerText()).toBe("Ask counsel");
  await button("Undo").waitFor({ state: "detached" });
});

test("the note of a withdrawn decision comes back with the next one", async () => {
  await button("Confirm", ban()).click();
  await button("Add a note", ban()).click();
  await ban().getByLabel("Note").fill("Clear enough");
  await button("Save the note").click();
  await button("Withdraw", ban()).click();
  await ban().getByText("Your note is kept").waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await page.reload();
  await button("Reject", ban()).click();
  expect(await noteOf(ban()).innerText()).toBe("Clear enough");
});

const files = { unsigned: "", signed: "", backup: "" };

test("a name is given once, and signs every export", async () => {
  await open("Data");
  files.unsigned = await downloaded("Bundle");
  await page.getByRole("textbox", { name: "Your name on reviews" }).fill("Legal desk");
  await button("Save the name").click();
  await page.getByText("sign your reviews as Legal desk").waitFor();
  files.signed = await downloaded("Bundle");
  expect(JSON.parse(files.signed).reviews.map(({ reviewer }) => reviewer)).toEqual(["Legal desk", "Legal desk"]);
  expect(await downloaded("HTML report")).toMatch(new RegExp(`${MISSED}.*Legal desk.*Ask counsel`, "s"));
});

test("a file in the wrong place is named, and only the last thing done has a message", async () => {
  const messages = () => page.locator(".data-view .notice").allInnerTexts();
  const says = (words: string) => expect.poll(messages).toEqual([expect.stringContaining(words)]);
  files.backup = await downloaded("Back up everything");
  await choose("Choose a bundle", "backup.json", files.backup);
  await says("This file is a backup");
  await choose("Restore a backup", "bundle.jsonl", files.signed);
  await says("This file is one audit’s bundle");
  for (const restores of [true, false]) {
    await button("Delete everything").click();
    await button("Delete everything", page.getByRole("dialog")).click();
    await says("Everything was deleted.");
    if (!restores) continue;
    await choose("Restore a backup", "backup.jsonl", files.backup);
    await says("The backup was restored.");
  }
  expect(await page.getByRole("textbox", { name: "Your name on reviews" }).inputValue()).toBe("");
});

test.each([
  ["unsigned", "No name given"],
  ["signed", "Legal desk"],
])("a colleague who imports the %s bundle sees “%s”", async (file, name) => {
  await open("Data");
  await choose("Choose a bundle", "kettle.json", files[file]);
  await page.getByRole("link", { name: "Open the audit" }).click();
  await open("Terms");
  await clause(MISSED).getByText(name).waitFor();
});
