import { afterAll, beforeAll, expect, test } from "vitest";
import { MINING, terms } from "../core/audit/rights/sites.ts";
import { productSite, robots } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";
import { button, downloaded } from "./support/editor.ts";
import { Extension } from "./support/extension.ts";
import { openView, serve } from "./support/fixtures.ts";

let extension: Extension;

beforeAll(async () => {
  extension = await Extension.launch();
});
afterAll(() => extension.close());

test("an owner opens a conflict's evidence, publishes both fixes, and sees the refusal in every form", async () => {
  const site = await serve(productSite({ ...terms(MINING), ...robots("User-agent: GPTBot", "Allow: /") }));
  const page = await extension.audit(site.origin, "rights");
  const stanceIs = (use, stance) => page.locator(`[data-use="${use}"][data-stance="${stance}"]`).waitFor();
  const writeFix = (rule) => page.locator(`[data-rule="${rule}"]`).getByRole("link", { name: "Write the fix" }).click();

  await stanceIs("ai-training", "conflict");
  await button(page, "AI training, Terms: No").click();
  await page.getByRole("region", { name: "AI training · Terms" }).getByText(MINING).waitFor();
  await button(page, "AI training, robots.txt groups: Yes").press("Enter");
  await page.getByRole("region", { name: "AI training · robots.txt groups" }).getByText("Yes to GPTBot").waitFor();
  expect(await axeViolations(page)).toEqual([]);

  await writeFix("rights/conflict");
  await page.getByText("AI training: refused for the whole site").waitFor();
  site.site = { ...site.site, "/robots.txt": await downloaded(page) };
  await button(page, "Check that it is live").click();
  await button(page, "Audit the site again").click();
  await openView(page, "Rights");
  await stanceIs("ai-training", "refused");

  const finding = page.locator('[data-rule="rights/prose-only"]');
  expect(await finding.getByRole("heading", { level: 3 }).innerText()).toMatch(/^The site refuses [^:]*$/);
  await finding.getByText(/^The site stays open to these crawlers all the same: .*idealo-bot/).waitFor();
  await writeFix("rights/prose-only");
  const file = await page.getByRole("region", { name: "To publish beside robots.txt" }).locator("pre").innerText();
  await page.getByText("Text and data mining: refused for the whole site").waitFor();
  site.site = { ...site.site, "/.well-known/tdmrep.json": file };
  await button(page, "Audit again").click();
  await openView(page, "Rights");
  await button(page, "Text and data mining, TDMRep: No").waitFor();
  expect(await page.locator('[data-rule^="rights/"]').count()).toBe(0);
});
