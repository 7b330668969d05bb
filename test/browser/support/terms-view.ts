import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { openView } from "./fixtures.ts";

/** What an auditor clicks in the workspace that `page` gives. */
export function controlsOf(page: () => Page) {
  const button = (name: string | RegExp, within: Pick<Page, "getByRole"> = page()) =>
    within.getByRole("button", { name, exact: true });
  return {
    button,
    clause: (words: string) =>
      page()
        .locator(".clause")
        .filter({ has: page().locator("mark", { hasText: words }) }),
    open: (view: string) => openView(page(), view),
    async downloaded(name: string) {
      const [download] = await Promise.all([page().waitForEvent("download"), button(name).click()]);
      return readFileSync(await download.path(), "utf8");
    },
    async choose(label: string, name: string, text: string) {
      const [chooser] = await Promise.all([page().waitForEvent("filechooser"), button(label).click()]);
      await chooser.setFiles({ name, mimeType: "", buffer: Buffer.from(text) });
    },
    select: (target: Page, words: string) =>
      target
        .getByText(words)
        .first()
        .evaluate((element) => getSelection()?.selectAllChildren(element)),
  };
}
