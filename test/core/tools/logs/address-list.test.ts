import fc from "fast-check";
import ipaddr from "ipaddr.js";
import { expect, it } from "vitest";
import { readAddressList } from "../../../../core/tools/logs/identity/address-list.ts";
import { addressIn } from "../../../../core/tools/logs/identity/ranges.ts";
import { APPLEBOT, hit } from "./made-up-log.ts";

const read = (content) => readAddressList(Buffer.from(content), "https://bot.example/list.json");
const JSON_LIST = JSON.stringify({
  creationTime: "2026-11-03T10:00:00.000000",
  prefixes: [{ ipv4Prefix: "192.0.2.0/31" }, { ipv6Prefix: "2001:db8:1::/48" }],
});
const ASKED = ["192.0.2.1", "::ffff:192.0.2.1", "2001:db8:1::5", "192.0.2.2", "2001:db8:2::5"];

it.each([
  ["JSON", JSON_LIST, false],
  ["JSON with escaped slashes", JSON_LIST.replaceAll("/", "\\/"), false],
  ["UTF-16", Buffer.from(`\ufeff${JSON_LIST}`, "utf16le"), false],
  ["text with comments", "\ufeff# was 192.0.2.2\r\n\r\n192.0.2.0/31\r\n2001:DB8:1::/48 # new\r\n", false],
  ["a geofeed", "192.0.2.0/31,US,US-CA,Menlo Park,\n2001:db8:1::/48;IE;;;", false],
  ["single addresses", "- 192.000.002.001\n- 2001:db8:1::5", false],
  ["spans", "192.0.2.0 – 192.0.2.1\n2001:db8:1::1-2001:db8:1::9", false],
  ["whois", "route:192.0.2.0/31\nroute6: 2001:db8:1::/48", false],
  ["a page that prints the file", `<html><pre>${JSON_LIST.replaceAll('"', "&quot;")}</pre>`, false],
  [
    "a page's prose",
    '<!doctype html><script>"192.0.2.2"</script><li>192.0.2.1.<li title="192.0.2.2">2001:db8:1::/48',
    true,
  ],
])("reads %s", (_, content, isPartial) => {
  const list = read(content);
  expect(ASKED.filter((address) => list.ranges.has(addressIn(address)))).toEqual(ASKED.slice(0, 3));
  expect(list.isPartial).toBe(isPartial);
});

it.each([
  ["an error page", "<html>Not found</html>", "logs_bad_ranges"],
  ["a log", hit(0, APPLEBOT, "/"), "logs_bad_ranges"],
  ["cut JSON", JSON_LIST.slice(0, -30), "impostors_cut"],
  ["a wrong range", "192.0.2.1\n192.0.2.0/99", "logs_bad_range"],
  ["a wildcard", "192.0.2.1\n198.51.100.*", "logs_bad_range"],
  ["the whole internet", "0.0.0.0/0", "logs_bad_range"],
  ["a large file", JSON_LIST.padEnd(5_000_001), "impostors_large"],
])("refuses %s", (_, content, key) => {
  expect(() => read(content)).toThrow(expect.objectContaining({ said: expect.objectContaining({ key }) }));
});

it("does not take an error that names its client for a whole list", () => {
  expect(read('{"error":"Too many requests from 192.0.2.1"}').isPartial).toBe(true);
});

it("finds what a search of every range finds, however they overlap", () => {
  const address = fc.nat(1023).map((number) => `198.18.${number >> 8}.${number & 255}`);
  const range = fc.tuple(address, fc.integer({ min: 23, max: 32 })).map((parts) => parts.join("/"));
  const agrees = fc.property(fc.array(range, { minLength: 1 }), address, (ranges, asked) => {
    const isListed = ranges.some((one) => ipaddr.parse(asked).match(ipaddr.parseCIDR(one)));
    return read(ranges.join("\n")).ranges.has(addressIn(asked)) === isListed;
  });
  fc.assert(agrees, { seed: 15, numRuns: 300 });
});
