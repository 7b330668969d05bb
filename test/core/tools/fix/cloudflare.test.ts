import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../../core/base/limits.ts";
import type { Intent } from "../../../../core/base/report/intent.ts";
import { splitManaged } from "../../../../core/read/robots/managed.ts";
import { parseRobots } from "../../../../core/read/robots/parse.ts";
import { checkLive } from "../../../../core/tools/fix/live.ts";
import { patchRobots } from "../../../../core/tools/fix/patch.ts";
import { planFix } from "../../../../core/tools/fix/plan.ts";
import { PUBLISH_PLATFORMS, publishAs } from "../../../../core/tools/fix/publish/index.ts";
import { auditSite } from "../../../support/audits.ts";
import { productSite } from "../../../support/sites.ts";

const POLICY = "# As a condition of accessing this website, you agree to the signals below.\n\n# search: an index.\n\n";
const MANAGED = `${POLICY}# BEGIN Cloudflare Managed content

User-Agent: *
Content-signal: search=yes,ai-train=no
Allow: /

User-agent: GPTBot
Disallow: /

User-agent: CCBot
Disallow: /

# END Cloudflare Managed Content

`;
const OWN = "User-agent: *\nDisallow: /cart\n";

async function plan(served: string, ...intents: Intent[]) {
  return planFix((await auditSite(productSite({ "/robots.txt": served }))).bundle, intents);
}
const live = (planned: Awaited<ReturnType<typeof plan>>, text: string) =>
  checkLive(planned, { url: planned.robotsUrl, state: "found", text });

describe("Cloudflare's lines", () => {
  test.each<[string, Intent]>([
    [OWN, { kind: "block", agent: "*" }],
    ["", { kind: "block", agent: "*" }],
    ["", { kind: "block", agent: "*", paths: ["/drafts"] }],
    [OWN, { kind: "block", agent: "Bingbot" }],
    [OWN, { kind: "allow", agent: "GPTBot", paths: ["/guide"] }],
    [OWN, { kind: "slow", agent: "Bingbot", seconds: 5 }],
    [OWN, { kind: "reserve", use: "ai-answers" }],
    ["", { kind: "reserve", use: "ai-answers" }],
  ])("stay in front of a fix that works: %j %j", async (own, intent) => {
    const planned = await plan(MANAGED + own, intent);
    expect(planned.outcomes).toMatchObject([{ met: true }]);
    expect(planned.managed?.lines).toBe(18);
    expect(MANAGED + planned.publish.content).toBe(planned.draft);
    for (const platform of PUBLISH_PLATFORMS)
      expect(publishAs(planned, platform).content).not.toMatch(/Cloudflare|CCBot/);
    expect([live(planned, planned.draft).live, live(planned, MANAGED + own).live]).toEqual([true, false]);
    expect(patchRobots(planned.draft, [intent])).toBe(planned.draft);
  });

  test("are outdone by a longer ban, which counts on groups being joined", async () => {
    const { publish, advice } = await plan(MANAGED + OWN, { kind: "block", agent: "*" });
    expect(publish.content).toBe(`${OWN}Disallow: /*\n`);
    expect(advice.map(({ key }) => key)).toContain("publish_managed_merged");
  });

  test.each<[Intent, number, string]>([
    [{ kind: "allow", agent: "GPTBot" }, 12, MANAGED],
    [{ kind: "allow", agent: "GPTBot", paths: ["/"] }, 12, MANAGED],
    [{ kind: "remove-line", line: 9 }, 9, MANAGED],
    [{ kind: "reserve", use: "ai-training" }, 8, MANAGED.replace("train=no", "train=yes")],
  ])("leave %j unmet, and name the setting", async (intent, line, managed) => {
    const planned = await plan(managed + OWN, intent);
    expect(planned.diff).toBe("");
    expect(planned.outcomes).toMatchObject([
      { met: false, values: { line }, reason: { key: "publish_managed_setting" } },
    ]);
    expect(live(planned, managed + OWN)).toMatchObject({ live: false, key: "publish_managed_in_the_way" });
  });

  test("take their other bans along when they are turned off, and the live check says so", async () => {
    const { key, message } = live(await plan(MANAGED + OWN, { kind: "allow", agent: "GPTBot" }), OWN);
    expect([key, message]).toEqual(["fix_live_lost", expect.stringContaining("Disallow: / (CCBot)")]);
  });

  test("may grow while the fix is live", async () => {
    const planned = await plan(MANAGED + OWN, { kind: "block", agent: "Bingbot" });
    const grown = planned.draft
      .replace("# END", "User-agent: NewBot\nDisallow: /\n# END")
      .replace("=no", "=no,use=reference");
    expect(live(planned, grown)).toMatchObject({ live: true, values: { paths: "/ (NewBot)" } });
  });

  test("are only a comment where the site has no file", async () => {
    const { publish, advice } = await plan(POLICY, { kind: "block", agent: "GPTBot" });
    expect(publish.content).toBe("User-agent: GPTBot\nDisallow: /\n");
    expect(advice.map(({ key }) => key)).toContain("publish_managed_policy");
  });

  test.each([POLICY + OWN, OWN + MANAGED, MANAGED.replace("# END", "#")])(
    "are not the owner's own text: %#",
    (text) => {
      expect(splitManaged(text).own).toBe(text);
    },
  );

  test("are found whatever the line ends and letter case", () => {
    expect(splitManaged(`\uFEFF${MANAGED.toUpperCase().replaceAll("\n", "\r\n")}${OWN}`)).toMatchObject({
      lines: 18,
      own: OWN,
    });
  });

  test("stay first in a file past the size limit", () => {
    const draft = patchRobots(MANAGED + OWN + "# padding\n".repeat(LIMITS.robotsBytes / 10), [
      { kind: "block", agent: "A" },
    ]);
    expect([draft.startsWith(MANAGED), parseRobots(draft).check("/", "A").allowed]).toEqual([true, false]);
  });

  test("are never patched, and every block holds behind them", () => {
    const agent = fc.constantFrom("*", "GPTBot", "CCBot", "A");
    const path = fc.constantFrom("/", "/a", "/a/b");
    const line = fc.oneof(
      agent.map((name) => `User-agent: ${name}`),
      fc.tuple(fc.constantFrom("Allow: ", "Disallow: "), path).map((parts) => parts.join("")),
      fc.constantFrom("Crawl-delay: 3", "Content-Signal: ai-input=yes"),
    );
    const intent: fc.Arbitrary<Intent> = fc.oneof(
      fc.record({
        kind: fc.constantFrom("block", "allow"),
        agent,
        paths: fc.option(fc.tuple(path), { nil: undefined }),
      }),
      fc.record({ kind: fc.constant("slow"), agent, seconds: fc.constant(5) }),
      fc.record({ kind: fc.constantFrom("name", "keep-general-rules"), agent }),
      fc.constant({ kind: "reserve", use: "ai-answers" }),
    );
    const property = fc.property(fc.array(line), intent, agent, path, (lines, first, blocked, under) => {
      const intents: Intent[] = [first, { kind: "block", agent: blocked, paths: [under] }];
      const draft = patchRobots(MANAGED + lines.join("\n"), intents);
      expect(splitManaged(draft).managed).toBe(MANAGED);
      expect(parseRobots(draft).check(under, blocked).allowed).toBe(false);
    });
    fc.assert(property, { seed: 14, numRuns: 300 });
  });
});
