import { sql } from "kysely";
import { afterAll, beforeAll } from "vitest";
import { record } from "../../../../core/audit/index.ts";
import { newMember, newOwner, startTestService } from "../../../service/support/service.ts";
import { shop } from "../../../service/support/shop.ts";
import { newFolderStore } from "../../../service/support/stores.ts";
import { fakeFetch } from "../../../support/fake-web.ts";
import { Browser } from "./browsers.ts";

/** A service that never gets round to its jobs, so it visits no site, and only the test changes it. */
export async function startIdleService() {
  const { location, drop } = await newFolderStore();
  const service = await startTestService(location, { pollMs: 3_600_000 });
  return { ...service, stop: () => service.stop().then(drop) };
}

/** One for the file. `team` gives a workspace of its own, and a connected browser for each name. */
export function useService() {
  const running = {
    service: undefined,
    async team(...names: string[]) {
      const { service } = running;
      const owner = await newOwner(service);
      const browsers = [];
      for (const name of names) {
        browsers.push(await new Browser().connect(service.url, (await newMember(service, owner, name)).token));
      }
      return { owner, browsers };
    },
  };
  beforeAll(async () => {
    running.service = await startIdleService();
  });
  afterAll(() => running.service.stop());
  return running;
}

export function auditOf(origin = "https://shop.example") {
  return record(origin, { fetch: fakeFetch(shop(), origin).fetch, paceMs: 0 });
}

export async function auditsOn(owner) {
  return (await owner.get("/v1/audits?limit=100")).audits;
}

/** Copies every table, and gives a function that puts the copy back, as an operator's restore does. */
export async function backUp({ context: { db } }) {
  const { rows } = await sql`select tablename from pg_tables where schemaname = 'public'`.execute(db);
  const schema = `backup_${crypto.randomUUID().replaceAll("-", "")}`;
  const run = (statements) =>
    db.transaction().execute(async (transaction) => {
      for (const statement of statements) await sql.raw(statement).execute(transaction);
    });
  const tables = rows.map(({ tablename }) => tablename);
  await run([`create schema ${schema}`, ...tables.map((name) => `create table ${schema}.${name} as table ${name}`)]);
  return () =>
    run([
      "set local session_replication_role = replica",
      ...tables.flatMap((name) => [
        `delete from ${name}`,
        `insert into ${name} overriding system value table ${schema}.${name}`,
      ]),
    ]);
}
