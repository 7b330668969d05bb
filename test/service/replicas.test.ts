import { fork } from "node:child_process";
import { once } from "node:events";
import pMap from "p-map";
import { describe, expect, onTestFinished, test } from "vitest";
import { serveSite } from "../support/fake-web.ts";
import { ADMIN_TOKEN, allChanges, caller, checked, startTestService, until } from "./support/service.ts";
import { auditOf, reviewOf, shop } from "./support/shop.ts";
import { newPostgresStore, POSTGRES_URL, query } from "./support/stores.ts";

async function setUp(audits) {
  const { location, drop } = await newPostgresStore();
  onTestFinished(drop);
  const site = await serveSite(shop());
  onTestFinished(site.close);
  const bundles = await pMap(Array(audits).keys(), () => auditOf(site), { concurrency: 1 });
  site.requests.length = 0;
  return { location, site, bundles };
}

async function inThisProcess(location, settings) {
  const service = await startTestService(location, settings);
  onTestFinished(service.stop);
  return service;
}

async function inItsOwnProcess(location, settings) {
  const args = [location, settings].map((value) => JSON.stringify(value));
  const child = fork(new URL("./support/replica.ts", import.meta.url), args, { execArgv: ["--import=tsx"] });
  onTestFinished(() => child.kill("SIGKILL"));
  const [url] = await Promise.race([
    once(child, "message"),
    once(child, "exit").then(() => Promise.reject(new Error("The replica ended."))),
  ]);
  return { child, admin: caller(url, ADMIN_TOKEN) };
}

describe.skipIf(!POSTGRES_URL)("two replicas on PostgreSQL", () => {
  test("lose and duplicate nothing when one is killed under load", { timeout: 180_000 }, async () => {
    const { location, bundles } = await setUp(24);
    const settings = { leaseSeconds: 4, concurrency: 3, siteGapMs: 10 };
    const [doomed, survivor] = await Promise.all([
      inItsOwnProcess(location, settings),
      inThisProcess(location, settings),
    ]);
    const jobs = async (where) => (await query(location.databaseUrl, `select 1 from due_jobs where ${where}`)).rowCount;

    // More jobs are running than the survivor can hold, so the other dies with some, and with uploads under way.
    const killed = until(async () => (await jobs("held_until > now()")) > settings.concurrency).then(() =>
      doomed.child.kill("SIGKILL"),
    );
    let sentAgain = 0;
    const upload = async (bundle, index) => {
      const sent = { ...bundle, reviews: [reviewOf(bundle)] };
      if (index === bundles.length / 2) await killed;
      return (index % 2 === 0 ? doomed : survivor).admin.upload(sent).catch((error) => {
        if (!error.passing) throw error;
        sentAgain++;
        return survivor.admin.upload(sent);
      });
    };
    const ids = (await pMap(bundles, upload, { concurrency: 6 })).map(({ id }) => id);
    expect(sentAgain).toBeGreaterThan(0);

    for (const id of ids)
      expect(await checked(survivor.admin, id, 90)).toMatchObject({ status: "verified", reviews: [{}] });
    await until(async () => (await jobs("true")) === 0);
    expect(new Set(ids).size).toBe(bundles.length);
    expect((await survivor.admin.get("/v1/audits")).audits.map(({ id }) => id).sort()).toEqual(ids.toSorted());
    const { findings, terms } = bundles[0].report;
    expect((await survivor.admin.get("/v1/findings?limit=500")).findings).toHaveLength(
      ids.length * (findings.length + terms.clauses.length),
    );
    // Each audit was stored once and settled once.
    const { rows } = await query(
      location.databaseUrl,
      "select count(*)::integer from changes where kind = 'audit' group by audit_id",
    );
    expect(rows).toEqual(ids.map(() => ({ count: 2 })));
    const fed = (await allChanges(survivor.admin)).changes.flatMap(({ audit }) => audit?.id ?? []);
    expect(new Set(fed)).toEqual(new Set(ids));
  });

  test("keep one pace towards a site, and hold jobs that outlast their lease", async () => {
    const { location, site, bundles } = await setUp(2);
    const settings = { siteGapMs: 300, concurrency: 1, leaseSeconds: 3 };
    const replicas = await Promise.all([inThisProcess(location, settings), inThisProcess(location, settings)]);
    const audits = await Promise.all(bundles.map((bundle) => replicas[0].admin.upload(bundle)));
    for (const { id } of audits) expect((await checked(replicas[1].admin, id)).status).toBe("verified");

    for (const { logged } of replicas) await until(() => logged.join("").includes("audit checked"));
    expect(site.requests).toHaveLength(2 * bundles[0].har.log.entries.length);
    const gaps = site.requests.slice(1).map(({ at }, index) => at - site.requests[index].at);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(settings.siteGapMs);
  });

  test("share one rate limit", async () => {
    const { location } = await setUp(0);
    const [first, second] = await Promise.all([1, 2].map(() => inThisProcess(location, { requestsPerMinute: 2 })));
    await first.admin.info();
    await second.admin.info();
    for (const { admin } of [first, second]) {
      await expect(admin.info()).rejects.toMatchObject({ status: 429, retryAfterSeconds: expect.any(Number) });
    }
  });

  test("invent one first token between them", async () => {
    const { location } = await setUp(0);
    const replicas = await Promise.all([1, 2].map(() => inThisProcess(location, { adminToken: undefined })));
    expect(replicas.filter(({ firstToken }) => firstToken)).toHaveLength(1);
  });

  test("carry on when the database drops their connections", async () => {
    const { location, bundles } = await setUp(1);
    const { admin } = await inThisProcess(location);
    await query(
      location.databaseUrl,
      "select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()",
    );
    const { id } = await until(() => admin.upload(bundles[0]).catch(() => null));
    expect((await checked(admin, id)).status).toBe("verified");
  });
});
