import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { chmod, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { serveSite } from "../support/fake-web.ts";
import { checked, startTestService, until } from "./support/service.ts";
import { auditOf, shop } from "./support/shop.ts";
import { newPostgresStore, POSTGRES_URL, query } from "./support/stores.ts";

const PGBOUNCER = "/usr/sbin/pgbouncer";

/** Starts PgBouncer in front of the database, and gives the address to use in its place. */
async function behindPgBouncer(databaseUrl, mode) {
  const url = new URL(databaseUrl);
  const spare = await serveSite({});
  await spare.close();
  const { port } = new URL(spare.origin);
  const folder = await mkdtemp(join(tmpdir(), "wouldread-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await chmod(folder, 0o755);
  await writeFile(join(folder, "users"), `"${url.username}" "${url.password}"\n`);
  const settings = [
    "[databases]",
    `* = host=${url.hostname} port=${url.port}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = scram-sha-256",
    `auth_file = ${join(folder, "users")}`,
    `pool_mode = ${mode}`,
    `default_pool_size = ${mode === "session" ? 25 : 3}`,
  ];
  await writeFile(join(folder, "pgbouncer.ini"), `${settings.join("\n")}\n`);
  // It refuses to run as root.
  const user = process.getuid() === 0 ? ["--user", "nobody"] : [];
  const pooler = spawn(PGBOUNCER, [...user, join(folder, "pgbouncer.ini")], { stdio: "ignore" });
  const ended = once(pooler, "exit");
  const stop = () => pooler.kill("SIGKILL") && ended;
  onTestFinished(stop);
  url.port = port;
  await until(() => query(url.href, "select 1").catch(() => null));
  return { databaseUrl: url.href, stop };
}

describe.skipIf(!POSTGRES_URL || (!existsSync(PGBOUNCER) && !process.env.CI))("behind PgBouncer", () => {
  test.each(["session", "transaction"])("two replicas start together and work in %s mode", async (mode) => {
    const { location, drop } = await newPostgresStore();
    onTestFinished(drop);
    const { databaseUrl, stop } = await behindPgBouncer(location.databaseUrl, mode);
    const [first, second] = await Promise.all([1, 2].map(() => startTestService({ databaseUrl })));
    for (const replica of [first, second]) onTestFinished(replica.stop);
    const site = await serveSite(shop());
    onTestFinished(site.close);

    const { id } = await first.admin.upload(await auditOf(site));
    expect((await checked(second.admin, id)).status).toBe("verified");
    expect((await fetch(`${first.url}/healthz`)).status).toBe(200);

    const limit = sql`select current_setting('idle_in_transaction_session_timeout') as value`;
    const { db } = first.context;
    expect((await db.transaction().execute((transaction) => limit.execute(transaction))).rows).toEqual([
      { value: "30s" },
    ]);
    // Nothing stays on a connection that the pooler gives to its next client.
    expect((await limit.execute(db)).rows).toEqual([{ value: "0" }]);

    await stop();
    await expect(first.admin.info()).rejects.toMatchObject({ status: 503 });
  });
});
