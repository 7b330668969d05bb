import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serveSite } from "../support/fake-web.ts";
import { anchor, banOf, html, json, robots, store, storeHomepage, textPage } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";
import { Extension } from "./support/extension.ts";
import { openView } from "./support/fixtures.ts";

declare const chrome: {
  tabs: { query(filter: object): Promise<{ id: number }[]> };
  action: { getBadgeText(of: { tabId: number }): Promise<string> };
};

const SHOP = "http://kettle.example/";
const PRODUCT = `${SHOP}products/tea-1`;
const BUSY = "http://busy.example/";
const MARKUP = '<img src="x" onerror="document.title = 1">';

const manuals = Array.from({ length: 120 }, (_, index) => anchor(`/manuals/${index}`, `User manual ${index}`));
const homepage = storeHomepage([anchor("/terms", "Terms of use"), anchor("/pricing", "Pricing"), ...manuals].join(" "));
const lowestPrice = (price: string) => html(`<h1>Tea</h1><p>Najniższa cena z 30 dni przed obniżką: ${price} zł</p>`);
const tea = (title: string, index: number) => ({
  handle: `tea-${index + 1}`,
  title,
  variants: [{ available: true, price: "30.00", compare_at_price: "40.00" }],
});

const site = store({
  ...robots(
    "User-agent: *\nDisallow: /pricing",
    "User-agent: AgeTechPrismReader\nCrawl-delay: 3600\nDisallow: /manuals/40",
    banOf("Applebot-Extended"),
    `${banOf("GPTBot")} # ${MARKUP}`,
  ),
  "/": ({ headers }) => (headers.get("user-agent")?.includes("AppWatchBot") ? { status: 403 } : homepage),
  "/pricing": textPage("Pricing"),
  "/manuals/0": textPage("User manual"),
  "/meta.json": json({ currency: "PLN" }),
  "/products.json": json({ products: ["Sencha", "Assam", MARKUP].map(tea) }),
  "/products/tea-1": lowestPrice("40,00"),
  "/products/tea-2": lowestPrice("28,00"),
  "/products/tea-3": textPage("Tea"),
});

let shop: Awaited<ReturnType<typeof serveSite>>;
let busy: typeof shop;
let extension: Extension;
let page: Page;

const region = (name: string) => page.getByRole("region", { name, exact: true });
const choose = (name: string) => page.getByRole("tab", { name: new RegExp(`^${name}`) }).click();
const open = (view: string) => openView(page, view);
const texts = async (found: ReturnType<Page["locator"]>) => {
  await found.first().waitFor();
  return (await found.allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
};
const rows = (name = "Its visit") => texts(region(name).locator("summary:visible"));

async function expectUsableAtBothWidths() {
  for (const width of [340, 1200]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    expect(await axeViolations(page)).toEqual([]);
  }
}

beforeAll(async () => {
  [shop, busy] = await Promise.all([serveSite(site), serveSite({ "/robots.txt": { status: 503 } })]);
  const hosts = { "kettle.example": new URL(shop.origin).host, "busy.example": new URL(busy.origin).host };
  extension = await Extension.launch({ hosts });
  page = await extension.audit(PRODUCT);
});

afterAll(() => Promise.all([extension?.close(), shop?.close(), busy?.close()]));

describe("an owner who asks what the crawlers do on their site", () => {
  test("sees the four verdicts at a glance", async () => {
    expect(await texts(page.locator(".verdict-tab .headline"))).toEqual([
      "Reads part of it",
      "Reads the site",
      "Reads the site",
      "Reads the site",
    ]);
  });

  test("follows a visit request by request, at the crawler's pace", async () => {
    expect(await rows()).toEqual([
      "/robots.txt read · robots.txt · at 0s",
      "/ read · homepage · at 1s",
      "/pricing skipped · pricing · robots.txt line 2",
      "/favicon.ico predicted · icon · at 2s",
      "/sitemap.xml failed · sitemap · at 3s · HTTP 404",
      "/ read · screenshot · at 3s",
      "/ read · liveness check · at 4s",
    ]);
    const marks = region("Its visit").locator(".timeline-point");
    const places = await marks.evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect().x));
    const oneSecond = places[1] - places[0];
    expect(places.map((place) => Math.round((place - places[0]) / oneSecond))).toEqual([0, 1, 1, 2, 3, 3, 4]);
  });

  test("opens each request's rule, robots.txt line and User-Agent", async () => {
    await region("Its visit").getByRole("button", { name: "Show rules and User-Agents" }).click();
    const facts = await texts(region("Its visit").locator("dl:visible"));
    expect(facts[2]).toMatch(/the longest matching rule wins.*robots\/disallowed.*Disallow: \/pricing.*never sent/);
    expect(facts[6]).toMatch(/reading headers only.*AppWatchBot\/0\.1 .*liveness check only/);
    await expectUsableAtBothWidths();
  });

  test("moves to the next crawler by keyboard, and previews its offers", async () => {
    await page.getByRole("tab", { selected: true }).press("ArrowRight");
    expect(await texts(region("Offers in its app").getByRole("listitem"))).toEqual([
      "Sencha PLN 30.00 25% off 30-day lowest price: PLN 40.00.",
      "Assam PLN 30.00 Hidden Not below its 30-day lowest price, PLN 28.00.",
      `${MARKUP} PLN 30.00 Sale No 30-day lowest price found.`,
    ]);
    expect(await page.locator(":focus").getAttribute("data-crawler")).toBe("PurrScoutBot");
    expect(await rows("Loads that a person starts")).toEqual([
      "/products/tea-1 read · product",
      "/products/tea-1.js predicted · product",
    ]);
    await expectUsableAtBothWidths();
  });

  test("learns what it keeps, when it returns and how to stop it, also where robots.txt cannot", async () => {
    expect(await region("What it keeps").innerText()).toContain("name, photo, price and link");
    expect(await region("When it returns").innerText()).toContain("6 hours to 12 hours");
    expect(await region("How soon a change takes effect").innerText()).toContain("from the next one");
    expect(await region("How to stop it").innerText()).toContain("whatever robots.txt says");

    await page.getByRole("link", { name: "Block PurrScoutBot" }).click();
    await page.getByRole("button", { name: "Copy the request" }).waitFor();
    expect(await region("The change").innerText()).toContain("User-agent: PurrScoutBot");
    await page.goBack();
    await region("Offers in its app").waitFor();
  });

  test("sees Apple's five uses of the page", async () => {
    await choose("Applebot");
    expect(await texts(region("What Apple may use this page for").locator("dl > div"))).toEqual([
      "Search results yes",
      "Snippets yes",
      "Following its links yes",
      "AI answers yes",
      "AI training no",
    ]);
    expect(await axeViolations(page)).toEqual([]);
  });

  test("raises the page cap, and still reads a hundred requests an hour apart", async () => {
    await choose("AgeTechPrismReader");
    await page.getByRole("spinbutton", { name: "Pages" }).fill("100");
    await page.getByRole("button", { name: "Save and audit again" }).click();
    await page.getByText("This audit assumed 100.").waitFor();
    expect((await rows()).slice(-3)).toEqual([
      "39 similar requests predicted · page · 6h to 1d 20h",
      "/manuals/40 skipped · page · robots.txt line 5",
      "57 similar requests predicted · page · 1d 21h to 4d 5h",
    ]);
    await page.getByText("39 similar requests").click();
    expect(await rows()).toContain("/manuals/2 predicted · page · at 7h");
  });

  test("runs the firewall check, which sends what it said and nothing before the click", async () => {
    const posed = () => shop.requests.filter(({ headers }) => / wouldread\//.test(headers.get("user-agent") ?? ""));
    const promised = await texts(region("Firewall check").locator("code"));
    expect(posed()).toEqual([]);

    await page.getByRole("button", { name: "Request the homepage as each crawler (4 at most)" }).click();
    expect(await texts(region("Firewall check").locator(".tag"))).toEqual(["Refused", "Served", "Served", "Served"]);
    expect(posed().map(({ method, path, headers }) => [method, path, headers.get("user-agent")])).toEqual(
      promised.map((userAgent) => ["GET", "/", userAgent]),
    );
    expect(await page.getByRole("tab").first().getAttribute("data-verdict")).toBe("blocked");
    expect(await page.getByText("This audit assumed 100.").count()).toBe(1);
    expect(await axeViolations(page)).toEqual([]);
  });

  test("finds the saved result on the toolbar badge, tab by tab and with no new request", async () => {
    const badge = () =>
      extension.worker.evaluate(async () => {
        const [{ id }] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
        return chrome.action.getBadgeText({ tabId: id });
      });
    shop.requests.length = 0;
    const tab = await extension.openTab(`${SHOP}terms`);
    await expect.poll(badge, { timeout: 15_000 }).toBe("3/4");
    await tab.goto(BUSY);
    await expect.poll(badge, { timeout: 15_000 }).toBe("");
    expect(shop.requests.filter(({ headers }) => headers.get("user-agent")?.includes("wouldread"))).toEqual([]);
    await tab.close();
  });

  test("sees what other crawlers would do, by purpose and with reasons and sources", async () => {
    await page.getByRole("link", { name: "Other crawlers" }).click();
    const row = region("AI training").locator('[data-agent="GPTBot"]');
    await row.locator("summary").click();
    expect(await page.locator(".others-heading").count()).toBe(10);
    expect(await texts(row.locator(".verdict, code"))).toEqual(["Blocked", `Disallow: / # ${MARKUP}`]);
    await row.getByText("robots.txt line 9").waitFor();
    await row.getByText("Whole site, by robots.txt: closed").getByRole("link", { name: "Allow GPTBot" }).waitFor();
    expect(await row.getByRole("link", { name: "Source" }).first().getAttribute("href")).toMatch(
      /^https:\/\/.*openai\.com\//,
    );
    expect(await texts(page.locator('[data-agent="Applebot-Extended"] .verdict'))).toEqual(["Use refused"]);

    await page.getByRole("button", { name: /^AI training 2 of \d+ refused/ }).press("Enter");
    expect(await page.locator(":focus").innerText()).toBe("AI training");
    await expectUsableAtBothWidths();
  });

  test("is told what is unknown while robots.txt does not answer", async () => {
    page = await extension.audit(BUSY);
    await choose("Applebot");
    expect(await texts(region("What Apple may use this page for").locator("dd"))).toEqual(Array(5).fill("unknown"));
    await page.getByRole("link", { name: "Other crawlers" }).click();
    expect(new Set(await texts(region("By purpose").locator("strong")))).toEqual(new Set(["not known"]));
    await open("Logs");
    await page.getByText("Audit the site above, or choose its file.").waitFor();
  });
});
