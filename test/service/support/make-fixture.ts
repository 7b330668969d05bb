// Saves a small service database of this release, which every later release must open. Run it once for a release:
//   scripts/with-postgres.sh npx tsx test/service/support/make-fixture.ts
import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { VERSION } from "../../../core/base/version.ts";
import { serveSite } from "../../support/fake-web.ts";
import { checked, newMember, startTestService, until } from "./service.ts";
import { auditOf, reviewOf, shop } from "./shop.ts";
import { newPostgresStore, query } from "./stores.ts";

const { location, drop } = await newPostgresStore();
const service = await startTestService(location, { backoffSeconds: [3600] });
const { admin, context } = service;
const site = await serveSite(shop());

const bundle = await auditOf(site);
const { id: auditId } = await checked(admin, (await admin.upload({ ...bundle, reviews: [reviewOf(bundle)] })).id);
const colleague = await newMember(service, admin, "colleague");
await colleague.review(auditId, [reviewOf(bundle, { decision: "rejected", note: "Only about ordering." })]);
const sharePath = new URL(await admin.share(auditId)).pathname;

const revoked = await admin.createLink(auditId);
await admin.revokeLink(revoked.id);
await admin.addWebhook(`${site.origin}/hook`);

await admin.watch(site.origin);
await until(async () => (await admin.watches())[0].auditId);
site.site = shop({ clause: "" });
await context.db
  .updateTable("watches")
  .set({ next_at: new Date(0) })
  .execute();
await until(async () => (await admin.changes()).changes.some(({ kind }) => kind === "site-changed"));

// One audit stays pending, with its job in the queue.
const last = await auditOf(site);
await site.close();
const { id: pendingId } = await admin.upload(last);
await service.stop();
await query(location.databaseUrl, "update pgboss.job set start_after = now(), keep_until = 'infinity'");

const options = ["--inserts", "--no-owner", "--no-privileges", "--no-unlogged-table-data", location.databaseUrl];
// Without comments and psql's own commands, so that any driver can run it.
const dump = String(execFileSync("pg_dump", options))
  .replace(/^(--|\\).*\n/gm, "")
  .replace(/\n{2,}/g, "\n");
const file = (ending) => new URL(`../../fixtures/service-${VERSION}.${ending}`, import.meta.url);
await writeFile(file("sql"), dump);
await writeFile(file("json"), `${JSON.stringify({ token: admin.token, auditId, pendingId, sharePath }, null, 2)}\n`);
await drop();
