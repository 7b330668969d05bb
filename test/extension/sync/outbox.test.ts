import "fake-indexeddb/auto";
import { expect, onTestFinished, test, vi } from "vitest";
import { deleteAudits } from "../../../extension/storage/audits.ts";
import { db } from "../../../extension/storage/database.ts";
import { exactContent } from "../../../extension/sync/preview.ts";
import { ADMIN_TOKEN } from "../../service/support/service.ts";
import { Browser, losingReplies, offline, online } from "./support/browsers.ts";
import { auditOf, auditsOn, startIdleService, useService } from "./support/server.ts";

vi.mock("webextension-polyfill", () => import("../fake-browser.ts"));

const running = useService();
const bundle = await auditOf();
const notSent = (key) => [{ nextTryAt: null, url: bundle.input.url, problems: [{ key }] }];

async function setUp({ sent = false } = {}) {
  const { owner, browsers } = await running.team("Anna");
  const [anna] = browsers;
  await anna.save(bundle, "audit");
  if (sent) await anna.send("audit");
  return { owner, anna, id: (await auditsOn(owner))[0]?.id };
}

test("only what was confirmed leaves, byte for byte, though a review is made meanwhile", async () => {
  const { owner, anna } = await setUp();
  await anna.save(await auditOf());
  await anna.review(bundle, "confirmed");
  const whole = await anna.confirm("audit");
  await anna.review(bundle, "rejected");
  await anna.sync();
  const decisions = await anna.send("audit");
  expect([whole.kind, decisions.kind]).toEqual(["audit", "decisions"]);
  expect(anna.requests.flatMap(({ body }) => body ?? [])).toEqual([whole, decisions].map(exactContent));
  expect(await auditsOn(owner)).toHaveLength(1);
});

test("nothing goes to another server, though every first workspace has the same id", async () => {
  const other = await startIdleService();
  onTestFinished(other.stop);
  const anna = await new Browser().connect(running.service.url, ADMIN_TOKEN);
  await anna.confirm(await anna.save(bundle, "audit"));
  await (await anna.connect(other.url)).sync();
  expect(await auditsOn(other.admin)).toEqual([]);
  await (await anna.connect(running.service.url)).sync();
  expect(await anna.rows("outbox")).toEqual([]);

  await (await anna.connect(other.url)).send("audit");
  expect(await anna.rows("syncedAudits")).toHaveLength(2);
});

test("an audit outlasts an offline spell, and goes as soon as that ends", async () => {
  const { owner, anna } = await setUp();
  anna.line = offline;
  await expect(anna.send("audit")).rejects.toThrow("no answer");
  anna.line = online;
  await anna.sync(Date.now());
  expect([(await auditsOn(owner)).length, await anna.rows("outbox")]).toEqual([1, []]);
});

test("a lost reply is tried again after a wait, and makes one audit and one review", async () => {
  const { owner, anna } = await setUp();
  await anna.review(bundle, "confirmed");
  anna.line = losingReplies;
  await expect(anna.send("audit")).rejects.toThrow();
  anna.line = online;
  const [{ nextTryAt }] = await anna.rows("outbox");
  await anna.sync(nextTryAt - 1);
  expect(await anna.rows("outbox")).toMatchObject([{ failures: 1 }]);
  await anna.sync(nextTryAt);
  const [sent, ...more] = await auditsOn(owner);
  expect([more, (await owner.audit(sent.id)).reviews.length, await anna.rows("outbox")]).toEqual([[], 1, []]);
  expect(await anna.rows("syncedAudits")).toMatchObject([{ id: sent.id, auditId: "audit" }]);
});

test("a retry does not bring back what a colleague deleted, and a new confirmation does", async () => {
  const { owner, anna } = await setUp();
  anna.line = losingReplies;
  await expect(anna.send("audit")).rejects.toThrow();
  await owner.deleteAudit((await auditsOn(owner))[0].id);
  anna.line = online;
  await anna.sync();
  expect(await auditsOn(owner)).toEqual([]);
  expect(await anna.rows("outbox")).toMatchObject(notSent("service_deleted_since"));
  await anna.send("audit");
  expect(await auditsOn(owner)).toHaveLength(1);
});

test("reviews whose audit a colleague deleted are not sent, and upload nothing", async () => {
  const { owner, anna, id } = await setUp({ sent: true });
  await anna.review(bundle, "confirmed");
  await anna.confirm("audit");
  await owner.deleteAudit(id);
  await anna.sync();
  expect(await auditsOn(owner)).toEqual([]);
  expect(await anna.rows("outbox")).toMatchObject(notSent("sync_site_gone"));
});

test("reviews reach a site that has another audit, though both copies of theirs are gone", async () => {
  const { owner, anna, id } = await setUp({ sent: true });
  const other = await owner.upload(await auditOf());
  await anna.review(bundle, "confirmed");
  await anna.confirm("audit");
  await owner.deleteAudit(id);
  await anna.does(() => deleteAudits(["audit"]));
  await anna.sync();
  expect((await owner.audit(other.id)).reviews).toMatchObject([{ reviewer: "Anna" }]);
});

test("a waiting audit that the user deletes stays in the outbox, and says so at once", async () => {
  const { anna } = await setUp();
  await anna.confirm("audit");
  await anna.does(() => deleteAudits(["audit"]));
  expect(await anna.rows("outbox")).toMatchObject(notSent("sync_copy_deleted"));
});

test("an entry that does not say what its preview showed is not sent", async () => {
  const { owner, anna } = await setUp();
  await anna.confirm("audit");
  await anna.does(() => db.outbox.update("audit", { kind: undefined }));
  await anna.sync();
  expect(await auditsOn(owner)).toEqual([]);
  expect(await anna.rows("outbox")).toMatchObject(notSent("sync_preview_again"));
});

test("no private host goes to a server that does not allow them", async () => {
  const { owner, anna } = await setUp();
  const strict = { ...(await owner.info()), allowsPrivateHosts: false };
  anna.line = async ({ path }, send) => (path === "/v1/info" ? Response.json(strict) : send());
  await anna.send(await anna.save(await auditOf("http://shop.localhost")));
  expect(await auditsOn(owner)).toEqual([]);
  expect(await anna.rows("outbox")).toMatchObject([{ nextTryAt: null, problems: [{ key: "service_private_host" }] }]);
});

test("a refusal keeps the server's reasons, and holds up no other audit", async () => {
  const { owner, anna } = await setUp();
  const edited = structuredClone(bundle);
  edited.report.terms.verdict = "none";
  await anna.confirm(await anna.save(edited, "edited"));
  await anna.send("audit");
  expect(await auditsOn(owner)).toHaveLength(1);
  expect(await anna.rows("outbox")).toMatchObject([
    { auditId: "edited", nextTryAt: null, problems: [{}, { values: { path: "report.terms.verdict" } }] },
  ]);
});
