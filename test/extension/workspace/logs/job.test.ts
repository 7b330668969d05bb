import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { jobFor } from "../../../../extension/workspace/logs/choices.ts";
import { checkLog } from "../../../../extension/workspace/logs/job.ts";
import { outcomeOf } from "../../../../extension/workspace/logs/outcome.ts";
import { DEMO_LOG, DEMO_RANGES, logLine } from "../../../demo/access-log.ts";

const copyOf = (file) => [{ url: "https://search.developer.apple.com/applebot.json", file, isFetched: false }];
const RULES = "User-agent: *\nDisallow: /pages/pricing\n";
const file = (...parts) => new File(parts, "file");
const audited = {
  url: "https://shop.example/robots.txt",
  versions: [{ text: RULES, seenAt: ["2026-11-01T00:00:00Z"] }],
};

const check = (changes, controls = {}) => checkLog({ logs: [file(DEMO_LOG)], robots: audited, ...changes }, controls);

const NO_CHOICES = { host: "", since: "", format: "", logs: [] };

describe("a job", () => {
  test.each([
    ["the audit's robots.txt", {}],
    ["a chosen robots.txt", { robots: file(RULES) }],
    ["a gzipped log", { logs: [file(gzipSync(DEMO_LOG))] }],
  ])("finds the breach with %s", async (_, changes) => {
    const result = await check(changes);
    expect(result.report.crawlers.AppWatchBot.violationCounts).toEqual({ "robots/disallowed": 1 });
    expect(result).toMatchObject({ robotsWarnings: [], robotsHasRules: true });
  });

  test("sets impostors apart by a list of ranges", async () => {
    const result = await check({ lists: copyOf(file(`\uFEFF${DEMO_RANGES}`)) });
    expect(result.report.crawlers.Applebot).toMatchObject({ requests: 6, impostors: { count: 1 } });
  });

  test("tells its progress about a hundred times at most", async () => {
    const progress = [];
    await check({ logs: [file(...Array(1000).fill(DEMO_LOG))] }, { onProgress: (bytes) => progress.push(bytes) });
    expect(progress.length).toBeGreaterThan(0);
    expect(progress.length).toBeLessThanOrEqual(100);
  });

  test.each([
    ["an empty log", { logs: [file("")] }, "logs_empty"],
    ["a robots.txt as the log", { logs: [file(RULES)] }, "logs_unknown_format"],
    ["a robots.txt that crawlers cannot read", { robots: file(Buffer.from(RULES, "utf16le")) }, "robots_utf16"],
    ["a list with no ranges", { lists: copyOf(file(RULES)) }, "logs_bad_ranges"],
    ["a list that is too large", { lists: copyOf(file(DEMO_RANGES, " ".repeat(5e6))) }, "impostors_large"],
    ["a host that is none", { host: "two words" }, "logs_bad_host"],
  ])("refuses %s", async (_, changes, key) => {
    await expect(check(changes)).rejects.toMatchObject({ said: { key } });
  });

  test.each([
    ["the log", DEMO_LOG, []],
    ["a web page", "<!doctype html><title>Shop</title>", ["robots_served_as_html"]],
  ])("says that there are no rules where the chosen robots.txt is %s", async (_, text, warnings) => {
    const result = await check({ robots: file(text) });
    expect(result.robotsHasRules).toBe(false);
    expect(result.robotsWarnings.map(({ key }) => key)).toEqual(warnings);
  });
});

describe("the choices", () => {
  const logs = [file(DEMO_LOG)];

  test("make no job without a log, or without a robots.txt", () => {
    expect(jobFor(NO_CHOICES, audited)).toBeNull();
    expect(jobFor({ ...NO_CHOICES, logs }, undefined)).toBeNull();
  });

  test.each([
    ["the audited one with the audit's file", {}, "shop.example"],
    ["none with a chosen file", { robots: file(RULES) }, undefined],
    ["the typed one before either", { host: " blog.example " }, "blog.example"],
  ])("take as the host %s", (_, changes, host) => {
    expect(jobFor({ ...NO_CHOICES, logs, ...changes }, audited).host).toBe(host);
  });
});

describe("the headline", () => {
  const polite = logLine("GPTBot", 0, "/");
  const otherBot = (path) => logLine("Mozilla/5.0 (compatible; TeaBot/1.0)", 5, path);

  test.each([
    ["clean", polite, {}],
    ["breaches", logLine("GPTBot", 0, "/pages/pricing"), {}],
    ["nobody", logLine("a customer", 0, "/pages/pricing"), {}],
    ["elsewhere", `blog.example ${polite}`, { host: "shop.example" }],
    ["only-others", otherBot("/"), {}],
    ["unjudged", polite, { robots: file(RULES), robotsSince: new Date("2026-12-01") }],
    ["partly-clean", polite + otherBot("/pages/pricing"), {}],
    ["partly-clean", polite + logLine("ChatGPT-User", 5, "/pages/pricing"), {}],
    ["partly-clean", `${polite}a broken line\n`, {}],
  ])("says %s (%#)", async (outcome, log, changes) => {
    const { report } = await check({ logs: [file(log)], ...changes });
    expect(outcomeOf(report, false)).toBe(outcome);
  });
});
