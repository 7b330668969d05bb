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
    "Breaches: 1",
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
