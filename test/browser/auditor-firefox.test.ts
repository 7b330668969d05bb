import { expect, test } from "vitest";
import { TextIndex } from "../../extension/terms/text-index.ts";
import { highlight, renderedPage, textNodes } from "../../extension/workspace/terms/in-page.ts";
import { serveSite } from "../support/fake-web.ts";
import { html, ROBOT_BAN } from "../support/sites.ts";
import { firefoxPath, runInFirefox } from "./support/firefox.ts";

// Firefox shows a page's objects to an extension through wrappers, so these may work in Chromium alone.
test.skipIf(!firefoxPath)("in Firefox, a tab's text is read and a folded clause is highlighted", async () => {
  const body = `<p style="margin-top:3000px">Intro</p><details><p>${ROBOT_BAN}</p></details>`;
  const site = await serveSite({ "/": html(body) });
  const spans = new TextIndex(["Intro", ROBOT_BAN]).findAll({ exact: ROBOT_BAN });
  const script = `async ({ url, spans }) => {
    const { id } = await browser.tabs.create({ url });
    const loaded = (tab) => tab.status === "complete" && tab.url === url;
    while (!loaded(await browser.tabs.get(id))) await new Promise((resolve) => setTimeout(resolve, 100));
    const run = async (func, ...args) => {
      const [{ result, error }] = await browser.scripting.executeScript({ target: { tabId: id }, func, args });
      return error ? String(error) : result;
    };
    return {
      page: await run(${renderedPage}),
      nodes: await run(${textNodes}),
      visible: await run(${highlight}, spans),
      shown: await run(() => window.CSS.highlights.has("wouldread") && scrollY > 0),
    };
  }`;
  try {
    expect(await runInFirefox(script, { url: `${site.origin}/`, spans })).toEqual({
      page: { html: body, frames: 0 },
      nodes: ["Intro", ROBOT_BAN],
      visible: true,
      shown: true,
    });
  } finally {
    await site.close();
  }
});
