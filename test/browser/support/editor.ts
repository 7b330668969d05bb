import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const editor = (page: Page) => page.getByRole("textbox", { name: "robots.txt editor" });

export async function append(page: Page, text: string) {
  await editor(page).press("Control+End");
  await page.keyboard.insertText(text);
}

/** Waits until a crawler has these verdicts under the live file and under the draft. */
export function verdicts(page: Page, crawler: string, live: string, draft: string) {
  return page.locator(`[data-crawler="${crawler}"][data-live="${live}"][data-draft="${draft}"]`).waitFor();
}

export async function downloaded(page: Page, label = "Download") {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFileSync(await download.path(), "utf8");
}

export async function chooseFile(page: Page, label: string, name: string, content: string | Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, label).click()]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** The texts of an address's cells, once the matrix has caught up. */
export async function matrixRow(page: Page, path: string) {
  await page.locator('.matrix[aria-busy="false"]').waitFor();
  const row = page.getByRole("row").filter({ has: page.getByRole("rowheader", { name: path, exact: true }) });
  await row.waitFor();
  return (await row.getByRole("gridcell").allTextContents()).map((text) => text.trim());
}
