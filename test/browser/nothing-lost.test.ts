import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { DEMO_LOG } from "../demo/access-log.ts";
import { demoStore } from "../demo/store.ts";
import { store } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";
import { append, button, chooseFile, downloaded, editor, matrixRow } from "./support/editor.ts";
import { serve, sharedLaunch } from "./support/fixtures.ts";

const LIVE = "User-agent: *\nDisallow: /cart\n";
const SAVED = "Draft saved in this browser.";
const IMPORT = "Import text, CSV or a sitemap";

const launch = sharedLaunch();
const shows = (page: Page, text: string) => page.getByText(text).first().waitFor();
const versions = (page: Page) => page.getByLabel("Version in the editor").locator("option");

async function open(view: string, pages = store({ "/robots.txt": LIVE })) {
  const [site, extension] = await Promise.all([serve(pages), launch()]);
  const page = await extension.audit(`${site.origin}/`, view);
  await button(page, "Audit again").first().waitFor();
  return { site, page, anotherTab: () => extension.openTab(page.url()) };
}

async function goTo(page: Page, view: string) {
  await page.evaluate((view) => {
    location.hash = location.hash.replace(/^#\/\w*/, `#/${view}`);
  }, view);
  await page.locator(`nav a[aria-current][href^="#/${view}"]`).waitFor({ state: "attached" });
}

async function leaveAndReturn(page: Page, view: string) {
  await goTo(page, "findings");
  await goTo(page, view);
}

/** Two tabs on one saved draft. */
async function twoTabs() {
  const { page: first, anotherTab } = await open("robots");
  await append(first, "Disallow: /both\n");
  await shows(first, SAVED);
  const second = await anotherTab();
  await shows(second, "/both");
  return [first, second] as const;
}

/** Types in a tab whose pause before saving lasts until the returned function is called. */
async function typeWithoutPause(page: Page, text: string) {
  await page.evaluate(() => {
    const real = setTimeout;
    const held = [];
    window.setTimeout = (run, ms) => (ms === 150 ? -held.push(run) : real(run, ms));
    window.endPause = () => {
      window.setTimeout = real;
      held.at(-1)();
    };
  });
  await append(page, text);
  await shows(page, "Saving…");
  return () => page.evaluate(() => window.endPause());
}

describe("a draft", () => {
  test("gets the edits of two tabs that take turns, from its first letter", async () => {
    const { page: first, anotherTab } = await open("robots");
    const second = await anotherTab();
    await editor(second).waitFor();
    for (const [turn, path] of ["/one", "/two", "/three"].entries()) {
      await append(turn % 2 ? second : first, `Disallow: ${path}\n`);
      await editor(turn % 2 ? first : second)
        .getByText(path)
        .waitFor();
    }
    await second.reload();
    expect(await downloaded(second)).toBe(`${LIVE}Disallow: /one\nDisallow: /two\nDisallow: /three\n`);
    expect(await versions(second).count()).toBe(2);
  });

  test("becomes two where both tabs edit at once, and says so", async () => {
    const [first, second] = await twoTabs();
    const pause = await typeWithoutPause(second, "Disallow: /second\n");
    await append(first, "Disallow: /first\n");
    await shows(first, SAVED);
    await pause();
    await shows(second, "Both are kept");
    await append(second, "Disallow: /more\n");
    await shows(second, SAVED);

    await expect.poll(() => versions(first).count()).toBe(3);
    expect(await downloaded(first)).toBe(`${LIVE}Disallow: /both\nDisallow: /first\n`);
    await first.reload();
    expect(await downloaded(first)).toBe(`${LIVE}Disallow: /both\nDisallow: /second\nDisallow: /more\n`);
    expect(await versions(first).nth(1).textContent()).toContain("Draft (second version)");
    expect(await versions(first).count()).toBe(3);
  });

  test("outlives a deletion while it is typed in", async () => {
    const [first, second] = await twoTabs();
    const pause = await typeWithoutPause(second, "Disallow: /second\n");
    await button(first, "Reset").click();
    await shows(first, "Type to start a draft.");
    await pause();
    await shows(second, "It is saved again, with your edit.");
    await editor(first).getByText("/second").waitFor();
  });

  test("that is deleted can be brought back in either tab, also after a reload", async () => {
    const [first, second] = await twoTabs();
    await button(first, "Reset").click();
    await shows(second, "This draft was deleted in another tab.");
    expect(await downloaded(second)).toBe(LIVE);
    await first.reload();
    await shows(first, "Reset deleted a draft.");
    expect(await axeViolations(first)).toEqual([]);
    await button(first, "Bring it back").click();
    await editor(first).getByText("/both").waitFor();
    await editor(second).press("Control+z");
    await editor(second).getByText("/both").waitFor();
  });

  test("keeps an edit that a change of view, a reload or a closed tab cuts off", async () => {
    const { page, anotherTab } = await open("robots");
    await typeWithoutPause(page, "Disallow: /view\n");
    await leaveAndReturn(page, "robots");
    await shows(page, "/view");
    await typeWithoutPause(page, "Disallow: /reload\n");
    await page.reload();
    await shows(page, "/reload");
    await typeWithoutPause(page, "Disallow: /close\n");
    await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
    const next = await anotherTab();
    await shows(next, "/close");
    expect(await downloaded(next)).toBe(`${LIVE}Disallow: /view\nDisallow: /reload\nDisallow: /close\n`);
    expect(await versions(next).count()).toBe(2);
  });
});

describe("the matrix", () => {
  test("keeps 5,000 addresses through other sources, lists and a reload, until they are removed", async () => {
    const { page } = await open("robots");
    await button(page, "Your own list").click();
    await chooseFile(page, IMPORT, "all.txt", Array.from({ length: 5000 }, (_, id) => `/żółw/${id}`).join("\n"));
    await matrixRow(page, "/żółw/0");
    await button(page, "Planned requests").click();
    await matrixRow(page, "/");
    await page.reload();
    await matrixRow(page, "/");
    await button(page, "Your own list").click();
    await shows(page, "5,000 of 5,000 addresses");

    await page.getByLabel("Paste addresses or paths").fill("/pasted");
    await button(page, "Use this list").click();
    await matrixRow(page, "/pasted");
    await button(page, "Show").click();
    await shows(page, "5,000 of 5,000 addresses");
    await page.getByLabel("Filter addresses").fill("żółw/4999");
    expect(await downloaded(page, "Export CSV")).toContain("/%C5%BC%C3%B3%C5%82w/4999,");
    await page.getByLabel("Filter addresses").fill("");
    expect(await axeViolations(page)).toEqual([]);

    const remove = page.getByRole("listitem").filter({ hasText: "all.txt" }).getByRole("button", { name: "Remove" });
    await remove.click();
    await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
    await shows(page, "In the table: all.txt");
    await remove.click();
    await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
    await matrixRow(page, "/pasted");
    expect(await page.getByText("all.txt").count()).toBe(0);
  });

  test("takes a list from one tab and a column from each", async () => {
    const { page: first, anotherTab } = await open("robots");
    const second = await anotherTab();
    await matrixRow(second, "/");
    await button(first, "Your own list").click();
    await chooseFile(first, IMPORT, "list.txt", "/listed");
    for (const [page, token] of [
      [second, "GPTBot"],
      [first, "CCBot"],
    ] as const) {
      await page.getByLabel("Another crawler’s name").fill(token);
      await page.keyboard.press("Enter");
    }
    for (const page of [first, second]) await expect.poll(() => matrixRow(page, "/listed")).toHaveLength(6);
  });
});

describe("what is typed or loaded", () => {
  const FIELDS = {
    robots: ["Another crawler’s name", "Filter addresses"],
    terms: ["Another terms address"],
    logs: ["Host, if the log has several"],
    queue: ["Paste the sites"],
    sync: ["Server address"],
    data: ["Your name"],
  };

  test("stays through a change of view and a reload, in every view", async () => {
    const { page } = await open("robots");
    for (const [view, labels] of Object.entries(FIELDS)) {
      const fields = labels.map((label) => page.locator("input, textarea").and(page.getByLabel(label)));
      await goTo(page, view);
      for (const field of fields) await field.fill(`${view}.example`);
      for (const leave of [() => leaveAndReturn(page, view), () => page.reload()]) {
        await leave();
        await button(page, "Audit again").first().waitFor();
        for (const field of fields) await expect.poll(() => field.inputValue()).toBe(`${view}.example`);
      }
    }
  });

  test("stays with its own site", async () => {
    const { page } = await open("robots");
    const other = await open("robots");
    await page.getByLabel("Filter addresses").fill("mine");
    await page.goto(other.page.url());
    await page.getByRole("heading", { name: other.site.host }).last().waitFor();
    await expect.poll(() => page.getByLabel("Filter addresses").inputValue()).toBe("");
  });

  test("is never stored where it is a token", async () => {
    const { page } = await open("sync");
    await page.getByLabel("Token").fill("secret-token");
    await leaveAndReturn(page, "sync");
    expect(await page.getByLabel("Token").inputValue()).toBe("secret-token");
    expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain("secret");
  });

  test("includes the queue's files, and a missed clause half marked", async () => {
    const { page } = await open("queue");
    await page.locator("input[type=file]").setInputFiles({
      name: "clients.csv",
      mimeType: "text/csv",
      buffer: Buffer.from("name,url\nKettle,kettle.example\nFern,fern.example"),
    });
    await shows(page, "clients.csv");
    await goTo(page, "terms");
    await button(page, "Mark a missed clause").click();
    await page.locator("textarea").fill("No robots here");
    await page.locator(".clause-kinds input").first().check();
    await page.reload();
    await button(page, "Mark a missed clause").click();
    expect(await page.locator("textarea").inputValue()).toBe("No robots here");
    expect(await page.locator(".clause-kinds input").first().isChecked()).toBe(true);
    await goTo(page, "queue");
    await button(page, "Audit 2 sites").waitFor();
  });

  test("includes a note that two tabs take turns in", async () => {
    const { page: first, anotherTab } = await open("terms", demoStore);
    const note = (page: Page) => page.getByRole("textbox", { name: "Note" });
    await button(first, "Confirm").first().click();
    await button(first, "Add a note").click();
    await note(first).fill("One.");
    const second = await anotherTab();
    await note(second).fill(`${await note(second).inputValue()} Two.`);
    await expect.poll(() => note(first).inputValue()).toBe("One. Two.");
  });

  test("includes a log's result, which the browser asks about before a reload", async () => {
    const { page } = await open("logs", demoStore);
    const log = { name: "access.log", mimeType: "text/plain", buffer: Buffer.from(DEMO_LOG) };
    await page.getByRole("region", { name: "Access log" }).locator("input").setInputFiles(log);
    await page.getByRole("heading", { name: "What the log shows" }).click();
    await leaveAndReturn(page, "logs");
    await page.getByRole("rowheader", { name: "AppWatchBot" }).waitFor();

    const asked = [];
    page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.dismiss());
    await page.evaluate(() => void setTimeout(() => location.reload()));
    await expect.poll(() => asked).toEqual(["beforeunload"]);
    await button(page, "Close the log").click();
    await page.reload();
    expect(asked).toHaveLength(1);
  });
});
