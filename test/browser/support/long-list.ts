import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { button, chooseFile, downloaded, matrixRow } from "./editor.ts";

/** A robots.txt of over 500 KiB, which refuses the last address of a list of this length. */
export function longFile(addresses: number) {
  const rules = Array.from({ length: 22_000 }, (_, id) => `Disallow: /shelf/${id}/\n`).join("");
  return `User-agent: *\nDisallow: /item/${addresses - 1}\n${rules}`;
}

/** In an editor that is open on `longFile`: the matrix reaches the list's last address, and draws only a few. */
export async function checkLongList(page: Page, addresses: number) {
  const file = longFile(addresses);
  assert(file.length > 500 * 1024);
  assert.equal(await downloaded(page), file);

  await button(page, "Your own list").click();
  const list = Array.from({ length: addresses }, (_, id) => `/item/${id}`).join("\n");
  await chooseFile(page, "Import text, CSV or a sitemap", "list.txt", list);
  const count = addresses.toLocaleString("en-US");
  await page.getByText(`${count} of ${count} addresses`).waitFor({ timeout: 90_000 });
  await page.getByRole("grid").press("End");
  assert.deepEqual(await matrixRow(page, `/item/${addresses - 1}`), Array(4).fill("Blocked line 2"));
  const drawn = await page.getByRole("grid").getByRole("row").count();
  assert(drawn < 40, `${drawn} rows are drawn`);
}
