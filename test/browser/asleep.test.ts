import { expect, it, onTestFinished } from "vitest";
import { pdfPage } from "../support/pdf.ts";
import { ROBOT_BAN, store } from "../support/sites.ts";
import { serve } from "./support/fixtures.ts";
import { UnwatchedBrowser } from "./support/unwatched.ts";

it("a click wakes the background, which loads the PDF reader for terms that need it", async () => {
  const intro = "These terms apply to this site and to all of the orders that you place on it.";
  const site = await serve(store({ "/terms": pdfPage(intro, ROBOT_BAN) }));
  const browser = await UnwatchedBrowser.launch(site.origin);
  onTestFinished(() => browser.close());
  await browser.clickWhileAsleep(`${site.origin}/`);
  const shown = await browser.lastLookAtPopup(async () => {
    while (document.querySelectorAll("[data-verdict]").length < 4) await new Promise((next) => setTimeout(next, 100));
    return document.body.textContent;
  });
  expect(shown).toContain(ROBOT_BAN);
});
