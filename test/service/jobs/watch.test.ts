import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { packAudit } from "../../../service/store/packed-audit.ts";
import { serveSite } from "../../support/fake-web.ts";
import { banOf, ROBOT_BAN } from "../../support/sites.ts";
import { onEachStore } from "../support/each-store.ts";
import { allChanges, newOwner, until } from "../support/service.ts";
import { reviewOf, shop } from "../support/shop.ts";

onEachStore((service) => {
  async function watching(pages) {
    const site = await serveSite(pages);
    onTestFinished(site.close);
    const owner = await newOwner(service);
    const { id } = await owner.watch(site.origin);
    const ranAfter = (last) => until(async () => (await owner.watches()).find(({ checkedAt }) => checkedAt !== last));
    let watch = await ranAfter(null);
    const first = watch;

    /** Brings the next audit forward, and gives all the changes of the site that the feed has by then. */
    async function nextDay(live) {
      site.site = live;
      await service.context.db.updateTable("watches").set({ next_at: sql`now()` }).where("id", "=", id).execute();
      watch = await ranAfter(watch.checkedAt);
      return { watch, changes: (await allChanges(owner)).changes.filter(({ kind }) => kind === "site-changed") };
    }
    return { site, owner, first, nextDay };
  }

  test("a watched site is audited at once and again a day later, and a change is reported once", async () => {
    const { owner, first, nextDay } = await watching(shop({ clause: "" }));
    expect(await owner.audit(first.auditId)).toMatchObject({ status: "verified", uploadedBy: null, terms: "none" });
    expect((Date.parse(first.nextAt) - Date.now()) / 3_600_000).toBeCloseTo(24, 1);
    expect((await nextDay(shop({ clause: "", robots: "# only a comment\n" }))).changes).toEqual([]);

    const { watch, changes } = await nextDay(shop());
    expect(changes).toMatchObject([{ watchId: first.id, auditId: watch.auditId, url: first.url }]);
    expect(changes[0].differences).toContainEqual(
      expect.objectContaining({ crawler: "PurrScoutBot", after: "blocked" }),
    );
    expect((await owner.bundle(watch.auditId)).report.terms.clauses).toMatchObject([{ quote: ROBOT_BAN }]);
    expect((await nextDay(shop())).changes).toEqual(changes);
    expect((await owner.get("/v1/audits")).audits).toHaveLength(2);
  });

  test("a change for another crawler alone is reported, apart from the kinds that released clients know", async () => {
    const { nextDay } = await watching(shop());
    const { changes } = await nextDay(shop({ robots: `User-agent: *\nAllow: /\n${banOf("GPTBot")}` }));
    expect(changes).toMatchObject([
      {
        differences: [{ kind: "robots-line" }, { kind: "robots-line" }],
        agentDifferences: [{ kind: "agent", crawler: "GPTBot", before: "reads", after: "blocked" }],
      },
    ]);
  });

  test("an edit of the text alone is reported once, in a field that released clients pass over", async () => {
    const refunds = (days, banner = "") => {
      const pages = shop({ clause: `Refunds take ${days} days.` });
      return { ...pages, "/terms": pages["/terms"].replace("<main>", `<div>${banner}</div><main>`) };
    };
    const { nextDay } = await watching(refunds(30));
    expect((await nextDay(refunds(30, "Spring sale"))).changes).toEqual([]);
    const { changes } = await nextDay(refunds(90));
    const words = expect.arrayContaining([{ text: "90", change: "added" }]);
    expect(changes).toMatchObject([{ differences: [], termsDifferences: [{ kind: "text", words }] }]);
    expect((await nextDay(refunds(90))).changes).toEqual(changes);
  });

  test("terms that were gone for a while lift no ban, and are then compared with their last copy", async () => {
    const { owner, first, nextDay } = await watching(shop({ clause: `${ROBOT_BAN} Refunds take 30 days.` }));
    const target = { kind: "missed-clause", url: first.url, quote: "Refunds take 30", kinds: ["robots"] };
    await owner.review(first.auditId, [reviewOf(await owner.bundle(first.auditId), { target })]);
    const [gone] = (await nextDay({ ...shop(), "/terms": { status: 404 } })).changes;
    expect(gone.differences.filter(({ kind }) => kind !== "verdict")).toMatchObject([
      { kind: "terms", after: "unreadable", message: expect.stringContaining("404") },
    ]);
    const [, back] = (await nextDay(shop({ clause: `${ROBOT_BAN} Refunds take 90 days.` }))).changes;
    expect(back.differences.filter(({ kind }) => kind === "clause")).toEqual([]);
    expect(back.termsDifferences.filter(({ kind }) => kind !== "right")).toMatchObject([
      { key: "diff_document_again" },
      { kind: "text", marked: ["robots"] },
    ]);
  });

  test("a site that is down has not changed, and one that now refuses has", async () => {
    const { first, nextDay } = await watching(shop());
    expect(await nextDay({ "/robots.txt": { status: 503 } })).toMatchObject({
      watch: { auditId: first.auditId, problem: { key: "recheck_overloaded" } },
      changes: [],
    });
    expect(await nextDay(shop())).toMatchObject({ watch: { problem: null }, changes: [] });
    expect((await nextDay({ ...shop(), "/": { status: 403 } })).changes).toHaveLength(1);
  });

  test("a site that is down at first gets its first audit when it is back", async () => {
    const { first, nextDay } = await watching({ "/robots.txt": { status: 503 } });
    expect(first).toMatchObject({ auditId: null, problem: { key: "recheck_overloaded" } });
    expect(await nextDay(shop())).toMatchObject({ watch: { auditId: expect.any(String) }, changes: [] });
  });

  test("what an earlier release judged differently is not reported as the site's change", async () => {
    const { owner, first, nextDay } = await watching(shop());
    const older = { ...(await owner.bundle(first.auditId)), engine: "0.0.1" };
    older.report.crawlers.PurrScoutBot.verdict = "reads";
    const { bundle } = await packAudit(older, older.report);
    await service.context.db
      .updateTable("audit_contents")
      .set({ bundle })
      .where("audit_id", "=", first.auditId)
      .execute();
    expect((await nextDay(shop())).changes).toEqual([]);
  });

  test("watching again only sets how often, and unwatching keeps the audits", async () => {
    const { site, owner, first } = await watching(shop());
    const again = await owner.watch(site.origin.replace("http://", ""), 2);
    expect(again).toMatchObject({ id: first.id, everyHours: 2, auditId: first.auditId });
    expect((Date.parse(again.nextAt) - Date.now()) / 3_600_000).toBeCloseTo(2, 1);
    await owner.unwatch(first.id);
    expect(await owner.watches()).toEqual([]);
    expect((await owner.audit(first.auditId)).id).toBe(first.auditId);
  });
});
