import { describe, expect, it } from "vitest";
import { verifierFromDns, verifierFromRanges } from "../../../../core/tools/logs/verifiers.ts";
import { APPLEBOT, analyze, hit, notesIn, ROBOTS, violationsIn } from "./made-up-log.ts";

const RANGES = JSON.stringify({ prefixes: [{ ipv4Prefix: "192.0.2.0/25" }, { ipv6Prefix: "2001:db8:1::/48" }] });

describe("by Apple's ranges", () => {
  it.each([
    ["192.0.2.127", "genuine"],
    ["192.0.2.128", "impostor"],
    ["::ffff:192.0.2.5", "genuine"],
    ["2001:db8:1::5", "genuine"],
    ["2001:db8:2::5", "impostor"],
    ["10.0.0.2", "unknown"],
    ["203.0.113.0", "unknown"],
    ["not an address", "unknown"],
  ])("%s is %s", async (address, identity) => {
    expect(await verifierFromRanges(RANGES)(address)).toBe(identity);
  });

  it("a plain list of ranges will do", async () => {
    expect(await verifierFromRanges("192.0.2.0/25\r\n")("192.0.2.1")).toBe("genuine");
  });

  it.each(["<html>Not found</html>", "192.0.2.0/99"])("%s is refused", (file) => {
    expect(() => verifierFromRanges(file)).toThrow(expect.objectContaining({ name: "InputError" }));
  });
});

describe("by DNS, an address", () => {
  it.each([
    ["whose name leads back to it is genuine", ["a.applebot.apple.com"], ["192.0.2.1"], "genuine"],
    ["whose name leads elsewhere is an impostor's", ["a.applebot.apple.com"], ["192.0.2.2"], "impostor"],
    [
      "with a look-alike name is an impostor's",
      ["a.applebot.apple.com.example", "notapplebot.apple.com"],
      ["192.0.2.1"],
      "impostor",
    ],
    ["with no name is an impostor's", [], [], "impostor"],
    ["is unknown while DNS fails", null, [], "unknown"],
  ])("%s", async (_, names, addresses, identity) => {
    const resolver = {
      namesOf: async () => names ?? Promise.reject(new Error("timeout")),
      addressesOf: async () => addresses,
    };
    expect(await verifierFromDns(resolver)("192.0.2.1")).toBe(identity);
  });
});

describe("in a log", () => {
  const from = (address) => hit(0, APPLEBOT, "/private/a", 200, address);

  it("an impostor's breach is not held against Apple, and each address is checked once", async () => {
    const asked = [];
    const verifier = (address) => asked.push(address) && verifierFromRanges(RANGES)(address);
    const report = await analyze(["203.0.113.7", "192.0.2.1", "203.0.113.7"].map(from), ROBOTS, {
      verifierOf: () => verifier,
    });
    expect(violationsIn(report)).toEqual(["robots/disallowed 2"]);
    expect(report.crawlers.Applebot).toMatchObject({ requests: 1, impostors: { count: 2 } });
    expect(asked).toEqual(["203.0.113.7", "192.0.2.1"]);
  });

  it("nothing but impostors raises the doubt of a proxy", async () => {
    expect(
      notesIn(await analyze([from("203.0.113.7")], ROBOTS, { verifierOf: () => verifierFromRanges(RANGES) })),
    ).toContain("all_impostors");
  });
});
