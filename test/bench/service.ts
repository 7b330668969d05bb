// npm run bench:service. It measures the built command over HTTP on loopback, and exits 1 where a target is missed.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism, cpus } from "node:os";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import pMap from "p-map";
import { demoStore } from "../demo/store.ts";
import { ADMIN_TOKEN, caller } from "../service/support/service.ts";
import { auditOf } from "../service/support/shop.ts";
import { newPostgresStore, POSTGRES_URL, query, STORES } from "../service/support/stores.ts";
import { serveSite } from "../support/fake-web.ts";

const COMMAND = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const UPLOADS = { warmUp: 20, timed: 200, atOnce: 4 };
const LOOK_UPS = { warmUp: 100, timed: 500, mostMs: 50, mostRatio: 2 };
const FINDINGS = { ofAnAudit: 10, ofASite: 20 };

async function serve({ location, drop }) {
  const args = ["serve", "--port=0", "--allow-private", "--uploads-per-minute=99999", "--requests-per-minute=99999"];
  const child = spawn(process.execPath, [COMMAND, ...args, ...(location.folder ? ["--data", location.folder] : [])], {
    env: { ...process.env, NO_COLOR: "1", DATABASE_URL: location.databaseUrl, WOULDREAD_ADMIN_TOKEN: ADMIN_TOKEN },
    stdio: ["ignore", "ignore", "pipe"],
  });
  process.on("exit", () => child.kill());
  const [greeting] = await once(createInterface(child.stderr), "line");
  const url = /http:[^,]+/.exec(greeting)?.[0];
  if (!url) throw new Error(greeting);
  return {
    client: caller(url, ADMIN_TOKEN),
    megabytes: () => Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)])) / 1024),
    async stop() {
      child.kill();
      await once(child, "exit");
      await drop();
    },
  };
}

async function measureUploads(store, bodies) {
  const service = await serve(await store.create());
  const upload = async (body) => {
    const response = await service.client.send("POST", "/v1/audits", body);
    if (response.status !== 201) throw new Error(await response.text());
    await response.arrayBuffer();
  };
  const started = service.megabytes();
  await pMap(bodies.slice(0, UPLOADS.warmUp), upload, { concurrency: UPLOADS.atOnce });
  const start = performance.now();
  await pMap(bodies.slice(UPLOADS.warmUp), upload, { concurrency: UPLOADS.atOnce });
  const perSecond = (UPLOADS.timed * 1000) / (performance.now() - start);
  console.log(
    `${store.name}: ${perSecond.toFixed(0)} uploads a second; ${started} MB at start, ${service.megabytes()} MB after`,
  );
  await service.stop();
}

/** Copies one real audit's rows until there are `count` findings, with each site's audits far apart in the table. */
async function withFindings(count, bundle) {
  const store = await newPostgresStore();
  const service = await serve(store);
  const { id } = await service.client.upload(bundle);
  const sites = count / FINDINGS.ofASite;
  await query(
    store.location.databaseUrl,
    `insert into audits (workspace_id, position, digest, site, site_id, sent_knowing, status, facts)
       select workspace_id, n, n, name, name, 0, 'verified', facts
       from audits, generate_series(1, ${count / FINDINGS.ofAnAudit}) n, concat('site-', n % ${sites}, '.example') name;
     insert into audit_contents (audit_id, bundle, report) select id, '', '{}' from audits where id <> '${id}';
     insert into findings
       select workspace_id, position, n, id, site, status, real.crawlers, real.subject
       from audits, generate_series(1, ${FINDINGS.ofAnAudit}) n, (select crawlers, subject from findings limit 1) real
       where id <> '${id}';
     delete from audits where id = '${id}';
     analyze`,
  );
  return { ...service, count, sites, times: [] };
}

async function lookUp({ client, sites, times }, round) {
  const start = performance.now();
  const { findings } = await client.get(`/v1/findings?site=site-${(round * 7919) % sites}.example`);
  if (round >= LOOK_UPS.warmUp) times.push(performance.now() - start);
  if (findings.length !== FINDINGS.ofASite) throw new Error(`A look-up gave ${findings.length} findings.`);
}

/** The two sizes take turns, so that they meet the same noise. */
async function measureLookUps(bundle) {
  const sizes = [await withFindings(10_000, bundle), await withFindings(100_000, bundle)];
  for (let round = 0; round < LOOK_UPS.warmUp + LOOK_UPS.timed; round++) {
    for (const size of sizes) await lookUp(size, round);
  }
  const [small, large] = sizes.map(({ count, times }) => {
    const p95 = times.toSorted((first, second) => first - second)[Math.ceil(times.length * 0.95) - 1];
    console.log(`PostgreSQL, ${count} findings: a site look-up takes ${p95.toFixed(1)} ms at p95`);
    return p95;
  });
  const holds = large < LOOK_UPS.mostMs && large <= small * LOOK_UPS.mostRatio;
  console.log(`Ratio ${(large / small).toFixed(2)}: the target ${holds ? "holds" : "is missed"}`);
  if (!holds) process.exitCode = 1;
  for (const { stop } of sizes) await stop();
}

if (!POSTGRES_URL) throw new Error("Run this through scripts/with-postgres.sh, as `npm run bench:service` does.");
const site = await serveSite(demoStore);
const record = async () => JSON.stringify(await auditOf(site));
const bodies = await pMap(Array(UPLOADS.warmUp + UPLOADS.timed).keys(), record, { concurrency: 1 });
console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}`);
console.log(`A bundle has ${Math.round(bodies[0].length / 1000)} kB`);
for (const store of STORES) await measureUploads(store, bodies);
await measureLookUps(JSON.parse(bodies[0]));
await site.close();
