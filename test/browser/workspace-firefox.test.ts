import { expect, it } from "vitest";
import { DEMO_LOG } from "../demo/access-log.ts";
import { DEMO_CLAUSE, demoStore } from "../demo/store.ts";
import { firefoxPath, runInFirefox } from "./support/firefox.ts";
import { serve } from "./support/fixtures.ts";

/** Runs in Firefox: audits a site from the workspace, uses what needs a worker, and reads every view. */
async function useWorkspace({ url, log }) {
  const until = async (probe) => {
    for (const end = Date.now() + 60_000; Date.now() < end; await new Promise((next) => setTimeout(next, 100))) {
      const value = probe();
      if (value) return value;
    }
    throw new Error(`Gave up on ${probe}`);
  };
  await browser.tabs.create({ url: `/workspace.html#/crawlers?${new URLSearchParams({ url })}` });
  const page = await until(() =>
    browser.extension.getViews({ type: "tab" }).find((view) => view.document.links.length),
  );
  const find = (selector) => page.document.querySelector(selector);
  const shows = (text) => page.document.body.textContent.includes(text);
  find("header form").requestSubmit();
  await until(() => shows("Audit again"));

  const inView = {
    async robots() {
      const editor = await until(() => find('[aria-label="robots.txt editor"]'));
      editor.focus();
      page.getSelection().selectAllChildren(editor);
      page.document.execCommand("insertText", false, "User-agent: *");
      await until(() => find('[data-crawler="AgeTechPrismReader"][data-live="blocked"]:not([data-draft="blocked"])'));
      await until(() => find("td[data-differs]"));
    },
    async logs() {
      const input = await until(() => find('[aria-label="Access log"] input'));
      const transfer = new page.DataTransfer();
      transfer.items.add(new page.File([log], "access.log"));
      input.files = transfer.files;
      input.dispatchEvent(new page.Event("change", { bubbles: true }));
      await until(() => find(".logs-plot rect"));
      for (const row of page.document.querySelectorAll(".logs-table [aria-expanded]")) row.click();
      await until(() => find(".logs-breaches"));
    },
    bots: () => until(() => shows("GPTBot")),
  };
  const texts = {};
  const errors = [];
  for (const view of [...page.document.querySelectorAll("nav a")].map(({ hash }) => /\w+/.exec(hash)[0])) {
    find(`nav a[href^="#/${view}"]`).click();
    await until(() => find(`nav a[href^="#/${view}"][aria-current]`) && !find('main [data-icon="spinner"]'));
    await inView[view]?.();
    texts[view] = find("main").textContent;
    errors.push(...[...page.document.querySelectorAll('[role="alert"]')].map(({ textContent }) => textContent));
  }
  return { texts, errors };
}

it.skipIf(!firefoxPath)("every view of the workspace works in Firefox", { timeout: 300_000 }, async () => {
  const site = await serve(demoStore);
  expect(await runInFirefox(useWorkspace, { url: `${site.origin}/`, log: DEMO_LOG })).toMatchObject({
    errors: [],
    texts: {
      crawlers: expect.stringContaining("Its visit"),
      findings: expect.stringContaining("Write the fix"),
      terms: expect.stringContaining(DEMO_CLAUSE),
      logs: expect.stringContaining("/pages/pricing"),
      history: expect.stringContaining("127.0.0.1"),
      data: expect.stringContaining("Back up everything"),
    },
  });
});
