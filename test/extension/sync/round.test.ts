import "fake-indexeddb/auto";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { deleteAudits } from "../../../extension/storage/audits.ts";
import { restoreBackup } from "../../../extension/storage/backup/restore.ts";
import { writeBackup } from "../../../extension/storage/backup/write.ts";
import { db } from "../../../extension/storage/database.ts";
import { changeSite } from "../../../extension/storage/sites.ts";
import * as actions from "../../../extension/sync/actions.ts";
import { markChangesSeen, unseenChanges } from "../../../extension/sync/marks.ts";
import { disconnect } from "../../../extension/sync/settings.ts";
import { announce, writeTo } from "../../../service/store/workspace-write.ts";
import { newMember } from "../../service/support/service.ts";
import api from "../fake-browser.ts";
import { Browser, offline, online, SECOND_ADDRESS } from "./support/browsers.ts";
import { auditOf, auditsOn, backUp, useService } from "./support/server.ts";

vi.mock("webextension-polyfill", () => import("../fake-browser.ts"));

const running = useService();
const [bundle, later] = [await auditOf(), await auditOf("https://www.shop.example")];
const { url } = bundle.input;
const WISHES = [{ terms: "ban" }];

async function setUp() {
  const { owner, browsers } = await running.team("Anna", "Borys");
  const [anna, borys] = browsers;
  await anna.review(bundle, "confirmed");
  await anna.send(await anna.save(bundle, "audit"));
  const [audit] = await anna.rows("syncedAudits");
  return { owner, anna, borys, audit };
}

describe("the feed", () => {
  test("leaves deleting to the user: their copy outlives the server's, and does not come back", async () => {
    const { owner, borys, audit } = await setUp();
    const dropped = await owner.upload(later);
    await borys.sync();
    await borys.does(() => deleteAudits([dropped.id]));
    await owner.createLink(dropped.id);
    await owner.deleteAudit(audit.id);
    await borys.sync();
    expect(await borys.rows("audits")).toMatchObject([{ id: audit.id }]);
    expect(await borys.rows("syncedAudits")).toMatchObject([{ id: dropped.id, shared: true }]);
  });

  test("misses nothing where a download breaks off", async () => {
    const { borys } = await setUp();
    borys.line = (request, send) => (request.path.endsWith("/bundle") ? offline : online)(request, send);
    await expect(borys.sync()).rejects.toThrow();
    borys.line = online;
    await borys.sync();
    expect([(await borys.rows("audits")).length, await borys.shown()]).toEqual([1, ["Anna confirmed"]]);
  });

  test("brings a site's change as unseen, once", async () => {
    const { owner, anna, audit } = await setUp();
    const change = {
      kind: "site-changed",
      watchId: (await owner.watch(url)).id,
      auditId: audit.id,
      url,
      at: audit.auditedAt,
      differences: [],
    };
    await writeTo(running.service.context.db, (await owner.info()).workspace.id, (write) => announce(write, change));
    const unseen = () => anna.sync().then(() => anna.does(({ workspaceId }) => unseenChanges(workspaceId)));
    expect(await unseen()).toMatchObject([change]);
    await anna.does(() => markChangesSeen([audit.id]).then(() => db.feedPositions.clear()));
    expect(await unseen()).toEqual([]);
  });
});

describe("links and watches", () => {
  test("only its maker knows a link's address, which goes when a colleague revokes it", async () => {
    const { anna, borys, audit } = await setUp();
    const link = await anna.does((settings) => actions.makeLink(settings, audit));
    await anna.sync();
    await borys.sync();
    const { url: address, ...listed } = link;
    expect([await anna.rows("links"), await borys.rows("links")]).toEqual([[link], [listed]]);
    await borys.does((settings) => actions.revokeSiteLinks(settings, "shop.example"));
    await anna.sync();
    expect([await anna.rows("links"), (await fetch(address)).status]).toEqual([[], 404]);
  });

  test("a list that was on its way neither drops a new link nor brings back a revoked one", async () => {
    const { anna, audit } = await setUp();
    const old = await anna.does((settings) => actions.makeLink(settings, audit));
    let made = null;
    anna.line = async ({ method, path }, send) => {
      const response = await send();
      if (`${method} ${path}` !== "GET /v1/links") return response;
      made = await actions.makeLink(anna.stored.sync, audit);
      await actions.revokeLink(anna.stored.sync, old);
      return response;
    };
    await anna.sync();
    expect(await anna.rows("links")).toEqual([made]);
  });

  test("a watch takes the site's wishes only where the user says so", async () => {
    const { anna } = await setUp();
    await anna.does(() => changeSite("shop.example", (site) => ({ ...site, wishes: WISHES })));
    const sent = [];
    for (const withWishes of [undefined, true, false]) {
      await anna.does((settings) => actions.watchSite(settings, url, { withWishes }));
      sent.push(JSON.parse(anna.requests.at(-1).body).wishes);
    }
    expect(sent).toEqual([undefined, WISHES, []]);
    const [watch] = await anna.rows("watches");
    await anna.does((settings) => actions.checkNow(settings, watch));
    expect(anna.requests.at(-1)).toMatchObject({ path: `/v1/watches/${watch.id}/run`, ok: true });
  });
});

describe("the connection", () => {
  test("says that the server is down, keeps its lists, and recovers by itself", async () => {
    const { owner, anna } = await setUp();
    await owner.watch(url);
    await anna.sync();
    const [before] = await anna.rows("connections");
    anna.line = offline;
    await expect(anna.sync()).rejects.toThrow();
    expect(await anna.rows("connections")).toMatchObject([
      { ...before, status: "failing", problem: { key: "sync_offline" } },
    ]);
    expect(await anna.rows("watches")).toHaveLength(1);
    anna.line = online;
    await anna.sync();
    expect(await anna.rows("connections")).toMatchObject([{ status: "ok", problem: null }]);
  });

  test("says that the token was revoked, and sends what waits with a new one", async () => {
    const { owner, anna } = await setUp();
    await owner.revokeToken((await owner.tokens()).find(({ name }) => name === "Anna").id);
    await expect(anna.send(await anna.save(later))).rejects.toThrow("revoked");
    expect(await anna.rows("connections")).toMatchObject([{ status: "token-refused" }]);
    await (await anna.connect(anna.server, (await newMember(running.service, owner, "Anna")).token)).sync();
    expect(await auditsOn(owner)).toHaveLength(2);
  });

  test.each([[["websiteContent"]], [["browsingActivity"]]])(
    "asks nothing where Firefox has consent only for %j",
    async (granted) => {
      const { anna, audit } = await setUp();
      vi.stubEnv("FIREFOX", "true");
      onTestFinished(() => void vi.unstubAllEnvs());
      api.permissions.getAll = async () => ({ data_collection: granted });
      anna.requests.length = 0;
      await expect(anna.send(await anna.save(later))).rejects.toThrow("consent");
      await expect(anna.does((settings) => actions.makeLink(settings, audit))).rejects.toThrow("consent");
      expect([anna.requests, await anna.rows("connections")]).toMatchObject([[], [{ status: "no-consent" }]]);
      api.permissions.getAll = async () => ({ data_collection: ["browsingActivity", "websiteContent"] });
      await anna.sync();
      expect(await anna.rows("outbox")).toEqual([]);
    },
  );

  test("ends a round when the user disconnects, and stays off", async () => {
    const { anna } = await setUp();
    anna.line = (_, send) => disconnect().then(send);
    anna.requests.length = 0;
    await anna.send(await anna.save(later));
    expect([anna.requests.length, anna.stored]).toEqual([1, {}]);
  });

  test("tells a site that hides its answer from one that gives none", async () => {
    const anna = new Browser();
    anna.line = offline;
    await expect(anna.connect(running.service.url, "token")).rejects.toThrow("gave no answer");
    anna.line = (request, send) => (request.method === "HEAD" ? online : offline)(request, send);
    await expect(anna.connect(running.service.url, "token")).rejects.toThrow("not as a wouldread service");
  });
});

describe("the server's identity", () => {
  test("a second address, and back, keeps the outbox and the list", async () => {
    const { owner, anna } = await setUp();
    await anna.confirm(await anna.save(later));
    await (await anna.connect(SECOND_ADDRESS)).sync();
    await anna.connect(anna.server);
    const listed = await anna.does(({ workspaceId }) => db.syncedAudits.where({ workspaceId }).count());
    expect([listed, (await auditsOn(owner)).length]).toEqual([2, 2]);
  });

  test("rows that an earlier release keyed by either of two addresses are taken over", async () => {
    const { owner, anna } = await setUp();
    const { workspace } = await owner.info();
    const [here, stranded] = [anna.server, SECOND_ADDRESS].map((address) => `${address}/ ${workspace.id}`);
    await anna.confirm(await anna.save(later));
    await anna.does(async () => {
      await db.feedPositions.clear();
      for (const table of [db.outbox, db.syncedAudits]) await table.toCollection().modify({ workspaceId: stranded });
      await db.feedPositions.put({ workspaceId: here, cursor: "1" });
    });
    const { serverId, workspaceId, ...released } = anna.stored.sync;
    anna.stored.sync = { ...released, workspaceId: here };
    await anna.sync();
    expect(anna.stored.sync).toMatchObject({ serverId, workspaceId });
    expect(await anna.rows("syncedAudits")).toMatchObject([{ workspaceId }, { workspaceId }]);
    expect([await anna.rows("outbox"), await anna.rows("feedPositions")]).toMatchObject([[], [{ workspaceId }]]);
  });

  test("after a restore, what was removed goes again, and a lost audit can be sent again", async () => {
    const { owner, anna, audit } = await setUp();
    const link = await anna.does((settings) => actions.makeLink(settings, audit));
    await anna.does((settings) => actions.watchSite(settings, url));
    const restore = await backUp(running.service);
    await anna.withdraw();
    await anna.send("audit");
    await anna.send(await anna.save(later, "later"));
    const [watch] = await anna.rows("watches");
    await anna.does((settings) => actions.revokeLink(settings, link).then(() => actions.unwatch(settings, watch)));
    await restore();
    expect(await owner.links()).toHaveLength(1);

    await anna.sync();
    expect([await owner.links(), await owner.watches(), (await owner.audit(audit.id)).reviews]).toEqual([[], [], []]);
    expect(await anna.rows("connections")).toMatchObject([{ status: "ok", restoredAt: expect.any(Number) }]);
    expect((await anna.send("later")).kind).toBe("audit");
    expect(await auditsOn(owner)).toHaveLength(2);
  });
});

describe("a browser's backup", () => {
  test("holds no secret and no position, so a new browser reads all that it lacks", async () => {
    const { anna, borys, audit } = await setUp();
    const link = await anna.does((settings) => actions.makeLink(settings, audit));
    const backup = await anna.does(writeBackup);
    const text = await backup.text();
    for (const word of [anna.token, link.url.split("/").at(-1), "feedPositions"]) expect(text).not.toContain(word);
    await borys.does(() => restoreBackup(backup));
    await borys.sync();
    expect(await borys.rows("siteDecisions")).toMatchObject([{ reviews: [{ reviewer: "Anna" }] }]);
  });

  test("does not bring back to the list what the server has dropped since", async () => {
    const { anna, audit } = await setUp();
    const backup = await anna.does(writeBackup);
    await anna.does((settings) => actions.deleteFromServer(settings, audit));
    await anna.sync();
    await anna.does(() => restoreBackup(backup));
    await anna.sync();
    expect(await anna.rows("syncedAudits")).toEqual([]);
  });
});
