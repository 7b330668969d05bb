import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { pdfPage } from "../support/pdf.ts";
import { ROBOT_BAN, redirect, robots, sitemapOf, store } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";
import { append, button, chooseFile, downloaded, editor, matrixRow, verdicts } from "./support/editor.ts";
import { Extension } from "./support/extension.ts";
import { held, openView, serve } from "./support/fixtures.ts";
import { checkLongList, longFile } from "./support/long-list.ts";

const LIVE = "\uFEFF# Kettle Lane\r\nUser-agent: *\r\nDisallow: /cart\r\n";
const MARKUP = "<img/src=x/onerror=document.title=1>";

let extension: Extension;
let page: Page;

/** Each test has a site of its own, on its own port, so none sees another's drafts. */
async function openEditor(changes = {}) {
  const site = await serve(store({ "/robots.txt": LIVE, ...changes }));
  page = await extension.audit(site.origin, "robots");
  await editor(page).waitFor();
  return site;
}

async function pasteList(text: string) {
  await button(page, "Your own list").click();
  await page.getByLabel("Paste addresses or paths").fill(text);
  await button(page, "Use this list").click();
}

const shows = (text: string | RegExp) => page.getByText(text).first().waitFor();
const cursorLine = () => page.locator(".cm-activeLine").textContent();

beforeAll(async () => {
  extension = await Extension.launch();
});
afterEach(() => page.close());
afterAll(() => extension.close());

describe("a developer asks whether a change is safe", () => {
  test("the verdicts and the matrix follow the draft, and the site hears nothing of it", async () => {
    const site = await openEditor();
    await verdicts(page, "PurrScoutBot", "reads", "reads");
    await shows("0 cells differ from live");
    const requests = site.requests.length;

    await append(page, "User-agent: DealavoBot\nDisallow: /products.json\n");
    await verdicts(page, "PurrScoutBot", "reads", "blocked");
    await verdicts(page, "Applebot", "reads", "reads");
    await shows("1 cell differs from live");
    expect(await matrixRow(page, "/products.json")).toEqual(["Allowed", "Now blocked line 5", "Allowed", "Allowed"]);
    await page.getByLabel("Only rows that differ from live").check();
    await shows(/^1 of \d+ addresses/);

    await page.getByRole("grid").getByRole("button", { name: "line 5" }).click();
    expect(await cursorLine()).toBe("Disallow: /products.json");
    await shows("Taken over from the rules for DealavoBot.");
    expect(await axeViolations(page)).toEqual([]);
    await page.setViewportSize({ width: 360, height: 800 });
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    expect(site.requests.length).toBe(requests);
  });

  test("a draft is judged with the terms in a PDF too", async () => {
    await openEditor({ "/terms": pdfPage("These terms apply to this site and to all of your orders.", ROBOT_BAN) });
    await verdicts(page, "PurrScoutBot", "blocked", "blocked");
  });

  test("slips are marked in the margin and fixed by keyboard, and an unknown directive is only a note", async () => {
    await openEditor();
    await append(page, "Disalow: /admin\nNoindex: /old\n\nUser-agent: AppWatchBot\nDisallow: /tmp\n");
    await shows("Remarks (3)");
    for (const severity of ["error", "info", "warning"]) await page.locator(`.cm-lint-marker-${severity}`).waitFor();
    expect(await page.locator('[data-rule="robots/unknown-directive"] .tag').textContent()).toBe("Note");

    await button(page, "Fix line 4").press("Enter");
    await shows("Remarks (2)");
    expect(await cursorLine()).toBe("Disallow: /admin");
    await button(page, "Fix line 7").press("Enter");
    await shows("Remarks (1)");
    const file = await downloaded(page);
    expect(file.startsWith(`${LIVE}Disallow: /admin\r\n`)).toBe(true);
    expect(file.split("AppWatchBot")[1]).toContain("Disallow: /cart\r\n");
    expect(file).not.toMatch(/[^\r]\n/);
  });

  test("drafts outlive the page, an opened file is a draft of its own, and Reset can be undone", async () => {
    await openEditor();
    expect(await downloaded(page)).toBe(LIVE);
    await append(page, "Disallow: /first");
    await openView(page, "Findings");
    await openView(page, "robots.txt");
    await shows("Draft saved in this browser.");
    await chooseFile(page, "Open a file", "staging.txt", "User-agent: *\nDisallow: /\n");
    await verdicts(page, "Applebot", "reads", "blocked");

    await page.reload();
    await editor(page).waitFor();
    expect(await downloaded(page)).toBe("User-agent: *\nDisallow: /\n");
    await page.getByLabel("Version in the editor").selectOption({ index: 2 });
    await shows("/first");
    await button(page, "Reset").click();
    await shows("Type to start a draft.");
    expect(await downloaded(page)).toBe(LIVE);
    await editor(page).press("Control+z");
    await shows("Draft saved in this browser.");
    expect(await downloaded(page)).toBe(`${LIVE}Disallow: /first`);
  });

  test("a draft says so when the live file has changed under it", async () => {
    const site = await openEditor();
    await append(page, "Disallow: /mine\n");
    await shows("Draft saved in this browser.");
    expect(await page.getByText("The live file has changed").count()).toBe(0);
    site.site["/robots.txt"] = `${LIVE}Disallow: /theirs\r\n`;
    await button(page, "Audit again").click();
    await shows("The live file has changed since this draft was started.");
    await shows("/mine");
  });

  test("a verdict that the saved evidence cannot give is unknown until the pages are fetched", async () => {
    await openEditor(robots("User-agent: *", "Disallow: /products.json"));
    await append(page, "Allow: /products.json\n");
    await verdicts(page, "PurrScoutBot", "blocked", "unknown");
    await button(page, "Fetch them").click();
    await verdicts(page, "PurrScoutBot", "blocked", "reads");
  });

  test("an unreachable live file is compared with nothing", async () => {
    await openEditor({ "/robots.txt": { status: 500 } });
    await shows("The live rules are unknown");
    await verdicts(page, "PurrScoutBot", "deferred", "deferred");
    expect(await page.locator("main").innerText()).not.toMatch(/Allowed|Changes|nothing wrong/);
    await append(page, "User-agent: *\nDisallow: /cart\n");
    expect(await matrixRow(page, "/")).toHaveLength(4);
    expect(await page.getByText("differ from live").count()).toBe(0);
  });

  test("a site that redirects to another origin is pointed out, and audited on a click", async () => {
    const other = await serve(store());
    await openEditor({ "/": redirect(`${other.origin}/`) });
    await page.getByRole("link", { name: `Audit ${other.origin}` }).click();
    await page.getByRole("heading", { name: `${other.host}/robots.txt` }).waitFor();
  });

  test("a private window keeps its draft only while the page lasts", async () => {
    await openEditor();
    await page.addInitScript(() => {
      chrome.windows.getCurrent = async () => ({ incognito: true });
    });
    await page.reload();
    await append(page, "Disallow: /secret");
    await shows("Nothing is saved in a private window.");
    await pasteList("/secret-list");
    await matrixRow(page, "/secret-list");
    await openView(page, "Findings");
    await openView(page, "robots.txt");
    await shows("/secret");
    await page.reload();
    await matrixRow(page, "/");
    expect(await page.getByText("/secret").count()).toBe(0);
  });
});

describe("the matrix", () => {
  test("takes a pasted list and any token, keeps markup as text, and exports what it shows", async () => {
    await openEditor();
    await append(page, `User-agent: GPTBot\nDisallow: /blog # ${MARKUP}\n`);
    await pasteList(`/blog/tea\n/cart\n/${MARKUP}\nhttps://elsewhere.example/cart\nnot an address`);
    await page.getByLabel("Another crawler’s name").fill("gptbot/1.2");
    await page.keyboard.press("Enter");
    await shows("2 cells differ from live");
    await shows("1 entry left out of the list");
    await shows("It does not bind 1 address elsewhere.");
    expect((await matrixRow(page, "/cart")).slice(3)).toEqual(["Blocked line 3", "Now allowed"]);

    for (let step = 0; step < 4; step++) await page.getByRole("grid").press("ArrowRight");
    await page.locator(".matrix-detail").getByText(MARKUP).waitFor();
    expect(await page.locator("main img[src=x]").count()).toBe(0);
    await page.keyboard.press("Enter");
    expect(await cursorLine()).toContain("Disallow: /blog");

    await page.getByLabel("Filter addresses").fill("BLOG");
    const [header, ...rows] = (await downloaded(page, "Export CSV")).trim().split("\r\n");
    expect(header).toMatch(/gptbot,gptbot line,gptbot live$/);
    expect(rows).toEqual([expect.stringMatching(/\/blog\/tea,yes,allowed,,allowed,.*,disallowed,5,allowed$/)]);

    await page.reload();
    expect(await matrixRow(page, "/blog/tea")).toHaveLength(5);
  });

  test("keeps a token that is added while a list is still being read", async () => {
    const site = await openEditor();
    const sitemap = held(String(sitemapOf(`${site.origin}/late`).body));
    site.site["/sitemap.xml"] = sitemap.answer;
    await button(page, "Sitemap").click();
    await button(page, "Fetch the sitemap").click();
    await page.getByLabel("Another crawler’s name").fill("GPTBot");
    await page.keyboard.press("Enter");
    await page.getByRole("columnheader", { name: "GPTBot" }).waitFor();
    sitemap.release();
    expect(await matrixRow(page, "/late")).toHaveLength(5);
  });

  test("follows a sitemap index, and keeps its list when the next one is bad", async () => {
    const site = await openEditor();
    const index = ["pages.xml.gz", "gone.xml"].map((name) => `<sitemap><loc>${site.origin}/${name}</loc></sitemap>`);
    site.site["/sitemap.xml"] = `<sitemapindex>${index.join("")}</sitemapindex>`;
    site.site["/pages.xml.gz"] = { body: gzipSync(String(sitemapOf(`${site.origin}/cart/1`).body)) };
    await button(page, "Sitemap").click();
    await button(page, "Fetch the sitemap").click();
    await shows("1 entry left out of the list");
    expect(await matrixRow(page, "/cart/1")).toEqual(Array(4).fill("Blocked line 3"));

    await button(page, "Your own list").click();
    await chooseFile(page, "Import text, CSV or a sitemap", "list.txt", "/a\n".repeat(100_001));
    await page.getByRole("alert").getByText("The list is too long").waitFor();
    expect(await matrixRow(page, "/cart/1")).toHaveLength(4);
  });

  // test/bench/long-list.ts does this with 100,000.
  test("reaches the last of 1,000 addresses under a 500 KiB file, and draws only a few", async () => {
    await openEditor({ "/robots.txt": longFile(1000) });
    await checkLongList(page, 1000);
  });
});
