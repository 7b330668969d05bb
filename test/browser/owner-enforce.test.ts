import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { hit } from "../core/tools/logs/made-up-log.ts";
import { demoStore } from "../demo/store.ts";
import { serveSite } from "../support/fake-web.ts";
import { axeViolations } from "./support/axe.ts";
import { Extension } from "./support/extension.ts";

const ROBOTS = "User-agent: GPTBot\nUser-agent: DealBot\nDisallow: /\n\nUser-agent: *\nDisallow: /private/\n";
const LOG = ["GPTBot/1.4", "DealBot/2.0", "ChatGPT-User/1.0"].map((agent) => hit(0, agent, "/private/a")).join("\n");

test("an owner picks whom to turn away and a server, and takes the rule", async () => {
  const [shop, extension] = [await serveSite({ ...demoStore, "/robots.txt": ROBOTS }), await Extension.launch()];
  onTestFinished(async () => void (await Promise.all([extension.close(), shop.close()])));
  const page = await extension.audit(`${shop.origin}/`, "logs");
  await page.getByText("as the audit found it").waitFor();
  const opener = page.getByRole("region", { name: "Access log" }).getByRole("button", { name: /^Choose/ });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opener.click()]);
  await chooser.setFiles({ name: "access.log", mimeType: "", buffer: Buffer.from(LOG) });

  const section = page.getByRole("region", { name: "Enforce robots.txt" });
  const rule = () => section.getByLabel("The rule").inputValue();
  const tick = (name: string) => section.getByRole("checkbox", { name });
  expect(await rule()).toContain("# GPTBot, DealBot\nset ");
  expect(await rule()).not.toContain("ChatGPT-User");

  await tick("ChatGPT-User").check();
  await section.getByText("when a person asks for it").waitFor();
  await section.getByLabel("Server").selectOption("Apache");
  await section.getByText("It needs mod_rewrite").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), section.getByText("Download the rule").click()]);
  expect(readFileSync(await download.path(), "utf8")).toBe(await rule());
  expect(await rule()).toContain("# ChatGPT-User\n# Refused: /private/\nRewriteCond");
  for (const width of [340, 1200]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    expect(await axeViolations(page)).toEqual([]);
  }

  for (const name of ["GPTBot", "DealBot", "ChatGPT-User"]) await tick(name).uncheck();
  await section.getByText("There is nobody to turn away").waitFor();
  expect(await section.getByRole("button").count()).toBe(0);
});
