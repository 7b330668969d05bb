import { expect, test } from "vitest";
import { DEMO_RANGES, logLine } from "../demo/access-log.ts";
import { kettleBot } from "../support/policies.ts";
import { robots, store } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";
import { launch, openView, serve } from "./support/fixtures.ts";

const fileOf = (name: string, text: string) => ({ name, mimeType: "", buffer: Buffer.from(text) });
const LOG = ["KettleBot/1.0", "ClaudeBot", "Claude-User"]
  .flatMap((who) => [logLine(who, 0, "/", { address: "192.0.2.1" }), logLine(who, 60, "/cart")])
  .join("");

test("an owner tells impostors by a list that is fetched on a click, and by their own copy", async () => {
  const [extension, site] = [await launch(), await serve(store(robots("User-agent: *\nDisallow: /cart")))];
  const operator = await serve({ "/kettle.json": { status: 503 } });
  const page = await extension.audit(`${site.origin}/`);
  const region = (name: string) => page.getByRole("region", { name, exact: true });
  const row = (name: string) => page.getByRole("group", { name, exact: true });
  const expectImpostors = (count: number) =>
    expect.poll(() => region("What the log shows").innerText()).toMatch(RegExp(`\\b${count} requests? came from`));
  const policy = kettleBot({ identity: { addressList: `${operator.origin}/kettle.json` } });
  await page.getByRole("link", { name: "Other crawlers" }).click();
  await region("Your own crawler")
    .locator("input")
    .setInputFiles(fileOf("kettle.json", JSON.stringify(policy)));
  await page.getByRole("button", { name: "Audit with these" }).waitFor();
  await openView(page, "Logs");
  await region("Access log").locator("input").setInputFiles(fileOf("access.log", LOG));

  await row("KettleBot").waitFor();
  expect(operator.requests).toEqual([]);
  await row("KettleBot").getByRole("button", { name: "Fetch" }).click();
  expect(await row("KettleBot").getByRole("alert").innerText()).toMatch(/was not used.*503/);
  operator.site = { "/kettle.json": DEMO_RANGES };
  await row("KettleBot").getByRole("button", { name: "Fetch" }).click();
  await expectImpostors(1);
  expect(operator.requests.map(({ url }) => new URL(url).pathname)).toEqual(["/kettle.json", "/kettle.json"]);

  const shared = page.getByRole("group", { name: /ClaudeBot/ });
  await shared.locator("input").setInputFiles(fileOf("access.log", LOG));
  expect(await shared.getByRole("alert").innerText()).toContain("This is no list of addresses.");
  for (const width of [340, 1200]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    expect(await axeViolations(page)).toEqual([]);
  }
  await shared.locator("input").setInputFiles(fileOf("bots.json", DEMO_RANGES));
  await expectImpostors(3);
  await row("KettleBot").getByRole("button", { name: "Remove" }).click();
  await expectImpostors(2);
});
