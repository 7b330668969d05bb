import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseRobots } from "../../../../core/read/robots/parse.ts";
import { analyzeLogs } from "../../../../core/tools/logs/analyze.ts";
import { AGETECH, analyze, BROWSER, hit, notesIn, ROBOTS, START, violationsIn } from "./made-up-log.ts";

const PATH = "/private/a?b=1";
const LINE = hit(0, AGETECH, PATH);
const json = JSON.stringify;
const inPieces = async function* (bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
};

describe("a request is read", () => {
  it.each([
    ["in the combined format", LINE],
    ["in another time zone", LINE.replace("10:00:00 +0000", "11:30:00 +0130")],
    ["with an ISO time", LINE.replace(/\[.*\]/, "[2026-11-03T11:00:00+01:00]")],
    ["after a virtual host", `shop.example:443 ${LINE}`],
    ["after a syslog prefix", `Nov  3 10:00:00 web nginx[12]: ${LINE}`],
    ["with more fields after it", `${LINE} "198.51.100.4" rt=0.004`],
    ["with an escaped quote in the referrer", LINE.replace('"-"', String.raw`"https://a.example/\"x"`)],
    ["with a full URL as its target", hit(0, AGETECH, `https://shop.example${PATH}`)],
    [
      "from nginx's JSON",
      json({
        time_local: "03/Nov/2026:10:00:00 +0000",
        request: `GET ${PATH} HTTP/2.0`,
        status: "200",
        http_user_agent: AGETECH,
      }),
    ],
    [
      "with its query apart",
      json({
        "@timestamp": "2026-11-03 10:00:00",
        path: "/private/a",
        query: "b=1",
        statusCode: 200,
        userAgent: AGETECH,
      }),
    ],
    [
      "from Caddy",
      json({ ts: START / 1000, request: { uri: PATH, headers: { "User-Agent": [AGETECH] } }, status: 200 }),
    ],
    [
      "from Traefik",
      json({
        StartUTC: "2026-11-03T10:00:00.000000000Z",
        RequestPath: PATH,
        DownstreamStatus: 200,
        "request_User-Agent": AGETECH,
      }),
    ],
    [
      "from Cloudflare",
      json({
        EdgeStartTimestamp: START * 1e6,
        ClientRequestURI: PATH,
        EdgeResponseStatus: 200,
        ClientRequestUserAgent: AGETECH,
      }),
    ],
    ["from Docker", json({ log: `${LINE}\n`, stream: "stdout" })],
    ["from gzip", gzipSync(LINE)],
    ["after a byte-order mark", Buffer.from(`\ufeff${LINE}\r\n`)],
  ])("%s", async (_, content) => {
    const { crawlers, unreadable } = await analyze([content]);
    expect(unreadable.count).toBe(0);
    expect(crawlers.AgeTechPrismReader.violations).toMatchObject([
      { line: 1, path: PATH, at: "2026-11-03T10:00:00.000Z", robotsLine: 2 },
    ]);
  });

  it("with bytes that the server escaped", async () => {
    const report = await analyze([hit(0, AGETECH, String.raw`/\xC5\xBCaba`)], "User-agent: *\nDisallow: /żaba");
    expect(violationsIn(report)).toEqual(["robots/disallowed 1"]);
  });
});

describe("an unreadable line is counted and shown", () => {
  it.each([
    ["free text", "server restarted", "format"],
    ["half a JSON object", '{"time":', "format"],
    ["an impossible time", LINE.replace("Nov", "Foo"), "time"],
    ["the common format", LINE.replace(/ "-" .*/, ""), "agent"],
    ["JSON about something else", json({ time: "2026-11-03T10:00:00Z", msg: "started" }), "request"],
    ["3 MB without an end", "x".repeat(3e6), "long"],
  ])("%s", async (_, text, cause) => {
    const report = await analyze([hit(0, BROWSER, "/"), "", text, LINE]);
    expect(report.unreadable).toMatchObject({ count: 1, samples: [{ line: 3, key: `logs_line_${cause}` }] });
    expect([report.lines, ...violationsIn(report)]).toEqual([3, "robots/disallowed 4"]);
  });
});

it.each([
  ["an empty file", [""], "logs_empty"],
  ["a file in another format", ["date,path", "2026-11-03,/"], "logs_unknown_format"],
  ["gzip that is broken from the start", [Buffer.from([0x1f, 0x8b, 1, 2, 3, 4])], "lists_broken_gzip"],
])("refuses %s", async (_, log, key) => {
  await expect(analyze(log)).rejects.toMatchObject({ name: "InputError", said: { key } });
});

describe("a long log", () => {
  const lines = Array.from({ length: 30_000 }, (_, index) => hit(index * 2, AGETECH, `/private/${index}`));

  it("has full counts and bounded samples", async () => {
    const { crawlers, unreadable } = await analyze([...lines, ...Array(500).fill("junk")]);
    const { violationCounts, violations, jobs } = crawlers.AgeTechPrismReader;
    expect([violationCounts, unreadable.count]).toEqual([{ "robots/disallowed": 30_000 }, 500]);
    expect([violations.length, jobs[0].paths.length, unreadable.samples.length]).toEqual([100, 10, 20]);
  });

  it("that runs backwards has every path judged, and says what it could not time", async () => {
    const report = await analyze(lines.toReversed());
    expect(report.crawlers.AgeTechPrismReader.violationCounts).toEqual({ "robots/disallowed": 30_000 });
    expect(notesIn(report)).toContain("out_of_order");
  });

  it("whose gzip is cut keeps what came before", async () => {
    const report = await analyze([gzipSync(lines.join("\n")).subarray(0, -2000)]);
    expect(report.lines).toBeGreaterThan(20_000);
    expect(notesIn(report)).toContain("cut");
  });

  it("stops when it is cancelled, gzip too", async () => {
    const stop = new AbortController();
    const options = { robots: parseRobots(ROBOTS), signal: stop.signal, onProgress: () => stop.abort() };
    await expect(
      analyzeLogs([{ name: "access.log", open: () => inPieces(gzipSync(lines.join("\n")), 5000) }], options),
    ).rejects.toMatchObject({
      name: "AbortError",
    });
  });
});

it("accounts for every line, and gives one answer however the bytes arrive", async () => {
  const mangled = fc
    .tuple(fc.nat(LINE.length), fc.nat(9), fc.string())
    .map(([at, cut, text]) => LINE.slice(0, at) + text + LINE.slice(at + cut));
  const line = fc.oneof(mangled, fc.string({ unit: "grapheme" }), fc.json({ maxDepth: 2 }));
  const robots = parseRobots(ROBOTS);
  await fc.assert(
    fc.asyncProperty(
      fc.array(line),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.integer({ min: 1, max: 90 }),
      fc.boolean(),
      async (others, end, size, zipped) => {
        const bytes = Buffer.from([LINE, ...others].join(end));
        const whole = await analyze([bytes]);
        // A JSON array is as many records as it has objects.
        if (!others.some((text) => /^\s*[[\],{]/.test(text))) {
          expect(whole.lines).toBe(1 + others.filter((text) => text.trim()).length);
        }
        expect(
          await analyzeLogs([{ name: "access.log", open: () => inPieces(zipped ? gzipSync(bytes) : bytes, size) }], {
            robots,
          }),
        ).toEqual(whole);
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});
