import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { siteIdOf } from "../../../core/base/site-id.ts";
import { serveSite } from "../../support/fake-web.ts";
import { onEachStore } from "../support/each-store.ts";
import { allChanges, newMember, newOwner } from "../support/service.ts";
import { auditOf, shop } from "../support/shop.ts";

const [site, other] = [await serveSite(shop()), await serveSite(shop())];
const [bundle, again, elsewhere] = [await auditOf(site), await auditOf(site), await auditOf(other)];
const siteId = siteIdOf(site.origin);
afterAll(() => Promise.all([site.close(), other.close()]));

const DAY_MS = 86_400_000;
const statusesOf = (urls) => Promise.all(urls.map(async (url) => (await fetch(url)).status));

onEachStore((service) => {
  test("live links are listed with their maker and expiry, and one that has expired is dead", async () => {
    const owner = await newOwner(service);
    const colleague = await newMember(service, owner, "second");
    const { id } = await owner.upload(bundle);
    const [usual, lasting] = [await colleague.createLink(id), await owner.share(id)];
    expect(Math.round((Date.parse(usual.expiresAt) - Date.now()) / DAY_MS)).toBe(30);
    await owner.revokeToken((await colleague.info()).token.id);
    expect(await owner.links()).toMatchObject([
      { id: usual.id, siteId, auditId: id, createdBy: "second", creatorRevoked: true },
      { createdBy: "owner", creatorRevoked: false, expiresAt: null },
    ]);

    await service.context.db.updateTable("shares").set({ expires_at: sql`now()` }).where("id", "=", usual.id).execute();
    expect(await statusesOf([usual.url, lasting])).toEqual([404, 200]);
    expect(await owner.links()).toHaveLength(1);
  });

  test("links are revoked singly, or together by any audit of their site", async () => {
    const owner = await newOwner(service);
    const ids = [];
    for (const sent of [bundle, again, elsewhere]) ids.push((await owner.upload(sent)).id);
    const links = [await owner.createLink(ids[0]), await owner.createLink(ids[0]), await owner.createLink(ids[2])];
    const urls = links.map(({ url }) => url);
    expect((await owner.audit(ids[1])).shared).toBe(true);

    const stranger = await newOwner(service);
    await stranger.revokeLink(links[1].id);
    expect([await stranger.links(), await stranger.revokeLinks(siteId)]).toEqual([[], []]);
    await expect(stranger.createLink(ids[0])).rejects.toMatchObject({ status: 404 });
    await owner.revokeLink(links[0].id);
    expect(await statusesOf(urls)).toEqual([404, 200, 200]);

    const { cursor } = await allChanges(owner);
    await owner.unshare(ids[1]);
    expect(await statusesOf(urls)).toEqual([404, 404, 200]);
    const unshared = (await allChanges(owner, cursor)).changes.filter(({ audit }) => !audit.shared);
    expect(unshared.map(({ audit }) => audit.id).toSorted()).toEqual(ids.slice(0, 2).toSorted());
    expect(await owner.revokeLinks(links[2].siteId)).toMatchObject([{ id: links[2].id }]);
  });
});
