import { expect, onTestFinished, test } from "vitest";
import { openFetch } from "../../../service/fetch/guarded-fetch.ts";
import { packAudit } from "../../../service/store/packed-audit.ts";
import { queueDueWatches } from "../../../service/store/watches.ts";
import { banOf, ROBOT_BAN, termsPage } from "../../support/sites.ts";
import { onEachStore } from "../support/each-store.ts";
import { checked, newOwner, until } from "../support/service.ts";
import { auditOf, reviewOf, shop } from "../support/shop.ts";
import { watching } from "../support/watching.ts";

onEachStore((service) => {
  test("a watched site is audited at once and again a day later, and a change is reported once", async () => {
    const { owner, first, nextDay } = await watching(service, shop({ clause: "" }));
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
    const { nextDay } = await watching(service, shop());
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
    const { nextDay } = await watching(service, refunds(30));
    expect((await nextDay(refunds(30, "Spring sale"))).changes).toEqual([]);
    const { changes } = await nextDay(refunds(90));
    const words = expect.arrayContaining([{ text: "90", change: "added" }]);
    expect(changes).toMatchObject([{ differences: [], termsDifferences: [{ kind: "text", words }] }]);
    expect((await nextDay(refunds(90))).changes).toEqual(changes);
  });

  test("terms that were gone for a while lift no ban, and are then compared with their last copy", async () => {
    const { owner, first, nextDay } = await watching(service, shop({ clause: `${ROBOT_BAN} Refunds take 30 days.` }));
    const target = { kind: "missed-clause", url: first.url, quote: "Refunds take 30", kinds: ["robots"] };
    await owner.review(first.auditId, [reviewOf(await owner.bundle(first.auditId), { target })]);
    expect((await nextDay({ ...shop(), "/terms": { status: 404 } })).changes).toEqual([]);
    const { watch, changes } = await nextDay(shop({ clause: `${ROBOT_BAN} Refunds take 90 days.` }));
    expect(watch.problem).toBeNull();
    expect(changes).toMatchObject([{ differences: [], termsDifferences: [{ kind: "text", marked: ["robots"] }] }]);
  });

  test("terms that cannot be read are a problem, and no change of any kind", async () => {
    const wishes = [{ terms: "ban" }, { use: "prices", allowed: false }];
    const { owner, first, nextDay } = await watching(service, shop(), { wishes });
    const home = shop()["/"];
    for (const unread of [
      { "/terms": { status: 403 } },
      { "/terms": { status: 403, headers: { "cf-mitigated": "challenge" }, body: "<title>Just a moment...</title>" } },
      { "/terms": { status: 503 } },
      { "/terms": { status: 410 } },
      { "/terms": { status: 302, headers: { location: "/" } } },
      { "/terms": "<html><body><div id=app></div><script src=/app.js></script></body></html>" },
      { "/": home.replace("/terms", "/legal/terms"), "/legal/terms": { status: 403 } },
      { "/": "<html><body><div id=app></div><script src=/app.js></script></body></html>" },
    ]) {
      const watch = { auditId: first.auditId, problem: { key: "watch_terms_kept" } };
      expect(await nextDay({ ...shop(), ...unread }), JSON.stringify(unread)).toMatchObject({ watch, changes: [] });
    }
    expect(await nextDay(shop())).toMatchObject({ watch: { problem: null }, changes: [] });
    expect((await owner.get("/v1/audits")).audits).toHaveLength(1);
  });

  test.each([403, 404, 503])(
    "behind terms that answer %i, robots.txt and then a lifted ban are each reported once",
    async (status) => {
      const { owner, nextDay } = await watching(service, shop());
      const robots = `User-agent: *\nAllow: /\n${banOf("GPTBot")}`;
      const hidden = { ...shop({ robots }), "/terms": { status } };
      const { watch, changes } = await nextDay(hidden);
      expect(changes).toMatchObject([
        { differences: [{ kind: "robots-line" }, { kind: "robots-line" }], agentDifferences: [{ crawler: "GPTBot" }] },
      ]);
      expect(await owner.audit(changes[0].auditId)).toMatchObject({ status: "unreachable", problem: watch.problem });
      expect((await nextDay(hidden)).changes).toEqual(changes);

      const [, lifted, ...others] = (await nextDay(shop({ robots, clause: "" }))).changes;
      expect(others).toEqual([]);
      expect(lifted.differences).toMatchObject([
        { kind: "clause", change: "removed", clause: { quote: ROBOT_BAN } },
        { kind: "terms", before: "ban", after: "none" },
        { crawler: "PurrScoutBot", after: "reads" },
      ]);
    },
  );

  test("terms that were never read are a problem too, and their ban is news when it shows", async () => {
    const { owner, first, nextDay } = await watching(
      service,
      { ...shop(), "/terms": { status: 404 } },
      { wishes: [{ terms: "ban" }] },
    );
    expect(first.problem).toMatchObject({ key: "watch_terms_unread", message: expect.stringContaining("404") });
    expect((await owner.audit(first.auditId)).status).toBe("unreachable");
    expect((await nextDay({ ...shop(), "/terms": { status: 403 } })).changes).toEqual([]);
    const { changes } = await nextDay(shop());
    expect(changes).toMatchObject([
      { differences: expect.arrayContaining([expect.objectContaining({ change: "added" })]) },
    ]);
  });

  test("a second document that cannot be read hides no new ban in the first", async () => {
    const { nextDay } = await watching(service, shop({ clause: "" }));
    const home = shop()["/"].replace("</footer>", '<a href="/terms-of-use">Terms of use</a></footer>');
    const second = { "/": home, "/terms-of-use": { status: 403 } };
    expect(await nextDay({ ...shop({ clause: "" }), ...second })).toMatchObject({
      watch: { problem: { message: expect.stringContaining("/terms-of-use") } },
      changes: [],
    });
    expect(JSON.stringify((await nextDay({ ...shop(), ...second })).changes)).toContain(ROBOT_BAN);
  });

  test("a wall on the homepage is reported when it comes and goes, and lifts no ban", async () => {
    const { nextDay } = await watching(service, shop());
    const walled = { ...shop(), "/": { status: 403 } };
    const { watch, changes } = await nextDay(walled);
    expect(watch.problem.key).toBe("watch_terms_kept");
    expect((await nextDay(walled)).changes).toEqual(changes);
    const both = (await nextDay(shop())).changes;
    expect(both).toHaveLength(2);
    for (const { differences, termsDifferences } of both) {
      expect(differences.filter(({ kind, crawler }) => kind !== "verdict" || crawler === "PurrScoutBot")).toEqual([]);
      expect(termsDifferences).toBeUndefined();
    }
  });

  test("deleting a watch's last audit hides no ban", async () => {
    const { owner, first, nextDay } = await watching(service, shop({ clause: "" }));
    await owner.deleteAudit(first.auditId);
    expect(await nextDay(shop({ clause: "" }))).toMatchObject({ watch: { auditId: null }, changes: [] });
    expect(JSON.stringify((await nextDay(shop())).changes)).toContain(ROBOT_BAN);
  });

  test.each([
    ["the homepage", "", {}],
    ["another page", "/products/pot", { probeAgents: true }],
    ["terms that the user named", "", { termsUrls: ["/rules"] }],
  ])("a new watch starts from a verified audit of %s", async (_, path, options) => {
    const pages = (clause) =>
      options.termsUrls ? { ...shop({ clause: "" }), "/rules": termsPage(clause) } : shop({ clause });
    const startedOn = (later) =>
      watching(service, pages(""), {
        async before(owner, site) {
          const { id } = await owner.upload(await auditOf({ origin: site.origin + path }, options));
          expect((await checked(owner, id)).status).toBe("verified");
          site.site = later;
        },
      });
    const same = await startedOn(pages(""));
    expect(await same.reported()).toEqual([]);
    expect(await same.owner.audit(same.first.auditId)).toMatchObject({ status: "verified", uploadedBy: null });

    const banned = await startedOn(pages(ROBOT_BAN));
    const { changes } = await banned.nextDay(pages(ROBOT_BAN));
    expect(changes).toMatchObject([{ auditId: banned.first.auditId }]);
    expect(changes[0].differences[0]).toMatchObject({ change: "added", clause: { quote: ROBOT_BAN } });
  });

  test("a new watch starts from an audit of the same site with “www.”", async () => {
    const { settings } = service.context;
    settings.resolve = async () => [{ address: "127.0.0.1", family: 4 }];
    onTestFinished(() => void delete settings.resolve);
    const { reported } = await watching(service, shop({ clause: "" }), {
      async before(owner, site) {
        const origin = site.origin.replace("127.0.0.1", "www.shop.test");
        await checked(
          owner,
          (await owner.upload(await auditOf({ origin }, { fetch: openFetch(settings.resolve) }))).id,
        );
        site.site = shop();
        return origin.replace("www.", "");
      },
    });
    expect(JSON.stringify(await reported())).toContain(ROBOT_BAN);
  });

  test("a link that has always been dead hides no change of the homepage", async () => {
    const pages = shop({ clause: "" });
    const home = pages["/"].replace("</footer>", '<a href="/terms-of-use">Terms of use</a></footer>');
    const { nextDay } = await watching(service, { ...pages, "/": home });
    const reserved = home.replace("<title>", '<meta name="tdm-reservation" content="1"><title>');
    const { changes } = await nextDay({ ...pages, "/": reserved });
    expect(changes[0].termsDifferences).toContainEqual(expect.objectContaining({ use: "mining", after: "refused" }));
  });

  test("terms that the site took down with their link are a change", async () => {
    const { nextDay } = await watching(service, shop());
    const home = shop()["/"].replace(/<a href="\/terms".*?<\/a>/, "");
    const { watch, changes } = await nextDay({ ...shop(), "/": home, "/terms": { status: 404 } });
    expect(watch.problem).toBeNull();
    expect(changes[0].differences).toContainEqual(expect.objectContaining({ kind: "terms", before: "ban" }));
  });

  test("a changed right alone is reported", async () => {
    const { nextDay } = await watching(service, shop({ clause: "" }));
    const { changes } = await nextDay(
      shop({ clause: "", robots: "User-agent: *\nContent-Signal: ai-train=no\nAllow: /\n" }),
    );
    expect(changes[0].termsDifferences).toContainEqual(
      expect.objectContaining({ use: "ai-training", after: "refused" }),
    );
  });

  test("a broken wish is reported once, through an outage, and again after it has held", async () => {
    const slow = shop({ robots: "User-agent: *\nAllow: /\n\nUser-agent: Bingbot\nCrawl-delay: 10\n" });
    const wishes = [
      { crawlers: ["Bingbot"], delay: 10 },
      { indexed: true, paths: ["/never-fetched"] },
    ];
    const { first, nextDay } = await watching(service, slow, { wishes });
    expect(first.wishes).toEqual(wishes);
    const { changes } = await nextDay(shop());
    const broken = { message: expect.stringContaining("Bingbot"), reason: { key: expect.stringMatching(/^wish_gap/) } };
    expect(changes).toMatchObject([{ brokenWishes: [broken] }]);
    for (const pages of [shop(), { ...shop(), "/robots.txt": { status: 403 } }, shop(), slow]) await nextDay(pages);
    const all = (await nextDay(shop())).changes;
    expect(all.flatMap(({ brokenWishes = [] }) => brokenWishes)).toMatchObject([broken, broken]);
  });

  test("new wishes are judged at once, stay unless given, and must not contradict each other", async () => {
    const { site, owner, reported } = await watching(service, shop());
    const wishes = [{ terms: "none" }];
    await owner.watch(site.origin, 24, wishes);
    expect(await until(async () => (await reported())[0])).toMatchObject({ differences: [], brokenWishes: [{}] });
    expect((await owner.watch(site.origin)).wishes).toEqual(wishes);
    await expect(owner.watch(site.origin, 24, [{ terms: "ban" }, ...wishes])).rejects.toMatchObject({ status: 400 });
    expect((await owner.watch(site.origin, 24, [])).wishes).toEqual([]);
  });

  test("many clicks on “check now” during a run add one run", async () => {
    const { site, owner, first } = await watching(service, shop());
    const { db } = service.context;
    const row = () => db.selectFrom("watches").selectAll().where("id", "=", first.id).executeTakeFirst();
    const runs = () => site.requests.filter(({ url }) => url.endsWith("/robots.txt")).length;
    const before = runs();
    const turn = { site: "127.0.0.1", free_at: new Date(Date.now() + 60_000) };
    await db
      .insertInto("site_turns")
      .values(turn)
      .onConflict((conflict) => conflict.column("site").doUpdateSet(turn))
      .execute();
    for (let click = 0; click < 5; click++) {
      expect((await owner.send("POST", `/v1/watches/${first.id}/run`)).status).toBe(202);
      await queueDueWatches(db, service.context.queue);
      await until(async () => (await row()).queued_at);
    }
    await db.deleteFrom("site_turns").execute();
    await until(async () => {
      const { queued_at, next_at } = await row();
      return !queued_at && next_at > new Date();
    });
    expect(runs() - before).toBe(2);
    await expect((await newOwner(service)).runWatch(first.id)).rejects.toMatchObject({ status: 404 });
  });

  test("a site that is down has not changed, and one that now refuses has", async () => {
    const { first, nextDay } = await watching(service, shop());
    expect(await nextDay({ "/robots.txt": { status: 503 } })).toMatchObject({
      watch: { auditId: first.auditId, problem: { key: "recheck_overloaded" } },
      changes: [],
    });
    expect(await nextDay(shop())).toMatchObject({ watch: { problem: null }, changes: [] });
    expect((await nextDay({ ...shop(), "/": { status: 403 } })).changes).toHaveLength(1);
  });

  test("a site that is down at first gets its first audit when it is back", async () => {
    const { first, nextDay } = await watching(service, { "/robots.txt": { status: 503 } });
    expect(first).toMatchObject({ auditId: null, problem: { key: "recheck_overloaded" } });
    expect(await nextDay(shop())).toMatchObject({ watch: { auditId: expect.any(String) }, changes: [] });
  });

  test("what an earlier release judged differently is not reported as the site's change", async () => {
    const { owner, first, nextDay } = await watching(service, shop());
    const older = { ...(await owner.bundle(first.auditId)), engine: "0.0.1" };
    older.report.crawlers.PurrScoutBot.verdict = "reads";
    const { bundle } = await packAudit(older, older.report);
    await service.context.db
      .updateTable("watch_baselines")
      .set({ known: bundle })
      .where("watch_id", "=", first.id)
      .execute();
    expect((await nextDay(shop())).changes).toEqual([]);
  });

  test("watching again only sets how often, and unwatching keeps the audits", async () => {
    const { site, owner, first } = await watching(service, shop());
    const again = await owner.watch(site.origin.replace("http://", ""), 2);
    expect(again).toMatchObject({ id: first.id, everyHours: 2, auditId: first.auditId });
    expect((Date.parse(again.nextAt) - Date.now()) / 3_600_000).toBeCloseTo(2, 1);
    await owner.unwatch(first.id);
    expect(await owner.watches()).toEqual([]);
    expect((await owner.audit(first.auditId)).id).toBe(first.auditId);
  });
});
