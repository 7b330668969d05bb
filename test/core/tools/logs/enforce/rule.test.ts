import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rosterWith } from "../../../../../core/crawlers/roster.ts";
import { parseRobots } from "../../../../../core/read/robots/parse.ts";
import { literalTest, normalisePath } from "../../../../../core/read/robots/pattern.ts";
import { bansFor } from "../../../../../core/tools/logs/enforce/bans.ts";
import { enforce } from "../../../../../core/tools/logs/enforce/index.ts";
import { analyze, BROWSER, hit, ROBOTS } from "../made-up-log.ts";
import { cases, crawler, READERS, ruleFor } from "./cases.ts";

const keys = (messages) => messages.map(({ key }) => key.replace("enforce_", ""));

/** Cloudflare's language, as far as we use it. Anything else is a syntax error. */
function cloudflareTest(rule: string) {
  const code = rule.replace(
    /lower\(http\.user_agent\) contains ("[^"]*")|http\.request\.uri strict wildcard ("[^"]*")|http\.request\.uri\.path ne ("[^"]*")|\b(?:and|or|not)\b/g,
    (word, text, pattern, path) => {
      if (text) return `agent.toLowerCase().includes(${text})`;
      if (path) return `(uri.split("?")[0] !== ${path})`;
      if (!pattern) return { and: "&&", or: "||", not: "!" }[word];
      expect(pattern).not.toContain("**");
      return `/^${JSON.parse(pattern)
        .replace(/[^\w*]/g, "\\$&")
        .replaceAll("*", ".*")}$/.test(uri)`;
    },
  );
  return new Function("agent", "uri", `return ${code}`);
}

it("has bans that refuse what the resolver refuses", () => {
  const property = fc.property(cases({ marks: true }), ({ robots, paths }) => {
    const file = parseRobots(robots);
    for (const reader of READERS.map(crawler)) {
      const bans = bansFor(reader, file);
      for (const path of paths) {
        const matches = (pattern: string) => literalTest(pattern)(normalisePath(path));
        const refused = bans.some((ban) => matches(ban.pattern) && !ban.except().some(matches));
        expect(refused, `${reader.name} ${path}`).toBe(!reader.decide(file, path).allowed);
      }
    }
  });
  fc.assert(property, { seed: 15, numRuns: 200 });
});

it("leaves out a ban with more exceptions than it can write", () => {
  const allows = Array.from({ length: 150 }, (_, index) => `Allow: /shop/${index}$`);
  const robots = `User-agent: *\nDisallow: /shop/\nDisallow: /cart\n${allows.join("\n")}`;
  const { rule, warnings } = ruleFor("nginx", robots, ["GPTBot"]);
  expect(rule.match(/# Refused.*/g)).toEqual(["# Refused: /cart"]);
  expect(warnings).toMatchObject([{ key: "enforce_left_out", values: { lines: "2" } }]);
});

describe("for Cloudflare", () => {
  it.each([false, true])("never refuses more than the resolver, and less only with a word (marks: %s)", (marks) => {
    const property = fc.property(cases({ marks }), fc.constantFrom(...READERS), ({ robots, paths }, name) => {
      const { rule, warnings } = ruleFor("cloudflare", robots, [name]);
      const [blocks, file] = [cloudflareTest(rule ?? "false"), parseRobots(robots)];
      const isExact = !keys(warnings).some((key) => key === "loose" || key === "left_out");
      for (const path of [...paths, "/robots.txt"]) {
        const uri = path.replaceAll("%7e", "~").replaceAll("%78", "x").replaceAll("%c5%bc", "%C5%BC");
        const [blocked, refused] = [blocks(crawler(name).userAgent, uri), !crawler(name).decide(file, path).allowed];
        if (isExact || blocked) expect(blocked, path).toBe(refused);
        expect(blocks(BROWSER, uri)).toBe(false);
      }
    });
    fc.assert(property, { seed: 15, numRuns: 200 });
  });

  it("catches no other crawler", () => {
    const { all } = rosterWith();
    for (const { name, token, userAgent } of all) {
      const { rule } = ruleFor("cloudflare", `User-agent: ${token}\nDisallow: /`, [name]);
      if (rule === null) continue;
      const blocks = cloudflareTest(rule);
      const caught = new Set(all.map((other) => other.userAgent).filter((sent) => blocks(sent, "/")));
      expect([...caught], name).toEqual([userAgent]);
    }
  });

  it("keeps to 4,096 characters, and names the lines that it leaves out", () => {
    const lines = Array.from({ length: 200 }, (_, index) => `Disallow: /section-${index}/`);
    const { rule, warnings } = ruleFor("cloudflare", `User-agent: *\n${lines.join("\n")}`, ["GPTBot", "CCBot"]);
    const blocks = cloudflareTest(rule);
    const open = lines.filter((line) => !blocks("CCBot/2.0", line.slice("Disallow: ".length)));
    expect(rule.length).toBeGreaterThan(4000);
    expect(rule.trimEnd().length).toBeLessThanOrEqual(4096);
    expect(warnings[1].values).toMatchObject({ crawler: "CCBot", count: open.length });
  });

  it("keeps to the file's host, or says that it cannot", () => {
    const { rule, warnings } = ruleFor("cloudflare", ROBOTS, ["GPTBot"], {
      host: "https://www.shop.example/robots.txt",
    });
    expect(rule).toMatch(/^http\.host in \{"shop\.example" "www\.shop\.example"\} and /);
    expect(warnings).toEqual([]);
    expect(keys(ruleFor("cloudflare", ROBOTS, ["GPTBot"]).warnings)).toEqual(["whole_zone"]);
  });

  it("lets in what a twin with the same User-Agent may read", () => {
    const robots =
      "User-agent: Googlebot\nDisallow: /\n\nUser-agent: Googlebot-News\nDisallow: /shop/\nAllow: /shop/news";
    const { rule, warnings } = ruleFor("cloudflare", robots, ["Googlebot"]);
    const blocked = ["/", "/shop/a", "/shop/news"].filter((path) => cloudflareTest(rule)("Googlebot/2.1", path));
    expect(blocked).toEqual(["/shop/a"]);
    expect(keys(warnings)).toContain("twin");
  });
});

describe("whom it turns away", () => {
  const robots = `User-agent: DealBot\nUser-agent: ChatGPT-User\nUser-agent: Mozilla\nDisallow: /\n\n${ROBOTS}`;
  const agents = ["GPTBot/1.4", "DealBot/2.0", "OtherBot/1.0", "ChatGPT-User/1.0", BROWSER];
  const log = [...agents.map((agent) => hit(0, agent, "/private/a")), hit(0, "CCBot/2.0", "/")];
  const written = async (names?: string[], lines = log) =>
    enforce(await analyze(lines, robots), { server: "nginx", robots: parseRobots(robots), names });

  it("is those with a breach, and bots that the file names", async () => {
    expect((await written()).crawlers).toEqual(["GPTBot", "DealBot"]);
  });

  it("is those that the user names, with what that costs", async () => {
    const { crawlers, warnings } = await written(["chatgpt-user", "otherbot", "OtherBot"]);
    expect(crawlers).toEqual(["ChatGPT-User", "OtherBot"]);
    expect(keys(warnings)).toEqual(["cost_person"]);
    expect(keys(ruleFor("nginx", "User-agent: *\nDisallow: /", ["Bingbot"]).warnings)).toEqual(["cost_search"]);
    await expect(written(["GTPBot"])).rejects.toThrow("“GTPBot” is not a crawler");
  });

  it("is never one that a server cannot tell from others", async () => {
    const { rule, warnings } = await written(["Googlebot-News", "Google-Extended", "Mozilla"]);
    expect(rule).toBeNull();
    expect(keys(warnings)).toEqual(["no_agent", "no_agent", "no_agent"]);
  });

  it("is nobody where nobody broke the file, or the file refuses nothing", async () => {
    const { rule, notes } = await written(undefined, [hit(0, "GPTBot/1.4", "/")]);
    expect([rule, ...keys(notes)]).toEqual([null, "no_breach"]);
    expect(keys(ruleFor("caddy", "User-agent: *\nDisallow:", ["GPTBot"]).warnings)).toEqual(["refused_nothing"]);
  });
});
