import { afterAll, expect, test } from "vitest";
import { POSITION_HEADER } from "../../../core/tools/sync/site-schema.ts";
import { serveSite } from "../../support/fake-web.ts";
import { onEachStore } from "../support/each-store.ts";
import { allChanges, newMember, newOwner } from "../support/service.ts";
import { auditOf, shop } from "../support/shop.ts";

const site = await serveSite(shop());
const bundle = await auditOf(site);
afterAll(() => site.close());

onEachStore((service) => {
  test("a retry never undoes a deletion, but someone who knows of it may send the audit again", async () => {
    const owner = await newOwner(service);
    const { id } = await owner.upload(bundle, "0");
    await owner.deleteAudit(id);
    await expect(owner.upload(bundle, "0")).rejects.toMatchObject({ status: 410, passing: false });

    const { cursor, removals } = await owner.changes();
    expect(removals).toMatchObject([{ kind: "audit", id }]);
    expect((await owner.upload(bundle, cursor)).id).toBe(id);
    await owner.repair(removals);
    expect((await allChanges(owner)).changes).toMatchObject([{ kind: "audit", audit: { id } }]);
  });

  test("a repair removes what came back, tells the others, and holds off what the backup never had", async () => {
    const owner = await newOwner(service);
    const { id } = await owner.upload(bundle, "0");
    const [link, watch] = [await owner.createLink(id), await owner.watch(site.origin)];
    const position = (await owner.changes()).cursor;

    await owner.repair([
      { kind: "link", id: link.id, position },
      { kind: "watch", id: watch.id, position },
    ]);
    expect([await owner.links(), await owner.watches()]).toEqual([[], []]);
    await owner.repair([{ kind: "audit", id, position }]);
    await expect(owner.upload(bundle, "0")).rejects.toMatchObject({ status: 410 });

    const { cursor, removals } = await owner.changes();
    expect(removals.map(({ kind }) => kind)).toEqual(["link", "watch", "audit"]);
    await owner.repair(removals);
    const unknown = { kind: "audit", id: crypto.randomUUID(), position };
    await owner.repair([unknown]);
    expect((await owner.changes(cursor)).removals).toEqual([unknown]);
  });

  test("a member's repair revokes a token and a webhook again, but none that an owner never did", async () => {
    const owner = await newOwner(service);
    const [member, leaver] = [await newMember(service, owner, "stays"), await newMember(service, owner, "leaves")];
    const [{ token }, hook] = [await leaver.info(), await owner.addWebhook(site.origin)];
    await member.repair([
      { kind: "token", id: token.id, position: "1" },
      { kind: "webhook", id: hook.id, position: "1" },
    ]);
    expect([await owner.tokens(), await owner.webhooks()]).toMatchObject([{ length: 3 }, { length: 1 }]);

    const { db } = service.context;
    const backup = await db.selectFrom("webhooks").selectAll().where("id", "=", hook.id).execute();
    await owner.revokeToken(token.id);
    await owner.removeWebhook(hook.id);
    await db.insertInto("webhooks").values(backup).execute();
    await db.updateTable("tokens").set({ revoked_at: null }).where("id", "=", token.id).execute();
    await member.repair((await member.changes()).removals);
    await expect(leaver.info()).rejects.toMatchObject({ status: 401 });
    expect(await owner.webhooks()).toEqual([]);
  });

  test("only a position that the service never gave tells of a restore", async () => {
    const owner = await newOwner(service);
    const response = await owner.send("POST", "/v1/audits", bundle);
    const position = response.headers.get(POSITION_HEADER);
    await owner.deleteAudit((await response.json()).id);
    expect((await owner.changes(position, [position])).restored).toBeUndefined();
    expect((await owner.changes("17")).restored).toBe(true);
    expect((await owner.changes(position, ["17"])).restored).toBe(true);
  });
});
