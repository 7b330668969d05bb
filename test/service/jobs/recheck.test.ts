import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { serveSite } from "../../support/fake-web.ts";
import { kettleBot } from "../../support/policies.ts";
import { banOf, challengePage, ROBOT_BAN, redirect, termsPage } from "../../support/sites.ts";
import { onEachStore } from "../support/each-store.ts";
import { checked, newOwner, until } from "../support/service.ts";
import { auditOf, shop } from "../support/shop.ts";

onEachStore((service) => {
  function setting(changes) {
    const before = { ...service.context.settings };
    Object.assign(service.context.settings, changes);
    onTestFinished(() => void Object.assign(service.context.settings, before));
  }

  /** The uploader sees one site, and the service another. */
  async function upload(seen, live) {
    const site = await serveSite(seen);
    onTestFinished(site.close);
    const bundle = await auditOf(site);
    site.requests.length = 0;
    if (live) site.site = live;
    else site.close();
    const owner = await newOwner(service);
    return { site, owner, id: (await owner.upload(bundle)).id };
  }

  async function outcome(seen, live) {
    const { site, owner, id } = await upload(seen, live);
    const { status, problem, differences } = await checked(owner, id);
    const visits = site.requests.filter(({ path }) => path === "/robots.txt").length;
    return { status, problem: problem?.key, differences, visits };
  }

  test.each([
    ["is the same", shop()],
    ["edited robots.txt to no effect", shop({ robots: "User-agent: *\nDisallow: /elsewhere\n" })],
    ["refuses the service only what decides nothing", { ...shop(), "/.well-known/tdmrep.json": { status: 403 } }],
  ])("a site that %s is verified", async (_what, live) => {
    expect(await outcome(shop(), live)).toEqual({ status: "verified", problem: undefined, differences: [], visits: 1 });
  });

  describe("with a crawler of the uploader's own", () => {
    const refusing = shop({ robots: banOf("KettleBot") });
    async function checkedAgainst(live, change = (_report) => {}) {
      const site = await serveSite(refusing);
      onTestFinished(site.close);
      const bundle = await auditOf(site, { policies: [kettleBot()], probe: ["GPTBot"] });
      change(bundle.report);
      site.site = live;
      const owner = await newOwner(service);
      return { owner, audit: await checked(owner, (await owner.upload(bundle)).id) };
    }

    test("the same site is verified, and its findings are found by any crawler's name", async () => {
      const { owner, audit } = await checkedAgainst(refusing);
      expect(audit).toMatchObject({ status: "verified", agents: { KettleBot: "blocked", GPTBot: "reads" } });
      expect((await owner.get("/v1/findings?crawler=GPTBot")).findings).toMatchObject([
        { subject: { finding: { rule: "rights/prose-only" } } },
        { crawlers: [], subject: { finding: { rule: "access/agent-served", agents: ["GPTBot"] } } },
      ]);
    });

    test("a site that now lets it in differs", async () => {
      expect((await checkedAgainst(shop())).audit).toMatchObject({
        status: "differs",
        agentDifferences: [{ kind: "agent", crawler: "KettleBot", before: "blocked", after: "reads" }],
      });
    });

    test("a verdict by another policy than the service's is not verified, nor blamed on the site", async () => {
      const { audit } = await checkedAgainst(refusing, ({ agents }) =>
        Object.assign(agents.CCBot, { verdict: "blocked", policyId: "0" }),
      );
      expect(audit).toMatchObject({
        status: "differs",
        differences: [],
        agentDifferences: [{ kind: "policy", crawler: "CCBot" }],
      });
    });
  });

  test("a site that added a ban differs, with the diff", async () => {
    const { status, differences } = await outcome(shop({ clause: "" }), shop());
    expect(status).toBe("differs");
    expect(differences).toMatchObject([
      { kind: "verdict", crawler: "PurrScoutBot", before: "reads", after: "blocked" },
      { kind: "terms", before: "none", after: "ban" },
      { kind: "clause", change: "added", clause: { quote: ROBOT_BAN } },
    ]);
  });

  test.each([
    ["reworded its ban", shop({ clause: "Scraping this website is prohibited." })],
    ["took its terms down", { ...shop(), "/terms": { status: 404 } }],
  ])("a site that %s differs", async (_what, live) => {
    expect((await outcome(shop(), live)).status).toBe("differs");
  });

  test.each([
    ["a challenge", { "/": challengePage }, "recheck_challenge", 1],
    ["a challenge on the terms", { "/terms": challengePage }, "recheck_challenge", 1],
    ["a refusal", { "/": { status: 403 } }, "recheck_refused", 1],
    ["a refusal of the terms", { "/terms": { status: 403 } }, "recheck_refused", 1],
    ["an overload", { "/": { status: 503 } }, "recheck_overloaded", 3],
  ])("%s that only the service meets is unreachable", async (_what, pages, problem, visits) => {
    const live = { ...shop(), ...pages };
    expect(await outcome(shop(), live)).toEqual({ status: "unreachable", problem, differences: [], visits });
  });

  test("a challenge that both meet is verified, and one that only the uploader met differs", async () => {
    const challenging = { ...shop(), "/": challengePage };
    expect((await outcome(challenging, challenging)).status).toBe("verified");
    expect((await outcome(challenging, shop())).status).toBe("differs");
  });

  test("a site that is gone is unreachable", async () => {
    expect(await outcome(shop(), null)).toMatchObject({ status: "unreachable", problem: "recheck_hindered" });
  });

  test("a site whose terms lie behind raw UTF-8 in Location, or are named by the user, is verified", async () => {
    const site = await serveSite({
      ...shop({ clause: "" }),
      "/rules": redirect(Buffer.from("/умови").toString("latin1")),
      [encodeURI("/умови")]: termsPage(ROBOT_BAN),
    });
    onTestFinished(site.close);
    const bundle = await auditOf(site, { termsUrls: ["/rules"] });
    const owner = await newOwner(service);
    const { status } = await checked(owner, (await owner.upload(bundle)).id);
    expect([bundle.report.terms.verdict, status]).toEqual(["ban", "verified"]);
    expect(site.requests.filter(({ path }) => path === encodeURI("/умови"))).toHaveLength(2);
  });

  test("a passing failure is tried again after its back-off", async () => {
    setting({ backoffSeconds: [1] });
    const { site, owner, id } = await upload(shop(), { "/robots.txt": { status: 500 } });
    await until(() => site.requests.length > 0);
    site.site = shop();
    expect((await checked(owner, id)).status).toBe("verified");
    const [first, second] = site.requests.filter(({ path }) => path === "/robots.txt");
    expect(second.at - first.at).toBeGreaterThanOrEqual(1000);
  });

  test("an unreachable audit can be checked again", async () => {
    const { site, owner, id } = await upload(shop(), { ...shop(), "/": { status: 403 } });
    await checked(owner, id);
    site.site = shop();
    expect(await owner.recheck(id)).toMatchObject({ status: "pending", problem: null, checkedAt: null });
    expect((await checked(owner, id)).status).toBe("verified");
  });

  test("a job that keeps being cut short ends as unreachable", async () => {
    setting({ backoffSeconds: [3600] });
    const { owner, id } = await upload(shop(), null);
    const interrupt = sql`update pgboss.job set retry_count = 5, start_after = now()
      where data->>'subject' = ${id} and data->>'attempt' = '1' returning id`;
    await until(async () => (await interrupt.execute(service.context.db)).rows.length > 0);
    expect(await checked(owner, id)).toMatchObject({ status: "unreachable", problem: { key: "recheck_gave_up" } });
  });

  test("without allowPrivate, a private host is refused, and a name that leads to one is not visited", async () => {
    const site = await serveSite(shop());
    onTestFinished(site.close);
    const disguised = site.origin.replace("127.0.0.1", "shop.example");
    const viaLoopback = (url, init) => fetch(url.replace(disguised, site.origin), init);
    const [open, hidden] = [await auditOf(site), await auditOf({ origin: disguised }, { fetch: viaLoopback })];
    site.requests.length = 0;
    setting({ allowPrivate: false, resolve: async () => [{ address: "127.0.0.1", family: 4 }] });

    const owner = await newOwner(service);
    expect((await owner.info()).allowsPrivateHosts).toBe(false);
    const refusal = { status: 422, said: { key: "service_private_host" } };
    await expect(owner.upload(open)).rejects.toMatchObject(refusal);
    await expect(owner.watch(site.origin)).rejects.toMatchObject(refusal);
    const audit = await checked(owner, (await owner.upload(hidden)).id);
    expect(audit).toMatchObject({ status: "unreachable", problem: { key: "recheck_private" } });
    expect(site.requests).toEqual([]);
  });
});
