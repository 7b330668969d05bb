import { once } from "node:events";
import { connect, createServer } from "node:net";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { embeddedPool } from "../../service/store/embedded.ts";
import { tellingOutages } from "../../service/store/outage.ts";
import { onEachStore } from "./support/each-store.ts";
import { fillIfEmpty } from "./support/prepared.ts";
import { newOwner, startTestService, until } from "./support/service.ts";
import { newFolderStore, newPostgresStore, POSTGRES_URL, query } from "./support/stores.ts";

const healthIs = ({ url }, status) => until(async () => (await fetch(`${url}/healthz`)).status === status);
const OUTAGE = { status: 503, retryAfterSeconds: 10, said: { key: "service_unavailable" } };

onEachStore((service) => {
  test.each([
    ["disk_full", OUTAGE],
    ["io_error", OUTAGE],
    ["division_by_zero", { status: 500, said: { key: "service_fault" } }],
  ])("a write that fails with %s gets %o", async (condition, refusal) => {
    const run = (text) => sql.raw(text).execute(service.context.db);
    const owner = await newOwner(service);
    await run(`create function fail() returns trigger language plpgsql as 'begin raise ${condition}; end'`);
    onTestFinished(() => run("drop function fail cascade"));
    await run("create trigger fail before insert on tokens execute function fail()");
    await expect(owner.createToken("second")).rejects.toMatchObject(refusal);
  });
});

test("the embedded store is not used while its disk is nearly full", async () => {
  const { location, drop } = await newFolderStore();
  onTestFinished(drop);
  await fillIfEmpty(location.folder);
  let freeMb = 0;
  const disk = async () => ({ blocks: 1000, bavail: freeMb, bsize: 1e6 });
  await expect(embeddedPool(location.folder, disk)).rejects.toThrow("less than 100 MB free");
  freeMb = 100;
  const pool = tellingOutages(await embeddedPool(location.folder, disk));
  onTestFinished(pool.end);
  freeMb = 99;
  await expect(pool.connect()).rejects.toMatchObject({ name: "Outage" });
  freeMb = 100;
  (await pool.connect()).release();
});

describe.skipIf(!POSTGRES_URL)("on PostgreSQL", () => {
  /** The service reaches its database through a relay, which the test can cut. */
  async function relayed() {
    const { location, drop } = await newPostgresStore();
    onTestFinished(drop);
    const url = new URL(location.databaseUrl);
    const [sockets, target] = [[], { host: url.hostname, port: Number(url.port) }];
    const relay = createServer((near) => {
      const far = connect(target);
      for (const socket of [near, far]) sockets.push(socket.on("error", () => {}));
      far.on("close", () => near.destroy());
      near.pipe(far).pipe(near);
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    url.port = relay.address().port;
    const cut = () => {
      relay.close();
      for (const socket of sockets) socket.destroy();
    };
    onTestFinished(cut);
    const service = await startTestService({ databaseUrl: url.href });
    onTestFinished(service.stop);
    return { service, location, cut, mend: () => relay.listen(Number(url.port), "127.0.0.1") };
  }

  test("a database that is down gives 503, also inside a transaction, until it is back", async () => {
    const { service, cut, mend } = await relayed();
    await healthIs(service, 200);
    const underWay = service.context.db.transaction().execute(async (transaction) => {
      cut();
      await sql`select 1`.execute(transaction);
    });
    await expect(underWay).rejects.toMatchObject({ name: "Outage" });
    await expect(service.admin.info()).rejects.toMatchObject(OUTAGE);
    await healthIs(service, 503);
    mend();
    await healthIs(service, 200);
    await service.admin.createToken("after");
  });

  test("a database that answers and cannot be written fails the health check", async () => {
    const { service, location } = await relayed();
    const name = new URL(location.databaseUrl).pathname.slice(1);
    await query(POSTGRES_URL, `alter database ${name} set default_transaction_read_only = on`);
    await query(
      POSTGRES_URL,
      `select pg_terminate_backend(pid, 10000) from pg_stat_activity where datname = '${name}'`,
    );
    await until(() => sql`select 1`.execute(service.context.db).catch(() => null));
    await expect(service.admin.createToken("second")).rejects.toMatchObject(OUTAGE);
    await healthIs(service, 503);
  });
});
