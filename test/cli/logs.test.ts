import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { dnsResolver } from "../../cli/dns.ts";
import { AGETECH, APPLEBOT, hit, ROBOTS } from "../core/tools/logs/made-up-log.ts";
import { finished, scratch, start, wouldread } from "./run.ts";

const LOG = [
  hit(0, AGETECH, "/private/a"),
  "\u001b[2Jjunk",
  hit(1, APPLEBOT, "/private/b"),
  hit(2, APPLEBOT, "/", 200, "192.0.2.1"),
].join("\n");

it("shows breaches, impostors and unreadable lines of a gzip log", async () => {
  const files = scratch();
  const ranges = files.write("applebot.json", '{"prefixes":[{"ipv4Prefix":"192.0.2.0/24"}]}');
  const log = files.write("access.log.gz", gzipSync(LOG));
  const { status, stdout } = await wouldread(
    "logs",
    log,
    "--robots",
    files.write("robots.txt", ROBOTS),
    "--applebot-ranges",
    ranges,
  );
  expect(status).toBe(0);
  for (const words of [
    "1 breach",
    "It asked for /private/a",
    "impostors: 203.0.113.7",
    String.raw`\u001b[2Jjunk`,
    "given robots.txt",
  ]) {
    expect(stdout).toContain(words);
  }
});

it("reads a pipe, and spares requests from before --robots-since", async () => {
  const args = [
    "logs",
    "-",
    "--robots",
    scratch().write("robots.txt", ROBOTS),
    "--robots-since",
    "2026-11-04",
    "--json",
  ];
  const { crawlers } = JSON.parse((await finished(start(args), LOG)).stdout);
  expect(crawlers.AgeTechPrismReader).toMatchObject({ requests: 1, violations: [] });
});

describe("the DNS resolver", () => {
  const failing = (code) => () => Promise.reject(Object.assign(new Error(code), { code }));

  it.each([
    ["192.0.2.1", "1.2.0.192.in-addr.arpa"],
    ["2001:db8::1", `1.${"0.".repeat(23)}8.b.d.0.1.0.0.2.ip6.arpa`],
  ])("asks about %s under its reverse name", async (address, name) => {
    expect(await dnsResolver({ resolvePtr: async (asked) => [asked] }).namesOf(address)).toEqual([name]);
  });

  it("tells a missing record from a failing server", async () => {
    const withoutIpv6 = dnsResolver({ resolve4: async () => ["192.0.2.1"], resolve6: failing("ENODATA") });
    expect(await withoutIpv6.addressesOf("a.example")).toEqual(["192.0.2.1"]);
    await expect(dnsResolver({ resolvePtr: failing("ESERVFAIL") }).namesOf("192.0.2.1")).rejects.toThrow();
  });
});

describe("several logs", () => {
  function logs() {
    const files = scratch();
    const robots = ["--robots", files.write("robots.txt", ROBOTS)];
    const [older, newer] = [0, 600].map((second) =>
      files.write(`${second}.log`, hit(second, "GPTBot/1.2", "/private/a")),
    );
    return { files, robots, older, newer };
  }

  it("are each read once, beside a pipe", async () => {
    const { robots, older, newer } = logs();
    const { stdout } = await finished(start(["logs", newer, "-", older, older, ...robots]), hit(9, "NewBot/1", "/"));
    for (const words of ["3 lines in 3 files", "0.log, line 1", "2 breaches", "█·········█  2", "NewBot"])
      expect(stdout).toContain(words);
  });

  it("make a page, but never over an input", async () => {
    const { files, robots, older, newer } = logs();
    const page = files.path("report.html");
    expect((await wouldread("logs", newer, older, ...robots, "-o", page)).status).toBe(0);
    expect(files.read("report.html")).toContain("2 breaches");
    const refused = await wouldread("logs", newer, older, ...robots, "--format", "text", "-o", older);
    expect([refused.status, files.read("0.log")]).toEqual([2, hit(0, "GPTBot/1.2", "/private/a")]);
  });

  it("in a format of one's own are refused with the first line and the option, and read with it", async () => {
    const { files, robots } = logs();
    const log = files.write("own.log", "2026-11-03T10:00:00Z|GPTBot/1.2|200|/private/a\n");
    const { status, stderr } = await wouldread("logs", log, ...robots);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/\|GPTBot\/1.2\|200.*\n.*--log-format/)]);
    const format = "$time_iso8601|$http_user_agent|$status|$request_uri";
    expect((await wouldread("logs", log, ...robots, "--log-format", format)).stdout).toContain("1 breach");
  });
});
