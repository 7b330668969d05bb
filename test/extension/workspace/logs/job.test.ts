import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { jobFor } from "../../../../extension/workspace/logs/choices.ts";
import { checkLog } from "../../../../extension/workspace/logs/job.ts";
import { DEMO_LOG, DEMO_RANGES } from "../../../demo/access-log.ts";

const RULES = "User-agent: *\nDisallow: /pages/pricing\n";
const file = (...parts) => new File(parts, "file");
const audited = { url: "https://shop.example/robots.txt", state: "found", text: RULES };

const check = (changes, controls = {}) => checkLog({ log: file(DEMO_LOG), robots: audited, ...changes }, controls);

const NO_CHOICES = { host: "", since: "" };

describe("a job", () => {
  test.each([
    ["the audit's robots.txt", {}],
    ["a chosen robots.txt", { robots: file(RULES) }],
    ["a gzipped log", { log: file(gzipSync(DEMO_LOG)) }],
  ])("finds the breach with %s", async (_, changes) => {
    const result = await check(changes);
    expect(result.report.crawlers.AppWatchBot.violationCounts).toEqual({ "robots/disallowed": 1 });
    expect(result).toMatchObject({ robotsWarnings: [], robotsHasRules: true });
  });

  test("sets impostors apart by a list of ranges", async () => {
    const result = await check({ ranges: file(`\uFEFF${DEMO_RANGES}`) });
    expect(result.report.crawlers.Applebot).toMatchObject({ requests: 6, impostors: { count: 1 } });
  });

  test("tells its progress about a hundred times at most", async () => {
    const progress = [];
    await check({ log: file(...Array(1000).fill(DEMO_LOG)) }, { onProgress: (bytes) => progress.push(bytes) });
    expect(progress.length).toBeGreaterThan(0);
    expect(progress.length).toBeLessThanOrEqual(100);
  });

  test.each([
    ["an empty log", { log: file("") }, "logs_empty"],
    ["a robots.txt as the log", { log: file(RULES) }, "logs_unknown_format"],
    ["a robots.txt that crawlers cannot read", { robots: file(Buffer.from(RULES, "utf16le")) }, "robots_utf16"],
    ["a list with no ranges", { ranges: file(RULES) }, "logs_bad_ranges"],
    ["a list far larger than Apple's", { ranges: file(DEMO_RANGES, " ".repeat(1e6)) }, "logs_bad_ranges"],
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
  const log = file(DEMO_LOG);

  test("make no job without a log, or without a robots.txt", () => {
    expect(jobFor(NO_CHOICES, audited)).toBeNull();
    expect(jobFor({ ...NO_CHOICES, log }, undefined)).toBeNull();
  });

  test.each([
    ["the audited one with the audit's file", {}, "shop.example"],
    ["none with a chosen file", { robots: file(RULES) }, undefined],
    ["the typed one before either", { host: " blog.example " }, "blog.example"],
  ])("take as the host %s", (_, changes, host) => {
    expect(jobFor({ ...NO_CHOICES, log, ...changes }, audited).host).toBe(host);
  });
});
