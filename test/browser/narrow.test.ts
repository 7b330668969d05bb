import { expect, test } from "vitest";
import { CRAWLER_NAMES } from "../../core/base/report/vocabulary.ts";
import { CATALOGUES } from "../../extension/locales/locale-files.ts";
import { DEMO_LOG, logLine } from "../demo/access-log.ts";
import { demoStore } from "../demo/store.ts";
import { button, chooseFile } from "./support/editor.ts";
import { launch, serve } from "./support/fixtures.ts";
import { layoutFaults } from "./support/layout.ts";

const { pl } = CATALOGUES;
const PATH = "/kategoria/żółte-czajniki-i-dzbanki-żeliwne/czajnik-z-gwizdkiem-łąka";
const LONG_TOKEN = "Google-CloudVertexBot";
const SLOW = "User-agent: *\nDisallow: /cart\nCrawl-delay: 25\n";
const WORDS = [...CRAWLER_NAMES, LONG_TOKEN, pl.reports_verdict_blocked];

// macOS takes the browser's language from the system alone.
test.skipIf(process.platform === "darwin")("in Polish, names stay whole and paths have their letters", async () => {
  const site = await serve({
    ...demoStore,
    "/robots.txt": SLOW,
    [encodeURI(PATH)]: "<title>Czajnik</title><p>Czajnik z gwizdkiem",
  });
  const extension = await launch({ locale: "pl", colorScheme: "dark" });
  const url = site.origin + encodeURI(PATH);
  await extension.report(url);
  const page = await extension.openWorkspace("crawlers", { url });

  async function check(name: string) {
    await page.locator('[data-icon="spinner"]').first().waitFor({ state: "detached" });
    for (const width of [1200, 980, 360]) {
      await page.setViewportSize({ width, height: 800 });
      expect.soft(await layoutFaults(page, WORDS), `${name} at ${width}`).toEqual([]);
    }
    expect.soft(await page.locator("body").innerText(), name).not.toContain("%C5");
  }

  async function show(view: string) {
    await page.goto(page.url().replace(/#\/\w*/, `#/${view}`));
    await page.reload();
    await page.getByRole("main").getByRole("heading").first().waitFor({ state: "attached" });
  }

  for (const name of CRAWLER_NAMES) {
    await page.getByRole("tab", { name }).click();
    await check(name);
  }
  await page.locator(".timeline").getByText(PATH).first().waitFor();

  expect(await page.getByLabel(pl.workspace_address, { exact: true }).inputValue()).not.toContain("%");

  for (const view of ["overview", "findings", "terms", "rights", "fix", "history", "sync", "data"]) {
    await show(view);
    await check(view);
  }

  await show("robots");
  await button(page, pl.matrix_source_own).click();
  await chooseFile(page, pl.matrix_import, "lista.txt", `${PATH}-1\n${PATH}-2\n/cart`);
  await page.getByLabel(pl.matrix_token).fill(LONG_TOKEN);
  await page.keyboard.press("Enter");
  await page.getByRole("columnheader", { name: LONG_TOKEN }).waitFor();
  await page.getByRole("rowheader", { name: `${PATH}-2` }).waitFor();
  await check("robots");

  await show("queue");
  await page.locator("textarea").fill(url);
  await button(page, "Zbadaj 1 witrynę").click();
  await page.locator('tr[data-status="done"]').waitFor();
  await check("queue");

  await show("logs");
  const buffer = Buffer.from(DEMO_LOG + logLine("Applebot", 0, encodeURI(PATH)));
  await page
    .getByRole("region", { name: pl.proof_log })
    .locator("input")
    .setInputFiles({ name: "access.log", mimeType: "", buffer });
  await button(page, "Applebot").click();
  await page.getByText(PATH).first().waitFor({ state: "attached" });
  await page.getByRole("region", { name: "Applebot" }).waitFor();
  await check("logs");
});
