import { describe, expect, it } from "vitest";
import { isControlToken } from "../../../../core/crawlers/policy/crawler.ts";
import { rosterWith } from "../../../../core/crawlers/roster.ts";
import { botNameIn } from "../../../../core/tools/logs/bot-name.ts";
import { headlineOf, standingOf } from "../../../../core/tools/logs/labels.ts";
import { Recogniser } from "../../../../core/tools/logs/recognise.ts";
import { analyze, BROWSER, by, HOUR, hit, notesIn, ROBOTS, SLOW, START, violationsIn } from "./made-up-log.ts";

const named = (name) => `Mozilla/5.0 (compatible; ${name})`;
const [GPTBOT, CLAUDEBOT, GOOGLEBOT] = ["GPTBot/1.2", "ClaudeBot/1.0", "Googlebot/2.1"].map(named);
const refusing = (...tokens) => `${tokens.map((token) => `User-agent: ${token}\n`).join("")}Disallow: /\n`;

describe("a User-Agent", () => {
  const recogniser = new Recogniser(rosterWith());
  const sender = (userAgent) => {
    const found = recogniser.senderOf(userAgent);
    return found.claim?.crawler.name ?? (found.name ? `bot ${found.name}` : found.is);
  };

  it("of any policy leads to its crawler, or to one that sends the same", () => {
    for (const crawler of rosterWith().all.filter((one) => !isControlToken(one))) {
      const { claim } = recogniser.senderOf(crawler.userAgent);
      expect([claim?.crawler, ...(claim?.twins ?? [])], crawler.name).toContain(crawler);
    }
  });

  it.each([
    [named("bingbot/3.0"), "Bingbot"],
    [named("adidxbot/2.0; +http://www.bing.com/bingbot.htm"), "AdIdxBot"],
    ["Googlebot-Image/1.0", "Googlebot-Image"],
    [GOOGLEBOT, "Googlebot"],
    [named("SemrushBot-BA; +http://www.semrush.com/bot.html"), "bot SemrushBot-BA"],
    ["TelegramBot (like TwitterBot)", "bot TelegramBot"],
    [named("Own/1.0; +https://own.example/gptbot"), "bot Own"],
    ["Safari/601.2.4 facebookexternalhit/1.1 Facebot Twitterbot/1.0", "bot facebookexternalhit + Twitterbot"],
    [`${GPTBOT} wouldread/0.2.4`, "own-probe"],
    [BROWSER, "browser"],
    ["-", "browser"],
  ])("%s is %s", (userAgent, expected) => expect(sender(userAgent)).toBe(expected));

  it.each([
    ["curl/8.4.0", "curl"],
    ["python-requests/2.31", "python-requests"],
    ["Mozilla/5.0+(compatible; UptimeRobot/2.0; http://www.uptimerobot.com/)", "UptimeRobot"],
    ["Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 HeadlessChrome/120.0 Safari/537.36", "HeadlessChrome"],
    [named("Barkrowler/0.9; +https://babbar.example/crawler"), "Barkrowler"],
    ["Mozilla/5.0 (Linux; Android 10; CUBOT X30) AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36", null],
  ])("%s names the bot %s", (userAgent, name) => expect(botNameIn(userAgent)).toBe(name));
});

describe("a crawler beyond the four", () => {
  it("gets its requests, bytes, paths, statuses and breaches", async () => {
    const { agents, crawlers } = await analyze(by(GPTBOT, [0, "/a"], [1, "/private/b", 403], [2, "/a"]));
    expect(Object.keys(agents)).toEqual(["GPTBot"]);
    expect(crawlers.Applebot.requests).toBe(0);
    expect(agents.GPTBot).toMatchObject({
      purpose: "ai-training",
      requests: 3,
      bytes: 1536,
      statuses: { 200: 2, 403: 1 },
      topPaths: [
        { path: "/a", requests: 2 },
        { path: "/private/b", requests: 1 },
      ],
      violations: [{ rule: "robots/disallowed", line: 2, robotsLine: 2 }],
    });
  });

  it("breaks nothing by a fetch that its policy allows itself, which is counted apart", async () => {
    const { agents } = await analyze(by(named("ChatGPT-User/1.0"), [0, "/private/a"], [1, "/"]));
    expect(agents["ChatGPT-User"]).toMatchObject({ exempt: 1, violations: [] });
  });

  it.each([
    [
      "may be its twin, which is let in",
      `${refusing("Googlebot")}\nUser-agent: Googlebot-News\nAllow: /\n`,
      GOOGLEBOT,
      0,
    ],
    ["is refused with its twin", refusing("Googlebot"), GOOGLEBOT, 1],
    ["follows another's group", refusing("Googlebot"), "Googlebot-Image/1.0", 1],
  ])("%s", async (_, robots, agent, breaches) => {
    expect(violationsIn(await analyze(by(agent, [0, "/a"]), robots))).toHaveLength(breaches);
  });

  it("reads a failing robots.txt as its policy says", async () => {
    const visit = (name) => by(named(name), [0, "/robots.txt", 503], [5, "/private/a"]);
    expect(violationsIn(await analyze([...visit("YandexBot/3.0"), ...visit("GPTBot")]))).toEqual([
      "robots/disallowed 4",
    ]);
  });

  it("is held to Crawl-delay only where its policy honours it, and never for resources", async () => {
    const rush = [0, 2, 3].map((seconds, index) => [seconds, ["/a", "/b", "/c.css"][index]]);
    const report = await analyze([...by(CLAUDEBOT, ...rush), ...by(GOOGLEBOT, ...rush)], SLOW);
    expect(violationsIn(report)).toEqual(["robots/pace 2"]);
    expect(report.agents.ClaudeBot.violations[0].basis).toBe("assumed");
    expect(violationsIn(await analyze(by(CLAUDEBOT, [0, "/a"], [0, "/b"], [0, "/c"])))).toEqual([]);
  });

  it("may be the user's own", async () => {
    const known = { basis: "assumed", source: "https://own.example/", date: "2026" };
    const [tokens, purpose] = [{ names: ["Own.Bot"] }, { main: "seo" }].map((said) => ({ ...said, ...known }));
    const roster = rosterWith([{ policyVersion: 1, name: "Own", operator: "Own", tokens, purpose }]);
    const log = [hit(0, "Own.Bot/1", "/private/a"), hit(1, "OwnXBot/1", "/private/a")];
    expect(violationsIn(await analyze(log, ROBOTS, { roster }))).toEqual(["robots/disallowed 1"]);
  });

  it("keeps its busiest path among thousands, and says that counts are the least", async () => {
    const paths = Array.from({ length: 3000 }, (_, at) => [at, at % 10 === 0 ? "/busy" : `/p/${at}`]);
    const { topPaths, topPathsExact } = (await analyze(by(GPTBOT, ...paths))).agents.GPTBot;
    expect([topPaths[0], topPathsExact]).toEqual([{ path: "/busy", requests: 300 }, false]);
  });

  it("is not cleared by requests that were not judged", async () => {
    const robotsSince = new Date(START + HOUR * 1000);
    const report = await analyze(by(GPTBOT, [0, "/private/a"]), ROBOTS, { robotsSince });
    expect([standingOf(report.agents.GPTBot).is, headlineOf(report).key]).toEqual([
      "unknown",
      "traffic_headline_unjudged",
    ]);
  });
});

describe("a bot without a policy", () => {
  it("is listed by name, with what robots.txt refuses it", async () => {
    const log = [
      ...by(named("DealavoBot/1.0"), [0, "/robots.txt"], [1, "/a"]),
      hit(2, "dealavobot", "/b"),
      hit(3, "curl/8", "/a"),
      hit(4, BROWSER, "/a"),
    ];
    expect((await analyze(log, refusing("DealavoBot"))).bots).toMatchObject([
      { name: "DealavoBot", requests: 3, disallowed: 2, isNamed: true },
      { name: "curl", requests: 1, disallowed: 0, isNamed: false },
    ]);
  });

  it("is counted where the list is full", async () => {
    const report = await analyze(Array.from({ length: 2100 }, (_, at) => hit(at, `Bot${at}x/1.0 crawler`, "/")));
    const unlisted = report.notes.find(({ key }) => key === "logs_note_unlisted_bots");
    expect([report.bots.length, unlisted.values.count]).toEqual([200, 1900]);
  });

  it("that scans by address does not make a log one of several hosts", async () => {
    const log = [`shop.example ${hit(0, GPTBOT, "/private/a")}`, `other.example ${hit(1, "zgrab/0.x", "/", 404)}`];
    const report = await analyze(log);
    expect([violationsIn(report), report.judged]).toEqual([["robots/disallowed 1"], true]);
  });
});

it("says one thing of a log of several hosts", async () => {
  const report = await analyze(["a", "b"].map((name) => `${name}.example ${hit(0, GPTBOT, "/private/a")}`));
  expect(report).toMatchObject({
    judged: false,
    hosts: ["a.example", "b.example"],
    agents: { GPTBot: { unjudged: 2 } },
  });
  expect(notesIn(report)).toEqual(["several_hosts", "unnamed"]);
});
