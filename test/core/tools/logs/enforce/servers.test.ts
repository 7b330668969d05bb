import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { OWN_USER_AGENT } from "../../../../../core/base/version.ts";
import { isControlToken, probeUserAgent } from "../../../../../core/crawlers/policy/crawler.ts";
import { rosterWith } from "../../../../../core/crawlers/roster.ts";
import { parseRobots } from "../../../../../core/read/robots/parse.ts";
import { enforce } from "../../../../../core/tools/logs/enforce/index.ts";
import { programOf, startWebServer } from "../../../../support/web-servers.ts";
import { analyze, BROWSER } from "../made-up-log.ts";
import { cases, crawler, READERS, ruleFor } from "./cases.ts";

const CLOSED = "User-agent: *\nDisallow: /\n";
const agent = (name: string) => crawler(name).userAgent;

for (const setup of ["nginx", "apache in a virtual host", "apache in .htaccess", "caddy"] as const) {
  const [server] = setup.split(" ");

  async function start(rule: string | null) {
    const running = await startWebServer(setup, rule ?? "");
    onTestFinished(async () => void (await running.stop()));
    return running;
  }

  describe.skipIf(!programOf(setup) && !process.env.CI)(setup, () => {
    it("answers 403 exactly where the resolver refuses", async () => {
      const seen = new Set();
      for (const { robots, paths } of fc.sample(cases({ marks: true }), { seed: 15, numRuns: 8 })) {
        const { statusOf, stop } = await start(ruleFor(server, robots, READERS).rule);
        const file = parseRobots(robots);
        for (const path of [...paths, "/robots.txt"]) {
          for (const name of READERS) {
            const expected = crawler(name).decide(file, path).allowed ? 200 : 403;
            expect(await statusOf(path, agent(name)), `${name} ${path}\n${robots}`).toBe(expected);
            seen.add(expected);
          }
          expect(await statusOf(path, BROWSER)).toBe(200);
        }
        await stop();
      }
      expect(seen.size).toBe(2);
    });

    it("keeps a file's marks as text, and reads an address in any spelling", async () => {
      const refused = [
        "/private/",
        '/a"b',
        "/{$HOME}",
        `/$\{x}y`,
        "/c\\",
        "/`d';",
        "/%1",
        "/*.pdf$",
        "/*?s=",
        "/t*e$",
        "/ż",
      ];
      const robots = `User-agent: *\nAllow: /private/~ok\n${refused.map((path) => `Disallow: ${path}\n`).join("")}`;
      const { statusOf } = await start(ruleFor(server, robots, ["Googlebot"]).rule);
      const expected = {
        403: "/private/a /%70rivate/ /a%22b /%7B$HOME%7D /%24%7bx%7dy /c%5C /%60d'; /x.pdf /x?s=1 /tie /%c5%bc",
        200: "/ /Private/ /private /private/~ok /private/%7eo%6B /private%2Fa /x.pdf?v=1 /xxpdf /x%3Fs=1 /t%7e /c",
      };
      for (const [status, paths] of Object.entries(expected)) {
        for (const path of paths.split(" "))
          expect(await statusOf(path, agent("Googlebot")), path).toBe(Number(status));
      }
    });

    it("turns away those named, and none of their siblings", async () => {
      const all = rosterWith().all.filter((one) => !isControlToken(one) && one.name !== "Googlebot-News");
      const robots = `${all.map(({ token }) => `User-agent: ${token}\n`).join("")}Disallow: /\n`;
      const shortest = ["Googlebot", "GoogleOther", "AdsBot-Google", "Slackbot", "Diffbot", "Bingbot", "Pinterestbot"];
      for (const names of [shortest, all.map(({ name }) => name).filter((name) => !shortest.includes(name))]) {
        const { statusOf } = await start(ruleFor(server, robots, names).rule);
        for (const { name, userAgent } of all) {
          expect(await statusOf("/", userAgent), name).toBe(names.includes(name) ? 403 : 200);
          expect(await statusOf("/robots.txt?v=1", userAgent), name).toBe(200);
        }
      }
    });

    it("answers the firewall check as it answers the crawler, and lets the audit in", async () => {
      const { statusOf } = await start(ruleFor(server, CLOSED, ["GPTBot"]).rule);
      expect(await statusOf("/", probeUserAgent(crawler("GPTBot")))).toBe(403);
      expect(await statusOf("/", OWN_USER_AGENT)).toBe(200);
    });

    it("starts on the longest rule that we write", async () => {
      const lines = Array.from({ length: 600 }, (_, index) => `Disallow: /section-${index}/`);
      const long = [300, 420, 5000].map((length) => `Disallow: /${"x".repeat(length)}$`);
      const robots = `User-agent: GPTBot\n${lines.join("\n")}\nUser-agent: CCBot\n${long.join("\n")}`;
      const { rule, warnings } = ruleFor(server, robots, ["GPTBot", "CCBot"]);
      const { statusOf } = await start(rule);
      expect(await statusOf("/section-499/", agent("GPTBot"))).toBe(403);
      expect(await statusOf("/section-500/", agent("GPTBot"))).toBe(200);
      expect(await statusOf(`/${"x".repeat(420)}`, agent("CCBot"))).toBe(403);
      expect(warnings.map(({ values }) => values.count)).toEqual([100, 1]);
    });

    it("writes a log that gives the rule, and then one that shows it at work", async () => {
      const robots = "User-agent: GPTBot\nUser-agent: DealBot\nDisallow: /\n\nUser-agent: *\nDisallow: /private/\n";
      async function visit(rule: string | null) {
        const { statusOf, stop } = await start(rule);
        for (const userAgent of [agent("GPTBot"), agent("ClaudeBot"), "DealBot/2.0", BROWSER]) {
          for (const path of ["/robots.txt", "/", "/private/a"]) await statusOf(path, userAgent);
        }
        return analyze([await stop()], robots);
      }
      const before = await visit(null);
      const { rule, crawlers } = enforce(before, { server, robots: parseRobots(robots) });
      expect(crawlers.toSorted()).toEqual(["ClaudeBot", "DealBot", "GPTBot"]);
      const after = await visit(rule);
      expect(before.agents.GPTBot.statuses).toEqual({ 200: 3 });
      expect(after.agents.GPTBot.statuses).toEqual({ 200: 1, 403: 2 });
      expect(after.agents.ClaudeBot.statuses).toEqual({ 200: 2, 403: 1 });
      expect(after.unreadable.count).toBe(0);
    });
  });
}
