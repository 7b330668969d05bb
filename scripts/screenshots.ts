// `npm run screenshots [-- NAME...]`: the manual's pictures, taken on the demo store, into docs/images/.
import type { Page } from "playwright-core";
import { Extension } from "../test/browser/support/extension.ts";
import { DEMO_WEEK } from "../test/demo/access-log.ts";
import { DEMO_CLAUSE, demoStore } from "../test/demo/store.ts";
import { type Site, serveSite } from "../test/support/fake-web.ts";
import { productSite, store } from "../test/support/sites.ts";
import { withDemoService } from "./demo-service.ts";

const HOST = "fern-and-kettle.example";
const STORE = `http://${HOST}/`;

type Scene = (extension: Extension) => Promise<Page>;

/** Each scene gives the page to take, on a store that is granted and not yet audited. */
const SCENES: Record<string, Scene> = {
  popup,
  overview: view("fix", showOverview),
  crawlers: view("crawlers"),
  timeline: view("crawlers", async (page) => {
    const visit = page.getByRole("region", { name: "Its visit" });
    await visit.getByText("/pages/pricing", { exact: true }).first().click();
    await visit.evaluate((card) => scrollBy(0, card.getBoundingClientRect().top - 12));
  }),
  "other-crawlers": view("crawlers", async (page) => {
    await page.getByRole("link", { name: "Other crawlers" }).click();
    await page.getByRole("region", { name: "By purpose" }).waitFor();
  }),
  logs: view("logs", async (page) => {
    await page.getByLabel("robots.txt live since").fill("2026-11-07T12:00");
    const log = { name: "access.log", mimeType: "text/plain", buffer: Buffer.from(DEMO_WEEK) };
    await page.getByRole("region", { name: "Access log" }).locator("input").setInputFiles(log);
    await page.setViewportSize({ width: 1100, height: 880 });
    const results = page.getByRole("region", { name: "What the log shows" });
    await results.evaluate((card) => scrollBy(0, card.getBoundingClientRect().top - 12));
  }),
  findings: view("findings", (page) => page.getByRole("article").first().waitFor()),
  rights: view("rights", (page) => page.getByRole("button", { name: "AI training, Terms: No" }).click()),
  fix: view("findings", showFix),
  terms: view("terms", confirmClause),
  changes: view("history", compareAudits),
  queue: auditQueue,
  sync: previewUpload,
  editor: view("robots", typeDraft),
  matrix: view("robots", async (page) => {
    await typeDraft(page);
    await page
      .getByRole("gridcell", { name: "Now blocked" })
      .first()
      .click({ position: { x: 8, y: 8 } });
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  }),
};

async function popup(extension: Extension): Promise<Page> {
  const page = await extension.openPopup(await extension.openTab(STORE));
  await page.emulateMedia({ colorScheme: "light" });
  await page.getByRole("button", { name: "Audit again", exact: true }).waitFor();
  return page;
}

async function showFix(page: Page): Promise<void> {
  await page.getByRole("link", { name: "Write the fix" }).first().click();
  await page.getByRole("region", { name: "The change" }).evaluate((step) => step.scrollIntoView());
}

async function showOverview(page: Page): Promise<void> {
  await page.getByRole("button", { name: "No AI training" }).click();
  await page.getByRole("region", { name: "The change" }).waitFor();
  await page.getByRole("link", { name: "Overview" }).click();
  await page.locator('[data-step="fix"]').waitFor();
}

async function typeDraft(page: Page): Promise<void> {
  await page.getByRole("textbox", { name: "robots.txt editor" }).press("Control+End");
  await page.keyboard.insertText("# No app directories\nUser-agent: AppWatchBot\nDisalow: /cart\nDisallow: /\n");
  await page.locator('[data-crawler="AppWatchBot"][data-draft="blocked"]').waitFor();
}

/** A workspace view of the store's audit, after whatever `act` does in it. */
function view(id: string, act?: (page: Page) => Promise<unknown>): Scene {
  return async (extension) => {
    const page = await extension.audit(STORE, id);
    await page.setViewportSize({ width: 1100, height: 720 });
    await page.getByRole("button", { name: "Audit again", exact: true }).waitFor();
    await act?.(page);
    await page.locator('[data-icon="spinner"]').first().waitFor({ state: "detached" });
    return page;
  };
}

async function confirmClause(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Confirm" }).first().click();
  await page.getByRole("button", { name: "Add a note" }).click();
  await page.getByRole("textbox", { name: "Note" }).fill("This also covers price comparison apps.");
  await page.getByRole("button", { name: "Save the note" }).click();
  await page.locator(".review-note").waitFor();
}

/** Between two audits, the store drops its clause and one rule. */
async function compareAudits(page: Page): Promise<void> {
  const edited = async (path: string, from: string, to: string): Promise<Site> => {
    const text = await (await fetch(demo.origin + path)).text();
    return { [path]: text.replace(from, to) };
  };
  demo.site = {
    ...demoStore,
    ...(await edited("/pages/terms-of-service", DEMO_CLAUSE, "resell a gift card")),
    ...(await edited("/robots.txt", "Disallow: /pages/pricing\n", "")),
  };
  await page.getByRole("button", { name: "Audit again", exact: true }).click();
  await page.getByRole("link", { name: HOST }).click();
  await page.getByRole("link", { name: "What changed" }).click();
  await page.getByRole("region", { name: "Clauses" }).waitFor();
  await page.setViewportSize({ width: 1100, height: 800 });
  demo.site = demoStore;
}

async function auditQueue(extension: Extension): Promise<Page> {
  const others = { "kettle-lane.example": store(), "brew-timer.example": productSite() };
  const urls = [STORE, ...Object.keys(others).map((host) => `http://${host}/`)];
  const byHost =
    (path: string): Site[string] =>
    (request) => {
      const site: Site = new Map(Object.entries(others)).get(request.headers.get("host") ?? "") ?? demoStore;
      const answer = site[path] ?? { status: 404 };
      return typeof answer === "function" ? answer(request) : answer;
    };
  const paths = [demoStore, ...Object.values(others)].flatMap((site) => Object.keys(site));
  demo.site = Object.fromEntries(paths.map((path) => [path, byHost(path)]));
  for (const url of urls) await extension.approve(url);
  const page = await extension.openWorkspace("queue");
  await page.setViewportSize({ width: 1240, height: 580 });
  await page.getByLabel("Paste the sites").fill(urls.join("\n"));
  await page.getByRole("button", { name: "Audit 3 sites" }).click();
  await page.getByText("Audited: 3 of 3").waitFor();
  demo.site = demoStore;
  return page;
}

function previewUpload(extension: Extension): Promise<Page> {
  return withDemoService(async ({ url, token }) => {
    await extension.grant(url);
    const page = await view("terms", confirmClause)(extension);
    await page.getByRole("navigation").getByRole("link", { name: "Sync" }).click();
    await page.getByLabel("Server address").fill(url);
    await page.getByLabel("Token").fill(token);
    await page.getByRole("button", { name: "Connect" }).click();
    // The service stops before the picture is taken.
    await page.getByText("last synced").waitFor();
    await page.getByRole("button", { name: "Preview and send" }).click();
    await page.getByRole("region", { name: "This is what leaves the browser" }).waitFor();
    await page.setViewportSize({ width: 1100, height: 826 });
    return page;
  });
}

const wanted = process.argv.slice(2);
const demo = await serveSite(demoStore);
for (const [name, scene] of Object.entries(SCENES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const extension = await Extension.launch({ hosts: { "*.example": new URL(demo.origin).host } });
  try {
    await extension.grant(STORE);
    await (await scene(extension)).screenshot({ path: `docs/images/${name}.png` });
    console.log(`docs/images/${name}.png`);
  } finally {
    await extension.close();
  }
}
await demo.close();
