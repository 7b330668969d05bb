import { describe, expect, it } from "vitest";
import { audit, type Progress } from "../../../core/audit/index.ts";
import { InputError } from "../../../core/base/input-error.ts";
import { reportSchema } from "../../../core/base/report/schema.ts";
import { siteUrl } from "../../../core/base/site-url.ts";
import { auditSite, decision } from "../../support/audits.ts";
import { fakeFetch, ORIGIN, type SeenRequest, type Site } from "../../support/fake-web.ts";
import { banOf, ROBOT_BAN, robots, store, storeHomepage, termsPage } from "../../support/sites.ts";

it("gives a report that fits its schema", async () => {
  const { report } = await auditSite(store({ "/terms": termsPage(ROBOT_BAN) }));
  expect(reportSchema.parse(report)).toEqual(report);
  expect(report.site).toMatchObject({
    name: "store.example",
    platform: "shopify",
    termsLink: `${ORIGIN}/terms`,
    challenge: false,
  });
});

it("lets a draft stand in for the live file, also an empty one", async () => {
  const live = store(robots(banOf("AppWatchBot")));
  const { report } = await auditSite(live, { robotsTxt: banOf("Applebot") });
  expect([report.robots.state, report.crawlers.AppWatchBot.verdict, report.crawlers.Applebot.verdict]).toEqual([
    "draft",
    "reads",
    "blocked",
  ]);
  expect((await auditSite(live, { robotsTxt: "" })).report.crawlers.AppWatchBot.verdict).toBe("reads");
});

describe("addresses", () => {
  it.each([
    [" shop.pl ", "https://shop.pl/"],
    ["Shop.PL/Sale?page=2#top", "https://shop.pl/Sale?page=2"],
    ["żółw.pl", "https://xn--w-uga1v8h.pl/"],
    ["http://user:secret@shop.pl", "http://shop.pl/"],
    ["localhost:3000", "http://localhost:3000/"],
    ["localhost.example", "https://localhost.example/"],
    ["127.0.0.1:8080/a", "http://127.0.0.1:8080/a"],
    ["[::1]:8080", "http://[::1]:8080/"],
    ["localhostel.example", "https://localhostel.example/"],
    ["www.localhostel.example", "https://www.localhostel.example/"],
    ["shop.localhost/cart", "http://shop.localhost/cart"],
  ])("takes %j as %s", (typed, url) => {
    expect(siteUrl(typed)).toBe(url);
  });

  it.each([
    "",
    "shop",
    "two words.pl",
    "ftp://shop.pl",
    "mailto:a@shop.pl",
    "javascript:alert(1)",
    "file:///etc/hosts",
  ])("refuses %j", async (typed) => {
    await expect(audit(typed, { fetch: fakeFetch({}).fetch })).rejects.toThrow(InputError);
  });
});

it("refuses a bad option", async () => {
  await expect(auditSite(store(), { pageCap: 0 })).rejects.toThrow(/pageCap/);
});

describe("progress", () => {
  /** For each crawler, its first verdict and how many requests that took. */
  async function firstVerdicts(site: Site) {
    const first: Record<string, string> = {};
    const onProgress = ({ requests, report }: Progress) => {
      for (const [name, { verdict }] of Object.entries(report.crawlers)) first[name] ??= `${verdict} after ${requests}`;
    };
    await auditSite(site, { onProgress });
    return first;
  }

  it("gives each verdict as soon as the evidence settles it", async () => {
    expect(
      await firstVerdicts(store({ ...robots(banOf("AgeTechPrismReader")), "/terms": termsPage(ROBOT_BAN) })),
    ).toEqual({
      AgeTechPrismReader: "blocked after 1",
      Applebot: "reads after 2",
      PurrScoutBot: "blocked after 3",
      AppWatchBot: "reads after 6",
    });
  });

  it("has all four before any request that decides none", async () => {
    const settledBefore: Record<string, number> = {};
    const onProgress = ({ fetching, report }: Progress) => {
      if (fetching) settledBefore[new URL(fetching).pathname] = Object.keys(report.crawlers).length;
    };
    await auditSite(store(), { onProgress });
    expect(settledBefore["/.well-known/tdmrep.json"]).toBe(4);
  });

  it("does not hold what the homepage settles for the audited page", async () => {
    let first: string | undefined;
    const onProgress = ({ requests, report }: Progress) => {
      if (report.crawlers.AppWatchBot) first ??= `${report.crawlers.AppWatchBot.verdict} after ${requests}`;
    };
    await auditSite(store({ "/": { status: 403 } }), { path: "/about", onProgress });
    expect(first).toBe("blocked after 2");
  });

  it("gives none that a later answer would change", async () => {
    expect((await firstVerdicts(store({ "/sitemap.xml": { status: 403 } }))).AppWatchBot).toMatch(/^partial/);
  });

  it("changes nothing in the report", async () => {
    const [quiet, watched] = [await auditSite(store()), await auditSite(store(), { onProgress: () => {} })];
    expect({ ...watched.report, auditedAt: "" }).toEqual({ ...quiet.report, auditedAt: "" });
  });
});

it("throws when cancelled, and sends nothing more", async () => {
  const controller = new AbortController();
  const cancel = () => {
    controller.abort(new Error("cancelled"));
    return new Promise<never>(() => {});
  };
  const { fetch, requests } = fakeFetch(store({ "/": cancel }));
  await expect(audit(ORIGIN, { fetch, paceMs: 0, signal: controller.signal })).rejects.toThrow("cancelled");
  expect(requests).toHaveLength(2);
});

describe("probeAgents", () => {
  const firewall = (agent: string, status: number) =>
    store({
      "/": ({ headers }: SeenRequest) => (headers.get("user-agent")?.includes(agent) ? { status } : storeHomepage()),
    });

  it("poses as no crawler unless asked", async () => {
    const { report } = await auditSite(firewall("PurrScoutBot", 403));
    expect(report.crawlers.PurrScoutBot.verdict).toBe("reads");
  });

  it("sends one more homepage request for each crawler that may read it, with our name appended", async () => {
    const { requests } = await auditSite(store(robots(banOf("Applebot"), banOf("AgeTechPrismReader"))), {
      probeAgents: true,
    });
    const agents = requests
      .filter(({ path }) => path === "/")
      .map(({ headers }) => headers.get("user-agent")?.replace(/\/[\d.]+$/, ""));
    expect(agents).toEqual([
      "wouldread",
      "AppWatchBot/0.1 (+https://appwatch.ai/bot) wouldread",
      "PurrScoutBot wouldread",
    ]);
  });

  it.each([
    ["PurrScoutBot", 403, "blocked access/agent-blocked standard", "access/agent-blocked"],
    ["PurrScoutBot", 502, "reads purrscout/catalogue stated", "access/agent-unclear"],
    ["Applebot", 403, "reads robots/disallowed standard", "access/agent-blocked"],
  ] as const)("where %s meets a %i: %s", async (agent, status, expected, rule) => {
    const { report } = await auditSite(firewall(agent, status), { probeAgents: true });
    expect(decision(report.crawlers[agent])).toBe(expected);
    expect(
      report.findings.filter(({ rule }) => rule !== "access/agent-served" && rule.startsWith("access/")),
    ).toMatchObject([{ rule, crawlers: [agent] }]);
  });
});
