import { describe, expect, it } from "vitest";
import { rosterWith } from "../../../../core/crawlers/roster.ts";
import { readAddressList } from "../../../../core/tools/logs/identity/address-list.ts";
import { addressIn } from "../../../../core/tools/logs/identity/ranges.ts";
import { senderOf } from "../../../../core/tools/logs/identity/sender.ts";
import { listKey, verifiersFrom } from "../../../../core/tools/logs/verifiers.ts";
import { analyze, hit, notesIn, ROBOTS, violationsIn } from "./made-up-log.ts";

const [REAL, FAKE, CDN, CLOUDFLARE] = ["192.0.2.1", "203.0.113.7", "198.51.100.9", "172.70.1.1"];
const list = readAddressList(Buffer.from("192.0.2.0/25"), undefined);
const crawler = (name) => rosterWith().get(name);
const copyFor = (name) => ({ copies: new Map([[listKey(crawler(name)), list]]) });
const fetching = { published: async () => list };

describe("the address that counts", () => {
  const { identify } = verifiersFrom(fetching)(crawler("GPTBot"));

  it.each([
    [REAL, null, "genuine"],
    [FAKE, null, "impostor"],
    ["10.0.0.2", null, "unknown"],
    [CLOUDFLARE, null, "unknown"],
    ["203.0.113.0", null, "unknown"],
    ["crawler.example", null, "unknown"],
    ["10.0.0.2", `${REAL}:4711`, "genuine"],
    ["10.0.0.2", `${REAL}, ${CLOUDFLARE}`, "genuine"],
    [CLOUDFLARE, `${FAKE}, ${REAL}`, "genuine"],
    [CLOUDFLARE, FAKE, "impostor"],
    [CLOUDFLARE, `${REAL}, ${FAKE}`, "claimed"],
    [CLOUDFLARE, `${REAL}, 2a06:98c0:3600::103`, "claimed"],
    [FAKE, REAL, "claimed"],
    [CDN, "unknown", "unknown"],
    [CDN, FAKE, "impostor"],
  ])("from %s, forwarded for %s, is %s", async (address, forwarded, identity) => {
    expect(await senderOf({ address, forwarded }, identify)).toMatchObject({ identity });
  });
});

describe("by DNS", () => {
  const identify = (name, names, addresses = [REAL], asked = REAL) => {
    const resolver = { namesOf: async () => names ?? Promise.reject(new Error()), addressesOf: async () => addresses };
    return verifiersFrom({ resolver })(typeof name === "string" ? crawler(name) : name).identify(addressIn(asked));
  };

  it.each([
    ["Applebot", ["A.Applebot.apple.com."], "genuine"],
    ["Applebot", ["a.applebot.apple.com.example", "notapplebot.apple.com"], "impostor"],
    ["Bingbot", [], "impostor"],
    ["Bingbot", null, "unknown"],
    ["Googlebot", ["1.bc.googleusercontent.com"], "impostor"],
    ["GoogleMessages", ["1.gae.googleusercontent.com"], "unknown"],
    ["AdsBot-Google", ["rate-limited-proxy-1.google.com"], "genuine"],
    ["AdsBot-Google", ["google-proxy-1.google.com"], "unknown"],
  ])("%s at %s is %s", async (name, names, identity) => {
    expect(await identify(name, names)).toBe(identity);
  });

  it("a name that leads elsewhere is an impostor's", async () => {
    expect(await identify("Applebot", ["a.applebot.apple.com"], [FAKE])).toBe("impostor");
  });

  it("an address of a kind that has no names proves nothing", async () => {
    expect(await identify("CCBot", [], [], "2001:db8::1")).toBe("unknown");
  });

  it("a domain in which a host's customers get names proves nothing", async () => {
    const { written } = crawler("Bingbot");
    const own = rosterWith([{ ...written, identity: { ...written.identity, reverseDns: ["amazonaws.com"] } }]);
    expect(await identify(own.get("Bingbot"), ["ec2-1.compute-1.amazonaws.com"])).toBe("unknown");
  });
});

describe("in a log", () => {
  const from = (address, name = "GPTBot") => hit(0, crawler(name).userAgent, "/private/a", 200, address);
  const check = (log, proofs) => analyze(log, ROBOTS, { verifierOf: verifiersFrom(proofs) });

  it("an impostor's breach is not held against the operator, even where it comes long before the real one", async () => {
    const lines = [from(FAKE), ...Array(3000).fill(hit(0, "Mozilla/5.0 Firefox/140.0", "/")), from(REAL)];
    const report = await check(
      lines.map((line) => Buffer.from(`${line}\n`)),
      copyFor("GPTBot"),
    );
    expect(violationsIn(report)).toEqual(["robots/disallowed 3002"]);
    expect(report.agents.GPTBot).toMatchObject({ requests: 1, impostors: { samples: [{ line: 1, address: FAKE }] } });
  });

  it("a CDN's addresses make no impostors, and hide no breach", async () => {
    const report = await check(Array(2500).fill(from(CDN)), fetching);
    expect(report.agents.GPTBot).toMatchObject({
      identity: { values: { genuine: 0, impostor: 0, unknown: 2500 } },
      violationCounts: { "robots/disallowed": 2500 },
    });
    expect(notesIn(report)).toContain("all_impostors");
  });

  it("another real crawler shows that the log holds clients' addresses, but not that a copy is the right file", async () => {
    const log = [from(FAKE), from(REAL, "Bingbot")];
    expect((await check(log, fetching)).agents.GPTBot.impostors.count).toBe(1);
    expect((await check(log, { ...fetching, ...copyFor("GPTBot") })).agents.GPTBot.impostors.count).toBe(0);
  });

  it("a copy serves the crawlers that share the list, and no other", async () => {
    const { agents } = await check(
      [from(REAL, "ClaudeBot"), from(FAKE, "Claude-User"), from(FAKE)],
      copyFor("ClaudeBot"),
    );
    expect([agents["Claude-User"].impostors.count, agents.GPTBot.impostors]).toEqual([1, null]);
  });

  it.each(["Meta-ExternalAgent", "YandexBot"])("a list for %s may be incomplete, and only confirms", async (name) => {
    const report = await check([from(REAL, name), from(FAKE, name)], copyFor(name));
    expect(report.agents[name].identity.values).toEqual({ genuine: 1, impostor: 0, unknown: 1 });
    expect(notesIn(report)).toContain("impostors_partial");
  });

  it("each address is looked up once", async () => {
    const asked = [];
    const resolver = { namesOf: async (address) => (asked.push(address) ? [] : []) };
    await check(
      [FAKE, REAL, FAKE, "10.0.0.2"].map((address) => from(address, "Applebot")),
      { resolver },
    );
    expect(asked).toEqual([FAKE, REAL]);
  });

  it("says what it made of forwarded addresses", async () => {
    const log = [`${from(CLOUDFLARE)} "${REAL}"`, `${from(CDN)} "${REAL}"`, `${from(CDN)} "${FAKE}"`, from(CDN)];
    const report = await check(log, fetching);
    expect(report.agents.GPTBot.identity.values).toEqual({ genuine: 1, impostor: 1, unknown: 2 });
    expect(notesIn(report)).toEqual(expect.arrayContaining(["impostors_forwarded", "impostors_claimed"]));
  });
});

it("what only logs need leaves a policy's id as it is", () => {
  const { written, policyId } = crawler("Applebot");
  const { inLogs: _, ...identity } = written.identity;
  expect(rosterWith([{ ...written, identity }]).get("Applebot").policyId).toBe(policyId);
});
