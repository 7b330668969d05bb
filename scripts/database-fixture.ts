// `npx tsx scripts/database-fixture.ts`, after a build: uses the extension in Chromium, and keeps its database and
// its backup in test/fixtures/, for later releases to open. Run it once for each release.
import { writeFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { VERSION } from "../core/base/version.ts";
import { Extension } from "../test/browser/support/extension.ts";
import { serveSite } from "../test/support/fake-web.ts";
import { ROBOT_BAN, refusing, store, storeHomepage, termsPage } from "../test/support/sites.ts";

const STORE = "http://store.example/";
const FIXTURE = `test/fixtures/extension-${VERSION}`;

/** IndexedDB as the browser holds it, with nothing of Dexie's in between. */
const DUMP = `(async () => {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open("wouldread"));
  const stores = [];
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const indexes = [...store.indexNames]
      .map((index) => store.index(index))
      .map(({ name, keyPath, unique, multiEntry }) => ({ name, keyPath, unique, multiEntry }));
    stores.push({ name, keyPath: store.keyPath, indexes, rows: await result(store.getAll()) });
  }
  return JSON.stringify({ version: database.version, stores });
})()`;

async function fillDatabase(page: Page): Promise<void> {
  const button = (name: string): Locator => page.getByRole("button", { name }).first();
  const open = (name: string): Promise<void> => page.getByRole("navigation").getByRole("link", { name }).click();

  await page.getByLabel("Paste the sites").fill(STORE);
  await button("Audit 1 site").click();
  await page.getByText("Audited: 1 of 1").waitFor();

  await open("Crawlers");
  await button("Request the homepage as each crawler").click();
  await page.getByText("Refused", { exact: true }).waitFor();
  await button("Audit again").click();
  await button("Cancel").waitFor();
  await button("Audit again").waitFor();

  await open("Terms");
  await button("Confirm").click();
  await button("Mark a missed clause").click();
  await page.getByLabel("The clause’s exact words").fill("Members pay less.");
  await page.getByLabel("Personal use only").check();
  await button("Save the clause").click();
  const buffer = Buffer.from("Members must not scrape the prices of this site.");
  await page.locator("input[type=file]").setInputFiles({ name: "members.txt", mimeType: "text/plain", buffer });
  await page.locator(".terms-check").waitFor();

  await open("robots.txt");
  await page.getByRole("textbox", { name: "robots.txt editor" }).press("Control+End");
  await page.keyboard.insertText("User-agent: Applebot\nDisallow: /\n");
  await page.locator('[data-crawler="Applebot"][data-draft="blocked"]').waitFor();
  await page.getByLabel("Another crawler’s name").fill("GPTBot");
  await button("Add a column").click();
  await button("Remove the column GPTBot").waitFor();
  await open("Data");
}

const site = await serveSite(
  store({ "/terms": termsPage(ROBOT_BAN), "/": refusing(["AppWatchBot"], storeHomepage()) }),
);
const extension = await Extension.launch({ hosts: { "store.example": new URL(site.origin).host } });
try {
  await extension.approve(STORE);
  const page = await extension.openWorkspace("queue", { url: STORE });
  await fillDatabase(page);
  const backUp = page.getByRole("button", { name: "Back up everything" });
  const [backup] = await Promise.all([page.waitForEvent("download"), backUp.click()]);
  await backup.saveAs(`${FIXTURE}.backup.jsonl`);
  writeFileSync(`${FIXTURE}.json`, `${await page.evaluate(DUMP)}\n`);
} finally {
  await extension.close();
  await site.close();
}
