import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../../core/base/limits.ts";
import type { Intent } from "../../../../core/base/report/intent.ts";
import { recordRobots, withFreshRobots } from "../../../../core/tools/fix/fresh.ts";
import { checkLive } from "../../../../core/tools/fix/live.ts";
import { planFix } from "../../../../core/tools/fix/plan.ts";
import { auditSite } from "../../../support/audits.ts";
import { fakeFetch, ORIGIN, type Site } from "../../../support/fake-web.ts";
import { banOf, challengePage, redirect, store } from "../../../support/sites.ts";

const OLD = "User-agent: *\nDisallow: /cart\n";
const BLOCK: Intent = { kind: "block", agent: "GPTBot" };

async function planAfter(now: Site, options = {}) {
  const { bundle } = await auditSite(store({ "/robots.txt": OLD }), options);
  const fresh = await recordRobots(`${ORIGIN}/page`, { fetch: fakeFetch(now).fetch, paceMs: 0 });
  const audited = await withFreshRobots(bundle, JSON.parse(JSON.stringify(fresh)));
  expect(audited.report.auditedAt).toBe(bundle.report.auditedAt);
  return planFix(audited, [BLOCK]);
}

describe("a plan over an older audit", () => {
  test("keeps an edit made since, and does not count it as its own change", async () => {
    const edited = `${OLD}\n${banOf("PurrScoutBot")}\n`;
    const { draft, changes } = await planAfter({ "/robots.txt": edited }, { robotsTxt: "# a draft" });
    expect(draft).toBe(`${edited}\n${banOf("GPTBot")}\n`);
    expect(JSON.stringify(changes)).not.toContain("PurrScoutBot");
  });

  test("follows a new redirect, and keeps the bytes past the size limit", async () => {
    const large = OLD + "# padding\n".repeat(LIMITS.robotsBytes / 9);
    const { before } = await planAfter({ "/robots.txt": redirect("/new.txt"), "/new.txt": large });
    expect(before.length).toBe(large.length);
  });

  test("starts from nothing where the file is gone", async () => {
    expect((await planAfter({})).before).toBe("");
  });

  test.each([{ status: 503 }, challengePage, "no answer"])("does not fall back on the old file: %#", async (answer) => {
    await expect(planAfter({ "/robots.txt": answer })).rejects.toThrow("could not be read");
  });
});

describe("the live check", () => {
  const before = `User-agent: *
Content-Signal: ai-train=no, search=yes
Crawl-delay: 4
Disallow: /cart
Allow: /cart/help

${banOf("PurrScoutBot")}
Sitemap: ${ORIGIN}/map.xml
`;
  const check = async (from: string, to: string) => {
    const plan = await planAfter({ "/robots.txt": before });
    return checkLive(plan, { url: plan.robotsUrl, state: "found", text: plan.draft.replace(from, to) });
  };

  test.each([
    [banOf("PurrScoutBot"), "", "Disallow: / (PurrScoutBot)"],
    ["Disallow: /cart\n", "", "Disallow: /cart (*)"],
    ["Allow: /cart/help", "Allow: /cart", "Disallow: /cart (*)"],
    ["Allow: /cart/help", "", "Allow: /cart/help (*)"],
    ["Crawl-delay: 4", "", "Crawl-delay: 4 (*)"],
    ["ai-train=no, ", "", "Content-Signal: ai-train=no, search=yes (*)"],
    ["Sitemap", "#", "Sitemap: "],
  ])("names what is lost where %j became %j", async (from, to, lost) => {
    expect(await check(from, to)).toMatchObject({
      live: false,
      key: "fix_live_lost",
      message: expect.stringContaining(lost),
    });
  });

  test("names a path that is newly closed", async () => {
    expect(await check("Allow:", "Disallow: /new\nAllow:")).toMatchObject({ live: true, values: { paths: "/new" } });
  });

  test("takes another spelling for no loss", async () => {
    expect(await check("ai-train=no, search=yes", "search=yes,ai-train=no")).toMatchObject({
      key: "fix_live_differently",
    });
  });
});
