import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { announce, writeTo } from "../../../service/store/workspace-write.ts";
import { serveSite } from "../../support/fake-web.ts";
import { onEachStore } from "../support/each-store.ts";
import { allChanges, checked, newOwner } from "../support/service.ts";
import { auditOf, reviewOf, shop } from "../support/shop.ts";

const site = await serveSite(shop());
const bundle = await auditOf(site);
afterAll(() => site.close());

async function everyPage(client, path, list) {
  const items = [];
  for (let page = await client.get(path); ; page = await client.get(`${path}&cursor=${page.cursor}`)) {
    items.push(...page[list]);
    if (!page.cursor) return items;
  }
}

onEachStore((service) => {
  test("findings and audits are filtered by site, crawler and status, and paged without a gap or repeat", async () => {
    const owner = await newOwner(service);
    const byName = await auditOf({ origin: site.origin.replace("127.0.0.1", "localhost") });
    const misreported = structuredClone({ ...bundle, engine: "0.0.1" });
    misreported.report.crawlers.Applebot.verdict = "blocked";
    const ids = [];
    for (const sent of [{ ...bundle, reviews: [reviewOf(bundle)] }, byName, misreported]) {
      ids.push((await checked(owner, (await owner.upload(sent)).id)).id);
    }

    const { findings, cursor } = await owner.get("/v1/findings");
    expect(cursor).toBeNull();
    expect(findings).toHaveLength(3 * (bundle.report.findings.length + bundle.report.terms.clauses.length));
    expect(await everyPage(owner, "/v1/findings?limit=2", "findings")).toEqual(findings);
    expect(findings.filter(({ reviews }) => reviews.length > 0)).toMatchObject([
      { auditId: ids[2], subject: { kind: "clause" } },
      { auditId: ids[0], subject: { kind: "clause" } },
    ]);
    for (const [query, keeps] of [
      ["site=LOCALHOST", ({ auditId }) => auditId === ids[1]],
      [`site=${site.origin}/page`, ({ auditId }) => auditId !== ids[1]],
      ["status=differs", ({ auditId }) => auditId === ids[2]],
      ["crawler=PurrScoutBot", ({ crawlers }) => crawlers.includes("PurrScoutBot")],
      ["site=127.0.0.1&status=verified", ({ auditId }) => auditId === ids[0]],
    ]) {
      const wanted = findings.filter(keeps);
      expect(wanted.length).toSatisfy((count) => count > 0 && count < findings.length);
      expect(await everyPage(owner, `/v1/findings?limit=1&${query}`, "findings")).toEqual(wanted);
    }

    const idsOf = async (query) =>
      (await everyPage(owner, `/v1/audits?limit=1&${query}`, "audits")).map(({ id }) => id);
    expect(await idsOf("")).toEqual(ids.toReversed());
    expect(await idsOf("site=127.0.0.1&status=verified")).toEqual([ids[0]]);
  });

  test("the feed tells of an audit, its reviews and its deletion, and of nothing twice", async () => {
    const owner = await newOwner(service);
    let cursor = "0";
    const news = async () => {
      const pulled = await allChanges(owner, cursor);
      cursor = pulled.cursor;
      return pulled.changes;
    };
    const { id } = await checked(owner, (await owner.upload(bundle)).id);
    expect(await news()).toMatchObject([{ kind: "audit", audit: { id, status: "verified" } }]);

    const review = reviewOf(bundle);
    await owner.review(id, [review]);
    expect(await news()).toMatchObject([{ kind: "reviews", auditId: id, reviews: [review] }]);
    await owner.upload({ ...bundle, reviews: [review] });
    expect(await news()).toEqual([]);

    const link = await owner.share(id);
    await owner.deleteAudit(id);
    await owner.deleteAudit(id);
    expect(await news()).toEqual([{ kind: "audit-deleted", auditId: id }]);
    expect((await allChanges(owner)).changes).toEqual([{ kind: "audit-deleted", auditId: id }]);
    expect((await owner.get("/v1/findings")).findings).toEqual([]);
    expect((await fetch(link)).status).toBe(404);
  });

  test("the feed does not miss a write that began first and commits last", async () => {
    const owner = await newOwner(service);
    const workspaceId = (await owner.info()).workspace.id;
    const write = (auditId, holdMs) =>
      writeTo(service.context.db, workspaceId, async (transaction) => {
        await announce(transaction, { kind: "audit-deleted", auditId });
        await sleep(holdMs);
      });
    const ids = Array.from({ length: 6 }, () => crypto.randomUUID());
    let writing = true;
    const writes = Promise.all(ids.map((id, index) => write(id, 150 - 30 * index))).then(() => {
      writing = false;
    });

    const seen = [];
    for (let cursor = "0", last = false; !last; ) {
      last = !writing;
      const pulled = await allChanges(owner, cursor);
      seen.push(...pulled.changes.map(({ auditId }) => auditId));
      cursor = pulled.cursor;
    }
    await writes;
    expect(seen.toSorted()).toEqual(ids.toSorted());
  });

  test("a cursor from before a restored backup still gets what follows", async () => {
    const owner = await newOwner(service);
    const { db } = service.context;
    const workspaceId = (await owner.info()).workspace.id;
    await checked(owner, (await owner.upload(bundle)).id);
    const { cursor } = await allChanges(owner);
    for (const table of ["audits", "changes"])
      await db.deleteFrom(table).where("workspace_id", "=", workspaceId).execute();
    await db.updateTable("workspaces").set({ last_position: 0 }).where("id", "=", workspaceId).execute();

    const { id } = await owner.upload(bundle);
    expect((await allChanges(owner, cursor)).changes).toMatchObject([{ audit: { id } }]);
  });
});
