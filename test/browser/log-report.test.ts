import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { logReportHtml } from "../../core/tools/export/html/log-page.ts";
import { ensureChromium } from "../../scripts/chromium.ts";
import { analyze, by } from "../core/tools/logs/made-up-log.ts";
import { axeViolations } from "./support/axe.ts";

test("a log's report sorts its table, and fits a phone in both themes", async () => {
  const times = (count, path) => Array.from({ length: count }, (_, second) => [second * 60, path]);
  const report = await analyze([
    ...by("GPTBot/1.2", ...times(9, "/private/a")),
    ...by("ClaudeBot/1.0", ...times(10, "/")),
    ...by("CCBot/2.0", ...times(100, "/")),
    ...by("curl/8", ...times(1, "/")),
  ]);
  const browser = await chromium.launch({ executablePath: await ensureChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
  await page.setContent(logReportHtml(report));
  const sortedBy = async (name) => {
    await page.getByRole("button", { name }).first().press("Enter");
    return page.locator("tbody th a").allTextContents();
  };
  expect(await sortedBy("Requests")).toEqual(["CCBot", "ClaudeBot", "GPTBot"]);
  expect(await sortedBy("Requests")).toEqual(["GPTBot", "ClaudeBot", "CCBot"]);
  expect(await sortedBy("Name")).toEqual(["CCBot", "ClaudeBot", "GPTBot"]);
  expect((await sortedBy("Conduct"))[0]).toBe("GPTBot");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await axeViolations(page)).toEqual([]);
  }
});
