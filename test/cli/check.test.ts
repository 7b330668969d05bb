import { mkdirSync } from "node:fs";
import { expect, it } from "vitest";
import { homepage, robots, store } from "../support/sites.ts";
import { finished, scratch, served, start, wouldread } from "./run.ts";

const WISHES = `wishes:
  - { purpose: ai-training, allowed: false }
  - { crawlers: [Googlebot], paths: [/, /products/pot], allowed: true }
`;
const STAGING = "User-agent: *\nDisallow: /\n";

/** A checkout whose robots.txt has a name that needs escaping. */
function repository(robotsTxt: string, wishes = WISHES) {
  const folder = scratch();
  for (const name of [".git", "site"]) mkdirSync(folder.path(name));
  folder.write("site/a,b 1%.txt", robotsTxt);
  folder.write("site/wouldread.yaml", `robots: a,b 1%.txt\n${wishes}`);
  return { ...folder, run: (...args: string[]) => finished(start(args, {}, folder.path("site"))) };
}

it("fails until the fix is in, and a second fix changes nothing", async () => {
  const site = store(robots("User-agent: *", "Disallow: /cart"));
  const { origin } = await served(site);
  const { run, read } = repository("", `site: ${origin}\n${WISHES}`);
  const fix = () => run("fix", "--wishes", "wouldread.yaml", "--pace", "0", "--output", "a,b 1%.txt");
  const before = await run("check", "--offline");
  expect([before.status, before.stdout]).toEqual([
    1,
    expect.stringMatching(/not met +AI training.*All of them: .*GPTBot/s),
  ]);
  expect(await fix()).toMatchObject({ status: 0, stderr: expect.stringContaining("differs from the live robots.txt") });
  const [file, live] = await Promise.all([run("check", "--pace", "0"), run("check", "--site", origin, "--pace", "0")]);
  expect([file.status, live.status]).toEqual([0, 1]);
  site["/robots.txt"] = read("site/a,b 1%.txt");
  const second = await fix();
  expect(second.stdout).toContain("The file needs no change.");
  expect(second.stderr).not.toContain("differs");
});

it("writes GitHub's annotations at the deciding line, from the repository's root", async () => {
  const { status, stdout } = await repository("User-agent: *\nDisallow: /%70\n").run("check", "--format", "github");
  expect(status).toBe(1);
  expect(stdout.split("\n").slice(0, 2)).toEqual([
    expect.stringMatching(/^::error file=site\/wouldread.yaml,line=3,title=wishes\/not-met::AI training/),
    expect.stringMatching(/^::error file=site\/a%2Cb 1%25.txt,line=2,title=wishes\/not-met::.*\(Disallow: \/%2570\)/),
  ]);
});

it("writes SARIF whose results name their rules and lines", async () => {
  const { version, runs } = JSON.parse((await repository(STAGING).run("check", "--format", "sarif")).stdout);
  const [{ tool, results }] = runs;
  expect(version).toBe("2.1.0");
  expect(results[0]).toMatchObject({
    level: "error",
    locations: [{ physicalLocation: { artifactLocation: { uri: "site/a%2Cb%201%25.txt" }, region: { startLine: 2 } } }],
    relatedLocations: [{ physicalLocation: { region: { startLine: 4 } } }],
  });
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual([
    "wishes/not-met",
    "wishes/not-met",
    "robots/closed-to-all",
  ]);
});

it("shows which answers differ from an older file", async () => {
  const { run, write } = repository("User-agent: GPTBot\nDisallow: /blog\n");
  const { changes } = JSON.parse((await run("check", "--base", write("old.txt", ""), "--json")).stdout);
  expect(changes.answers).toEqual([{ crawlers: ["GPTBot"], opened: [], closed: ["/blog"], pace: null }]);
});

it("fails on a remark only under --strict, and takes rules to ignore", async () => {
  const { run } = repository(STAGING, "wishes: [{ crawlers: [GPTBot], allowed: false }]");
  const ignore = ["--ignore", "robots/closed-to-all"];
  const runs = await Promise.all([
    run("check"),
    run("check", "--strict"),
    run("check", "--strict", ...ignore),
    run("check", "--ignore", "robots/closed"),
    run("robots", "a,b 1%.txt", "--strict"),
    run("robots", "a,b 1%.txt", "--strict", ...ignore),
  ]);
  expect(runs.map(({ status }) => status)).toEqual([0, 1, 0, 2, 1, 0]);
});

it("refuses a template wherever a robots.txt is given", async () => {
  const { run, write } = repository(STAGING);
  const template = write("robots.txt.liquid", "{% for group in robots.default_groups %}\n{% endfor %}\n");
  const runs = await Promise.all([
    run("check", "--robots", template),
    run("check", "--base", template),
    run("robots", template),
    run("audit", "127.0.0.1", "--robots", template),
    run("logs", write("access.log", ""), "--robots", template),
  ]);
  for (const result of runs)
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("is a template") });
});

it("--expect indexed=yes fails on a page that discourages search engines", async () => {
  const statuses = ["", "<meta name='robots' content='noindex, nofollow' />"].map(async (head) => {
    const { origin } = await served(store({ "/": homepage("", { head }) }));
    return (await wouldread("audit", origin, "--pace", "0", "--expect", "indexed=yes")).status;
  });
  expect(await Promise.all(statuses)).toEqual([0, 1]);
});

it.each([
  ["robots/named-group-drops-rules", "User-agent: *\nDisallow: /cart\n\nUser-agent: AppWatchBot\nDisallow: /x\n"],
  ["robots/rule-cancelled", "User-agent: *\nDisallow: /cart\nAllow: /cart\n"],
  ["robots/delay-joins-next-group", "User-agent: AppWatchBot\nCrawl-delay: 5\n\nUser-agent: BadBot\nDisallow: /\n"],
])("the command that an audit names for %s mends it", async (rule, robotsTxt) => {
  const site = store({ "/robots.txt": robotsTxt });
  const { origin } = await served(site);
  const command = ["fix", `${origin}/`, "--finding", rule];
  expect((await wouldread("audit", origin, "--pace", "0")).stdout).toContain(`wouldread ${command.join(" ")}`);
  site["/robots.txt"] = JSON.parse((await wouldread(...command, "--pace", "0", "--json")).stdout).draft;
  expect(await wouldread(...command, "--pace", "0")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`no finding ${rule}`),
  });
});
