import { expect, test } from "vitest";
import { parseRobots } from "../../core/read/robots/parse.ts";
import { runLiquid } from "../support/platforms.ts";
import { banOf, robots, store } from "../support/sites.ts";
import { scratch, served, wouldread } from "./run.ts";

const FILE = "\uFEFF# ours\r\nUser-agent: *\r\nDisallow: /cart\r\n";

async function fix(changes: object, ...args: string[]) {
  const site = await served(store({ "/robots.txt": FILE, ...changes }));
  return { site, ...(await wouldread("fix", site.origin, "--pace", "0", ...args)) };
}

test("writes the owner's file with the change, and shows the diff", async () => {
  const folder = scratch();
  const { status, stdout } = await fix({}, "--block", "appwatchbot", "--output", folder.path("robots.txt"));
  expect(folder.read("robots.txt")).toBe(`${FILE}\r\nUser-agent: AppWatchBot\r\nDisallow: /\r\n`);
  expect(stdout).toContain("\n+User-agent: AppWatchBot\n+Disallow: /\n");
  expect(stdout).toContain("No other crawler's answers change.");
  expect(status).toBe(0);
});

test("--path narrows the training options, and not a delay", async () => {
  const { stdout } = await fix({}, "--block-training", "--path", "/old/", "--slow", "PurrScoutBot=2.5", "--json");
  const draft = parseRobots(JSON.parse(stdout).draft);
  expect(["/old/a", "/new/a"].map((path) => draft.check(path, "GPTBot").allowed)).toEqual([false, true]);
  expect(draft.crawlDelay("PurrScoutBot")?.seconds).toBe(2.5);
});

test("--allow is proved on the live site", async () => {
  const { stdout, site } = await fix(robots(banOf("PurrScoutBot")), "--allow", "PurrScoutBot", "--json");
  expect(JSON.parse(stdout).outcomes).toMatchObject([{ met: true }]);
  expect(site.requests.map(({ path }) => path)).toContain("/products.json");
});

test("exits with 1 where robots.txt cannot do it", async () => {
  const { status, stdout } = await fix({}, "--slow", "Applebot=10");
  expect([status, /not met +Applebot ignores Crawl-delay/.test(stdout)]).toEqual([1, true]);
});

test("writes nothing where robots.txt cannot be read", async () => {
  const folder = scratch();
  const { status } = await fix({ "/robots.txt": { status: 500 } }, "--block", "A", "-o", folder.path("robots.txt"));
  expect([status, folder.names()]).toEqual([2, []]);
});

test.each([
  [[], "Say what to change"],
  [["--slow", "PurrScoutBot"], "Bingbot=10"],
  [["--block", "A", "--allow", "a"], "Choose one"],
  [["--block", "A B"], "not a crawler's name"],
  [["--block", "A", "--path", "cart"], "must start with /"],
  [["--slow", "A=1", "--path", "/cart"], "--path goes with"],
])("%j is refused before any request", async (args, cause) => {
  const { status, stderr, site } = await fix({}, ...args);
  expect(stderr).toContain(cause);
  expect([status, site.requests]).toEqual([2, []]);
});

test("on Shopify it gives the steps, and --publish writes the template", async () => {
  const folder = scratch();
  const hinted = await fix({}, "--block", "GPTBot", "--output", folder.path("robots.txt"));
  expect(hinted.stdout).toContain("To publish it on Shopify");
  expect(hinted.stderr).toContain("--publish robots.txt.liquid");
  expect(hinted.stderr).not.toContain("Publish it as");
  await fix({}, "--block", "GPTBot", "--publish", folder.path("template"));
  expect(runLiquid(folder.read("template"), { groups: {} })).toContain(banOf("GPTBot"));
});

test("--platform overrules what was detected", async () => {
  const { stdout } = await fix({}, "--block", "GPTBot", "--platform", "WordPress", "--json");
  expect(JSON.parse(stdout).publish.content).toContain("add_filter('robots_txt'");
  expect((await fix({}, "--block", "GPTBot", "--platform", "wix")).status).toBe(2);
  expect((await fix({}, "--block", "GPTBot", "--output", "a", "--publish", "./a")).status).toBe(2);
});

test("--output leaves out Cloudflare's lines", async () => {
  const folder = scratch();
  const managed = `# BEGIN Cloudflare Managed content\n${banOf("GPTBot")}\n# END Cloudflare Managed Content\n`;
  const changes = { "/robots.txt": `${managed}${banOf("A")}\n` };
  const { status, stdout } = await fix(changes, "--allow", "GPTBot", "--output", folder.path("robots.txt"));
  expect([status, folder.read("robots.txt")]).toEqual([1, `${banOf("A")}\n`]);
  expect(stdout).toContain("Cloudflare adds line 3");
  expect(stdout).not.toContain("needs no change");
});
