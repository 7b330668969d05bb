import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { describe, expect, onTestFinished, test } from "vitest";
import { unpackBundle } from "../../service/store/packed-audit.ts";
import { allChanges, caller, checked, startTestService } from "./support/service.ts";
import { query, STORES } from "./support/stores.ts";

const FIXTURES = new URL("../fixtures/", import.meta.url);
const RELEASED_POSTGRES = "19";
const releases = readdirSync(FIXTURES).flatMap((name) => /^service-(.+)\.sql$/.exec(name)?.[1] ?? []);
const read = (name) => readFileSync(new URL(name, FIXTURES), "utf8");

async function restore({ folder, databaseUrl }, dump) {
  if (databaseUrl) return query(databaseUrl, dump);
  const pglite = await PGlite.create(join(folder, "postgres"));
  // A dump fits any version, but users' folders open only in the major version that made them.
  expect(readFileSync(join(folder, "postgres", "PG_VERSION"), "utf8").trim()).toBe(RELEASED_POSTGRES);
  await pglite.exec(dump);
  return pglite.close();
}

for (const { name, create, absent } of STORES) {
  describe.skipIf(absent)(`on ${name}`, () => {
    test.each(releases)("the database of release %s opens with all that it holds", async (release) => {
      const { token, auditId, pendingId, sharePath } = JSON.parse(read(`service-${release}.json`));
      const { location, drop } = await create();
      onTestFinished(drop);
      await restore(location, read(`service-${release}.sql`));
      // The saved site is on loopback, so the guard keeps the queued check from sending anything.
      const service = await startTestService(location, { adminToken: undefined, allowPrivate: false });
      onTestFinished(service.stop);
      const client = caller(service.url, token);

      expect(service.firstToken).toBeNull();
      expect(await client.audit(auditId)).toMatchObject({
        status: "verified",
        engine: release,
        verdicts: { PurrScoutBot: "blocked" },
        reviews: [{ decision: "confirmed" }, { decision: "rejected", reviewer: "colleague" }],
      });
      expect((await client.bundle(auditId)).har.log.entries.length).toBeGreaterThan(0);
      expect((await client.get("/v1/findings?crawler=PurrScoutBot")).findings).toContainEqual(
        expect.objectContaining({ auditId, subject: expect.objectContaining({ kind: "clause" }) }),
      );
      expect(new Set((await allChanges(client)).changes.map(({ kind }) => kind))).toEqual(
        new Set(["audit", "reviews", "site-changed"]),
      );
      const [watch, ...others] = await client.watches();
      expect(others).toEqual([]);
      const { known } = await service.context.db.selectFrom("watch_baselines").select("known").executeTakeFirst();
      expect((await unpackBundle(known)).har).toEqual((await client.bundle(watch.auditId)).har);
      expect((await fetch(service.url + sharePath)).status).toBe(200);
      expect(await client.links()).toMatchObject([{ auditId, expiresAt: null }]);
      expect((await checked(client, pendingId)).status).toBe("unreachable");
    });

    test("a person's decisions on two audits of a site become one, the later, whatever text the audits hold", async () => {
      const { token, auditId, pendingId } = JSON.parse(read("service-0.1.0.json"));
      const { location, drop } = await create();
      onTestFinished(drop);
      const changedMind = `update public.audit_contents set reviews = (
        select jsonb_build_array(jsonb_set(reviews::jsonb -> 0, '{review}', (reviews::jsonb #> '{0,review}')
          || '{"id": "${crypto.randomUUID()}", "decision": "rejected", "at": "2040-01-01T00:00:00Z"}'))::json
        from public.audit_contents where audit_id = '${auditId}') where audit_id = '${pendingId}';`;
      await restore(
        location,
        read("service-0.1.0.sql").replace('"engine":"0.1.0"', '"engine":"\\u0000"') + changedMind,
      );
      const service = await startTestService(location, { adminToken: undefined, allowPrivate: false });
      onTestFinished(service.stop);

      expect((await caller(service.url, token).audit(auditId)).reviews).toMatchObject([
        { decision: "rejected", reviewer: "admin" },
        { decision: "rejected", reviewer: "colleague" },
      ]);
    });
  });
}
