import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import * as actions from "../../../extension/sync/actions.ts";
import { unsentDecisions } from "../../../extension/sync/marks.ts";
import { newMember, newOwner } from "../../service/support/service.ts";
import { Browser, type Line, online } from "./support/browsers.ts";
import { auditOf, auditsOn, useService } from "./support/server.ts";

vi.mock("webextension-polyfill", () => import("../fake-browser.ts"));

const running = useService();
const [bundle, later] = [await auditOf(), await auditOf()];

/** Only the routes and fields that a server with no id of its own has. */
const asReleased: Line = async ({ path }, send) => {
  if (/^\/v1\/(links|sites|repairs)|\/run$/.test(path)) return new Response("No such route", { status: 404 });
  const response = await send();
  if (response.status === 204) return new Response(null, { status: 204 });
  const { serverId, decisions, removals, restored, ...known } = await response.json();
  return Response.json(known, { status: response.status });
};

async function setUp() {
  const { service } = running;
  const owner = await newOwner(service);
  const [anna, borys] = [new Browser(), new Browser()];
  for (const [name, browser] of Object.entries({ Anna: anna, Borys: borys })) {
    browser.line = asReleased;
    await browser.connect(service.url, (await newMember(service, owner, name)).token);
  }
  await anna.review(bundle, "confirmed");
  await anna.send(await anna.save(bundle, "audit"));
  const [audit] = await anna.rows("syncedAudits");
  return { owner, anna, borys, audit };
}

test("audits and reviews go through, and a person shows once", async () => {
  const { anna, borys } = await setUp();
  await borys.sync();
  expect([await borys.shown(), await anna.does(unsentDecisions)]).toEqual([["Anna confirmed"], []]);
  await anna.withdraw();
  expect(await anna.confirm("audit")).toMatchObject({ withdrawn: [], unsendable: 1 });
  await anna.review(bundle, "rejected");
  await anna.send("audit");
  await borys.sync();
  expect([await borys.shown(), await anna.shown()]).toEqual([["Anna rejected"], ["own rejected"]]);
});

test("reviews whose audit was deleted go to another of the site, and else are not sent", async () => {
  const { owner, anna, audit } = await setUp();
  const other = await owner.upload(later);
  await anna.review(bundle, "rejected");
  await anna.confirm("audit");
  await owner.deleteAudit(audit.id);
  await anna.sync();
  expect((await owner.audit(other.id)).reviews).toMatchObject([{ decision: "rejected" }]);

  await anna.review(bundle, "confirmed");
  await anna.confirm("audit", "decisions");
  await owner.deleteAudit(other.id);
  await anna.sync();
  expect(await auditsOn(owner)).toEqual([]);
  expect(await anna.rows("outbox")).toMatchObject([{ nextTryAt: null, problems: [{ key: "sync_site_gone" }] }]);
});

test("a link is made, listed and revoked", async () => {
  const { anna, borys, audit } = await setUp();
  const { url } = await anna.does((settings) => actions.makeLink(settings, audit));
  await anna.sync();
  expect([await anna.rows("links"), (await fetch(url)).status]).toMatchObject([[{ url, expiresAt: null }], 200]);
  await borys.sync();
  await borys.does((settings) => actions.revokeSiteLinks(settings, "shop.example"));
  await anna.sync();
  expect([await anna.rows("links"), (await fetch(url)).status]).toEqual([[], 404]);
});

test("a site is watched, and what the server cannot do is said", async () => {
  const { owner, anna } = await setUp();
  const watch = (withWishes) => anna.does((settings) => actions.watchSite(settings, bundle.input.url, { withWishes }));
  await expect(watch(true)).rejects.toThrow("earlier version");
  await watch(false);
  await anna.sync();
  const [row] = await anna.rows("watches");
  await expect(anna.does((settings) => actions.checkNow(settings, row))).rejects.toThrow("earlier version");
  await anna.does((settings) => actions.unwatch(settings, row));
  expect(await owner.watches()).toEqual([]);
});

test("once the server is updated, the outbox goes on, and so does a withdrawal", async () => {
  const { owner, anna, audit } = await setUp();
  await anna.confirm(await anna.save(later));
  await anna.withdraw();
  anna.line = online;
  await anna.sync();
  await anna.send("audit");
  expect([(await auditsOn(owner)).length, (await owner.audit(audit.id)).reviews]).toEqual([2, []]);
});
