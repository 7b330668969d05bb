import { afterAll, expect, test } from "vitest";
import { siteIdOf } from "../../../core/base/site-id.ts";
import { serveSite } from "../../support/fake-web.ts";
import { onEachStore } from "../support/each-store.ts";
import { allChanges, newMember, newOwner } from "../support/service.ts";
import { auditOf, reviewOf, shop } from "../support/shop.ts";

const [site, other] = [await serveSite(shop()), await serveSite(shop())];
const [bundle, again, elsewhere] = [await auditOf(site), await auditOf(site), await auditOf(other)];
const siteId = siteIdOf(site.origin);
afterAll(() => Promise.all([site.close(), other.close()]));

const LATER = "2031-01-01T00:00:00Z";
const LATEST = "2032-01-01T00:00:00Z";

onEachStore((service) => {
  test("a person's later decision replaces their earlier one, and never a colleague's", async () => {
    const owner = await newOwner(service);
    const colleague = await newMember(service, owner, "second");
    const { id } = await owner.upload(bundle);
    const first = reviewOf(bundle);
    const amended = { ...first, note: "amended", at: "2030-01-01T00:00:00.5Z" };
    await owner.review(id, [first]);
    await owner.review(id, [amended]);
    expect(await owner.review(id, [first])).toMatchObject([amended]);
    expect(await colleague.review(id, [first, amended])).toMatchObject([amended]);

    const contrary = { ...first, decision: "rejected", reviewer: "owner", at: LATER };
    await colleague.review(id, [contrary]);
    expect(await colleague.review(id, [contrary])).toMatchObject([
      { ...amended, reviewer: "owner" },
      { decision: "rejected", reviewer: "second" },
    ]);
  });

  test("reviews that arrive together are all kept, up to their limit", async () => {
    const owner = await newOwner(service);
    const { id } = await owner.upload(bundle);
    const long = () => [reviewOf(bundle, { note: "x".repeat(300_000), reviewer: crypto.randomUUID() })];
    await Promise.all(Array.from({ length: 6 }, () => owner.review(id, long())));
    await expect(owner.review(id, long())).rejects.toMatchObject({ status: 413 });
    expect((await owner.audit(id)).reviews).toHaveLength(6);
  });

  test("a person has one decision on a target, in each audit of the site and in no other site's", async () => {
    const owner = await newOwner(service);
    const ids = [];
    for (const sent of [bundle, again, elsewhere]) ids.push((await owner.upload(sent)).id);
    const link = await owner.share(ids[0]);
    await owner.review(ids[0], [reviewOf(bundle)]);
    expect(await (await fetch(link)).text()).toContain("Confirmed");

    await owner.review(ids[1], [reviewOf(bundle, { decision: "rejected", at: LATER })]);
    const decisions = async (id) => (await owner.audit(id)).reviews.map(({ decision }) => decision);
    expect(await Promise.all(ids.map(decisions))).toEqual([["rejected"], ["rejected"], []]);
    const page = await (await fetch(link)).text();
    expect([page.includes("Rejected"), page.includes("Confirmed")]).toEqual([true, false]);
  });

  test("a withdrawal ends only its sender's decision, and no late copy undoes it", async () => {
    const owner = await newOwner(service);
    const colleague = await newMember(service, owner, "second");
    const [mine, theirs] = [reviewOf(bundle), reviewOf(bundle)];
    const { id } = await owner.upload({ ...bundle, reviews: [mine] });
    await colleague.review(id, [theirs]);
    const saved = await colleague.bundle(id);

    const withdrawal = { target: mine.target, at: LATER };
    const left = { siteId, reviews: [theirs], withdrawn: [{ ...withdrawal, reviewer: "owner" }] };
    expect(await owner.decide(siteId, { withdrawn: [withdrawal] })).toMatchObject(left);
    await owner.review(id, [mine]);
    await colleague.upload(saved);
    await colleague.review(id, [reviewOf(bundle, { reviewer: "owner", at: LATEST })]);
    expect((await colleague.changes()).decisions).toMatchObject([left]);

    const anew = reviewOf(bundle, { at: LATEST });
    expect(await owner.decide(siteId, { reviews: [anew] })).toMatchObject({ reviews: [anew, theirs], withdrawn: [] });
  });

  test("decisions outlive the audit that brought them, and go with the site's last", async () => {
    const owner = await newOwner(service);
    const first = await owner.upload({ ...bundle, reviews: [reviewOf(bundle)] });
    const second = await owner.upload(again);
    await owner.deleteAudit(first.id);
    expect((await owner.changes()).decisions).toMatchObject([{ siteId, reviews: [{ decision: "confirmed" }] }]);

    await owner.deleteAudit(second.id);
    expect((await owner.changes()).decisions).toEqual([]);
    expect((await allChanges(owner)).changes.map(({ kind }) => kind)).toEqual(["audit-deleted", "audit-deleted"]);
    await expect(owner.decide(siteId, { reviews: [reviewOf(bundle)] })).rejects.toMatchObject({ status: 404 });
    expect((await owner.audit((await owner.upload(bundle)).id)).reviews).toEqual([]);
  });
});
