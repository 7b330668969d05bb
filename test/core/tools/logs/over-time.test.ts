import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { load } from "cheerio";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseRobots } from "../../../../core/read/robots/parse.ts";
import { logReportHtml } from "../../../../core/tools/export/html/log-page.ts";
import { analyzeLogs } from "../../../../core/tools/logs/analyze.ts";
import { chartOf } from "../../../../core/tools/logs/chart.ts";
import { AGETECH, analyze, BROWSER, by, HOUR, hit, notesIn, ROBOTS, START, violationsIn } from "./made-up-log.ts";

const DAY = 24 * HOUR;
const GPTBOT = "GPTBot/1.2";
const at = (seconds) => new Date(START + seconds * 1000);
const file = (name, content) => ({
  name,
  open: () => [Array.isArray(content) ? Buffer.from(content.join("\n")) : content],
});
const read = (...files) => analyzeLogs(files, { robots: parseRobots(ROBOTS) });

describe("several files", () => {
  it("give the result of one, in any order and however they overlap", async () => {
    const lines = Array.from({ length: 60 }, (_, second) => hit(second * 0.5, AGETECH, `/private/${second}`));
    const { violationCounts, series } = (await analyze(lines)).crawlers.AgeTechPrismReader;
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(3), { minLength: 60, maxLength: 60 }), async (dealt) => {
        const files = [0, 1, 2, 3].map((number) =>
          file(
            `${number}.log`,
            lines.filter((_, line) => dealt[line] === number),
          ),
        );
        expect((await read(...files)).crawlers.AgeTechPrismReader).toMatchObject({ violationCounts, series });
      }),
      { seed: 15, numRuns: 15 },
    );
  });

  it("name the file of each breach, earliest first", async () => {
    const report = await read(
      file("new", by(GPTBOT, [9, "/private/b"])),
      file("old", by(GPTBOT, [0, "/"], [1, "/private/a"])),
    );
    expect(report.agents.GPTBot.violations.map(({ file, line }) => `${file} ${line}`)).toEqual(["old 2", "new 1"]);
  });

  it("are open one at a time where they follow each other", async () => {
    let [open, most] = [0, 0];
    const files = Array.from({ length: 50 }, (_, day) => ({
      name: String(day),
      *open() {
        most = Math.max(most, ++open);
        try {
          yield Buffer.from(`${hit(-day * DAY, GPTBOT, "/")}\n`);
        } finally {
          open--;
        }
      },
    }));
    expect([(await read(...files)).agents.GPTBot.requests, most, open]).toEqual([50, 1, 0]);
  });

  it("accuse nobody of skipping robots.txt in a file that is missing", async () => {
    const report = await read(file("3", by(AGETECH, [0, "/robots.txt"])), file("1", by(AGETECH, [2 * DAY, "/"])));
    expect([violationsIn(report), notesIn(report)[0]]).toEqual([[], "gaps"]);
  });

  it("may include an empty one, and say which is cut, no log or a copy", async () => {
    const log = by(GPTBOT, [0, "/"]);
    const cut = file("cut.gz", gzipSync(log[0]).subarray(0, 20));
    const report = await read(file("empty", []), file("a", log), file("error.log", ["oops"]), file("b", log), cut);
    expect(report.notes.slice(0, 3).map(({ values }) => values)).toEqual([
      { file: "cut.gz", line: 0 },
      { files: "error.log" },
      { file: "b", other: "a" },
    ]);
  });
});

describe("robots.txt over time", () => {
  const [open, shut] = [ROBOTS, "User-agent: *\nDisallow: /\n"].map((text) => parseRobots(text));
  const seen = (...sightings) => sightings.map(([day, robots]) => ({ robots, at: at(day * DAY) }));
  const days = [-3, 1, 3, 4.5, 6, 12];
  const daysBroken = async (robots, path, options = {}) => {
    const log = days.map((day) => hit(day * DAY, GPTBOT, path));
    const report = await analyze(log, "", { robots, ...options });
    return report.agents.GPTBot.violations.map(({ line }) => days[line - 1]);
  };

  it("binds a request only by what every file that the crawler may hold refuses", async () => {
    const history = seen([4, shut], [0, open], [2, open]);
    expect(await daysBroken(history, "/a")).toEqual([6, 12]);
    expect(await daysBroken(history, "/private/a")).toEqual(days);
    expect(await daysBroken(seen([0, shut], [2, shut], [4, open]), "/a")).toEqual([-3, 1]);
  });

  it("takes the user's word for when the newest went live", async () => {
    const robotsSince = at(DAY);
    expect(await daysBroken(seen([0, open], [10, shut]), "/a", { robotsSince })).toEqual([3, 4.5, 6, 12]);
  });

  it("says what was assumed before, between and after the sightings, and marks the change", async () => {
    const report = await analyze(by(GPTBOT, [-DAY, "/"], [8.5 * DAY, "/"]), "", { robots: seen([0, open], [4, shut]) });
    expect(notesIn(report).slice(0, 3)).toEqual(["history", "before_history", "after_history"]);
    const [{ x, width, notBefore }] = chartOf(report).changes;
    expect([Math.round(x / 10), Math.round(width / 10), notBefore]).toEqual([1, 4, at(0).toISOString()]);
  });
});

it("draws every request once, within the plot, over any period", async () => {
  const times = fc.array(
    fc.nat().map((number) => number % 10 ** (number % 10)),
    { minLength: 1, maxLength: 300, size: "max" },
  );
  await fc.assert(
    fc.asyncProperty(times, async (seconds) => {
      const log = seconds.map((second, index) => hit(second, [GPTBOT, "curl/8"][index % 2], "/"));
      const { bars } = chartOf(await analyze([...log, hit(0, BROWSER, "/")]));
      const within = ({ from, to }) =>
        seconds.filter((second) => at(second) >= new Date(from) && at(second) < new Date(to));
      expect(bars.map(({ requests }) => requests)).toEqual(bars.map((bar) => within(bar).length));
      expect(bars.flatMap(within)).toHaveLength(seconds.length);
      expect(bars.length).toBeLessThanOrEqual(100);
      for (const { y } of bars.flatMap(({ parts }) => parts)) expect(y).toBeGreaterThan(-1e-9);
    }),
    { seed: 15, numRuns: 20 },
  );
});

it("writes a page in which the log's text stays text, and only its own script runs", async () => {
  const markup = "<script>alert(1)</script>";
  const lines = [hit(0, GPTBOT, `/private/${markup}`), hit(1, `${markup}bot`, "/"), markup];
  const $ = load(logReportHtml(await read(file(markup, lines))));
  const hash = createHash("sha256").update($("script").text()).digest("base64");
  expect($("script")).toHaveLength(1);
  expect($("meta[http-equiv]").attr("content")).toContain(`script-src 'sha256-${hash}'`);
  expect($("#crawler-1").text()).toContain(`It asked for /private/${markup}`);
});
