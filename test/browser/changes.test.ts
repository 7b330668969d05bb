import { expect, test } from "vitest";
import { pdfPage } from "../support/pdf.ts";
import { NO_COPYING, ROBOT_BAN, store, termsPage } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";
import { launch, serve } from "./support/fixtures.ts";

const withTerms = (...sentences: string[]) => store({ "/terms": termsPage(sentences.join(" ")) });

test("History marks the changed words across “www.”, in a PDF too, and takes a 404 for no lifted ban", async () => {
  const site = await serve(withTerms(ROBOT_BAN, NO_COPYING, "Refunds take 30 days."));
  const extension = await launch({ hosts: { "*.example": site.host } });
  await extension.report("http://kettle.example/");

  async function changesAfter(pages) {
    site.site = pages;
    await extension.report("http://www.kettle.example/");
    const page = await extension.openWorkspace("history", { site: "kettle.example" });
    await page.getByRole("link", { name: "What changed" }).first().click();
    await page.getByRole("heading", { name: "What changed" }).waitFor();
    return page;
  }

  const sentences = [ROBOT_BAN, NO_COPYING.replace("republish", "distribute"), "Refunds take 90 days."];
  const edited = await changesAfter(withTerms(...sentences));
  expect(await edited.getByRole("heading", { level: 3 }).allInnerTexts()).toEqual(["Clauses", "Text of the terms"]);
  expect(await edited.locator("del, ins").allInnerTexts()).toEqual(["republish", "distribute", "30", "90"]);
  expect(await axeViolations(edited)).toEqual([]);

  const lines = ["Terms of use", "By ordering from this site you agree to these terms.", ...sentences];
  const asPdf = await changesAfter(store({ "/terms": pdfPage(...lines, "Gift cards never expire.") }));
  expect(await asPdf.locator("ins").allInnerTexts()).toEqual(["Gift cards never expire."]);

  const gone = await (await changesAfter(store({ "/terms": { status: 404 } }))).locator(".comparison").innerText();
  expect(gone).toMatch(/Could not be read[\s\S]*404/);
  expect(gone).not.toMatch(/No longer found|Removed/);
});
