import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { DEMO_LOG, DEMO_RANGES, DEMO_WEEK, logLine, START } from "../demo/access-log.ts";
import { demoStore } from "../demo/store.ts";
import { serveSite } from "../support/fake-web.ts";
import { axeViolations } from "./support/axe.ts";
import { downloaded } from "./support/editor.ts";
import { Extension } from "./support/extension.ts";
import { openView } from "./support/fixtures.ts";

declare const chrome: { storage: Record<"local" | "session", { get(): Promise<object> }> };

const MARKUP = '<img src="x" onerror="document.title = 1">';

let shop: Awaited<ReturnType<typeof serveSite>>;
let extension: Extension;
let page: Page;

const region = (name: string) => page.getByRole("region", { name, exact: true });
const textOf = async (name: string) => (await region(name).innerText()).replace(/\s+/g, " ");

const button = (name: string) => page.getByRole("button", { name, exact: true });
const headline = () => textOf("What the log shows");
const expectHeadline = (text: string | RegExp) => expect.poll(headline).toMatch(text);
const crawlers = () => page.getByRole("table", { name: "Crawlers that came" });

async function detailsOf(name: string) {
  if ((await button(name).getAttribute("aria-expanded")) === "false") await button(name).press("Enter");
  return textOf(name);
}

async function choose(place: ReturnType<Page["locator"]>, name: string, content: string | Buffer) {
  const opener = place.getByRole("button", { name: /^(Choose|Add)/ });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opener.press("Enter")]);
  await chooser.setFiles({ name, mimeType: "", buffer: Buffer.from(content) });
}

/** Drops files, each of which holds its text that many times. True where the browser would not open them. */
function dropOn(place: ReturnType<Page["locator"]>, files: Record<string, string>, times = 1) {
  return place.evaluate(
    (target, { files, times }) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(files))
        dataTransfer.items.add(new File(Array(times).fill(new Blob([text])), name));
      const init = { dataTransfer, bubbles: true, cancelable: true };
      return ["dragover", "drop"].every((type) => !target.dispatchEvent(new DragEvent(type, init)));
    },
    { files, times },
  );
}

/** Drops a log in place of the one that is open. */
async function drop(text: string, times = 1) {
  if (await button("Close the log").count()) await button("Close the log").click();
  await dropOn(region("Access log"), { "dropped.log": text }, times);
}

/** All that the extension keeps, as text. */
function stored() {
  return page.evaluate(async () => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("wouldread"));
    const tables = [...database.objectStoreNames].map((name) =>
      result(database.transaction(name).objectStore(name).getAll()),
    );
    const areas = [chrome.storage.local.get(), chrome.storage.session.get(), localStorage, sessionStorage];
    return JSON.stringify(await Promise.all([...tables, ...areas]));
  });
}

beforeAll(async () => {
  shop = await serveSite(demoStore);
  extension = await Extension.launch();
  page = await extension.audit(`${shop.origin}/`, "logs");
  await page.getByText("as the audit found it").waitFor();
});

afterAll(() => Promise.all([extension?.close(), shop?.close()]));

describe("an owner who checks their access log", () => {
  test("sees each crawler's jobs and breaches in a gzipped log, which is neither sent nor stored", async () => {
    await page.getByText("The log never leaves this browser and is not stored.").waitFor();
    expect(await axeViolations(page)).toEqual([]);
    const before = await stored();
    const sent: string[] = [];
    extension.context.on("request", (request) => sent.push(request.url()));

    await choose(region("Access log"), "access.log.gz", gzipSync(`${DEMO_LOG}${MARKUP}\n`));
    const appWatch = await detailsOf("AppWatchBot");
    expect(appWatch).toMatch(/cannot be told from an impostor.*Asked for a disallowed path.*Log line 3 /);
    expect(appWatch).toContain("robots.txt line 5 refuses it: Disallow: /pages/pricing");
    expect(await detailsOf("PurrScoutBot")).toMatch(/Statuses 200: 3 .*Terms 1 \/pages\/terms-of-service/);
    expect(await textOf("2 unreadable lines")).toContain(MARKUP);

    expect(sent.filter((url) => !url.startsWith("chrome-extension://"))).toEqual([]);
    expect(await stored()).toBe(before);
  });

  test("tells Applebot from an impostor by Apple's list", async () => {
    expect(await detailsOf("Applebot")).toMatch(/Its addresses were not checked.*Asked for a disallowed path/);
    await choose(page.getByRole("group", { name: "Applebot", exact: true }), "applebot.json", DEMO_RANGES);
    await expectHeadline("1 request came from an impostor.");
    expect(await detailsOf("Applebot")).toContain("Among the impostors' addresses: 198.51.100.23");
    expect(await headline()).not.toContain("Applebot");
    for (const width of [340, 1200]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      expect(await axeViolations(page)).toEqual([]);
    }
  });

  test("spares the requests from before the file went live", async () => {
    await page.getByLabel("robots.txt live since").fill("2026-12-01T00:00");
    await page.getByRole("button", { name: "Check the log" }).click();
    await expectHeadline("Crawlers came, but nothing was judged by robots.txt");
    expect(await textOf("Bear in mind")).toMatch(/Dec 1, 2026, 12:00 AM/);
    expect(await page.locator("main").innerText()).not.toMatch(/\dT\d\d:|No breach/);
    await page.getByLabel("robots.txt live since").clear();
  });

  test("watches a large log's progress, and cancels it", async () => {
    await drop(logLine("Applebot", 0, "/").repeat(4000), 1000);
    await page.waitForFunction(() => Number(document.querySelector("progress")?.value) > 0);
    expect(page.workers()).toHaveLength(1);
    await page.getByRole("button", { name: "Cancel" }).click();
    await page.getByText("The check was cancelled.").waitFor();
    await expect.poll(() => page.workers(), { timeout: 15_000 }).toEqual([]);
  });

  test("is told why a file is no log", async () => {
    await drop("Dear diary\n");
    expect(await page.getByRole("alert").innerText()).toContain("Dear diary");
    expect(await axeViolations(page)).toEqual([]);
  });

  test("reads a refused log by its format string", async () => {
    await drop("2026-11-03T09:00:00+00:00|200|/cart|GPTBot/1.2\n");
    expect(await page.getByRole("alert").innerText()).toContain("|200|/cart|GPTBot/1.2");
    await page.getByLabel("The log's format").fill("$time_iso8601|$status|$request_uri|$http_user_agent");
    await button("Read the log again").click();
    await expectHeadline("GPTBot Asked for a disallowed path: 1");
    expect(await crawlers().innerText()).toContain("not logged");
    await page.getByLabel("The log's format").clear();
  });

  test("gets no tick for a log that no crawler came to", async () => {
    await drop(logLine("a customer", 0, "/cart"));
    await expectHeadline("No crawler or bot was found");
    expect(await page.locator('main [data-tone="good"]').count()).toBe(0);
  });

  test("drops two files, one more beside the zone, and removes one", async () => {
    await button("Close the log").click();
    const at = (seconds: number) => logLine("GPTBot", seconds, "/cart");
    await dropOn(region("Access log"), { "new.log": at(900), "old.log": at(0) + at(60) });
    await expectHeadline("GPTBot Asked for a disallowed path: 3");
    expect(await detailsOf("GPTBot")).toMatch(/old\.log, line 2 .*new\.log, line 1 /);
    expect(await dropOn(page.getByRole("navigation"), { "third.log": at(2000), "new.log": at(900) })).toBe(true);
    await expectHeadline("GPTBot Asked for a disallowed path: 4");
    await button("Remove old.log").click();
    await expectHeadline("GPTBot Asked for a disallowed path: 2");
  });

  test("sorts the crawlers, and sees one alone in the picture", async () => {
    await drop(DEMO_WEEK + logLine(`MarkupBot/1.0 ${MARKUP.replaceAll('"', "'")}`, 0, "/<b>"));
    const names = () => crawlers().getByRole("rowheader").allInnerTexts();
    await expect.poll(async () => (await names())[0]).toBe("GPTBot");
    await button("Breaches").press("Enter");
    await expect.poll(async () => (await names())[0]).toBe("Bytespider");
    await button("Crawler").press("Space");
    await expect.poll(async () => (await names())[0]).toBe("AhrefsBot");
    expect(await crawlers().locator('[aria-sort="ascending"]').allInnerTexts()).toEqual(["Crawler"]);
    expect(await detailsOf("MarkupBot")).toContain("<img src='x'");

    expect(await textOf("Requests over time")).toMatch(/Search engines: [\d,]+ .*Bots without a policy: /);
    await detailsOf("GPTBot");
    await region("GPTBot").getByRole("button", { name: "Show it alone" }).click();
    const requests = DEMO_WEEK.split("\n").filter((line) => line.includes("GPTBot")).length;
    await expect
      .poll(() => page.locator(".logs-legend").innerText())
      .toMatch(new RegExp(`^\\s*AI training: ${requests.toLocaleString("en")}$`));
    expect(await axeViolations(page)).toEqual([]);
  });

  test("finds the result after another view, and saves it as a page", async () => {
    await openView(page, "History");
    await openView(page, "Logs");
    const saved = await downloaded(page, "Save as HTML");
    expect(saved).toMatch(/Bytespider<\/a>.*\d+ breaches/);
    expect(saved).not.toContain("<img");
  });

  test("has each request judged by the file of its time, unless they choose one", async () => {
    const blocking = "User-agent: *\nDisallow: /cart\n\nUser-agent: GPTBot\nDisallow: /\n";
    shop.site = { ...demoStore, "/robots.txt": blocking };
    await button("Audit again").click();
    await page.getByText("History has 2 versions.").waitFor();
    const day = (days: number, path: string) => logLine("GPTBot", (Date.now() - START) / 1000 + days * 86_400, path);
    await drop(day(-7, "/") + day(-6, "/cart") + day(-5, "/") + day(3, "/"));
    await expectHeadline("GPTBot Asked for a disallowed path: 2");
    expect(await detailsOf("GPTBot")).toMatch(/Log line 2 .*Disallow: \/cart .*Log line 4 /);
    expect(await textOf("Requests over time")).toContain("robots.txt changed between");
    await choose(page.getByRole("group", { name: "robots.txt to judge by" }), "new.txt", blocking);
    await expectHeadline("GPTBot Asked for a disallowed path: 4");
  });

  test("gets one message for a log of several hosts, and picks one", async () => {
    await drop(["shop.example", "blog.example"].map((host) => `${host} ${logLine("GPTBot", 0, "/")}`).join(""));
    await expectHeadline("Crawlers came only to other hosts");
    await choose(page.getByRole("group", { name: "robots.txt to judge by" }), "new.txt", "User-agent: *\nDisallow: /");
    await expectHeadline("nothing was judged");
    expect(await page.locator("main").innerText()).not.toMatch(/Every request is judged|Judged against/);
    await button("Judge shop.example").click();
    await expectHeadline("GPTBot Asked for a disallowed path: 1");
  });

  test("needs no audit where they choose a robots.txt", async () => {
    page = await extension.openWorkspace("logs");
    await drop(DEMO_LOG);
    await page.getByText("The log is ready, and needs a robots.txt").waitFor();
    await choose(
      page.getByRole("group", { name: "robots.txt to judge by" }),
      "old.txt",
      "User-agent: *\nCrawl-delay: 20",
    );
    expect(await detailsOf("PurrScoutBot")).toMatch(/Came too fast 2 requests /);
    expect(await page.getByText("Judged against old.txt").count()).toBe(1);
  });
});
