import { sql } from "kysely";
import { expect, test } from "vitest";
import { served } from "../../cli/run.ts";
import { onEachStore } from "../support/each-store.ts";
import { checked, newMember, newOwner, until } from "../support/service.ts";
import { auditOf, reviewOf, shop } from "../support/shop.ts";
import { signIn, textOf } from "../support/visitor.ts";

const OUTDATED = "may be out of date";

const read = async (url) => textOf(await (await fetch(url)).text());

onEachStore((service) => {
  async function team(content = shop()) {
    const [owner, site] = [await newOwner(service), await served(content)];
    const bundle = await auditOf(site);
    const { id } = await checked(owner, (await owner.upload(bundle)).id);
    return { owner, site, bundle, id, visitor: await signIn(service.url, owner.token) };
  }

  const ranAfter = (owner, time) =>
    until(async () => (await owner.watches()).find(({ checkedAt }) => checkedAt > time));

  test("a site shows its status, verdicts, rights and links, and its report has names and notes", async () => {
    const { owner, bundle, id, visitor } = await team();
    const member = await newMember(service, owner, "<i>Ola</i>");
    await member.review(id, [reviewOf(bundle, { note: "<script>a remark" })]);
    const { createdAt, expiresAt } = await member.createLink(id, 7);
    await owner.revokeToken((await member.info()).token.id);

    const front = await visitor.text("/");
    expect(front).toMatch(/Verified\. .*PurrScoutBot ✕ Blocked.*Terms Ban on robots.*None on record.*Not watched/);
    expect(front).toContain(
      `Made by &lt;i&gt;Ola&lt;/i&gt; on ${createdAt.slice(0, 10)}. Expires on ${expiresAt.slice(0, 10)}`,
    );
    expect(front).toContain("token is revoked");
    expect(await visitor.text(`/audits/${id}`)).toMatch(/Confirmed \(&lt;i&gt;Ola.*&lt;script&gt;a remark/);

    const stranger = await signIn(service.url, (await newOwner(service)).token);
    expect(await stranger.text("/")).toContain("No sites here yet");
    for (const path of [`/audits/${id}`, "/audits/1", "/?after=%00"])
      expect((await stranger.get(path)).status).toBe(404);
  });

  test("an audit from before outlines shows the same, and one from before rights claims none", async () => {
    const { id, visitor, bundle } = await team(
      shop({ robots: "User-agent: *\nContent-Signal: ai-train=no\nAllow: /" }),
    );
    const { db } = service.context;
    const forget = () => db.updateTable("audits").set({ outline: null }).where("id", "=", id).execute();
    const front = await visitor.text("/");
    expect(front).toMatch(/training ✕ Refused/i);
    await forget();
    expect(await visitor.text("/")).toBe(front);

    const report = JSON.stringify({ ...bundle.report, rights: undefined });
    await db.updateTable("audit_contents").set({ report }).where("audit_id", "=", id).execute();
    expect(await visitor.text("/")).toBe(front);
    await forget();
    expect(await visitor.text("/")).not.toMatch(/Refused|Nothing found/);
  });

  test("the newest audit is the one made last, whatever it names as its version", async () => {
    const { owner, site, id, visitor } = await team();
    const [older, newer] = [await auditOf(site), await auditOf(site)];
    const newest = await owner.upload({ ...newer, engine: "0.0.1\0" });
    await owner.upload(older);
    await owner.createLink(id);
    const front = await visitor.page("/");
    expect([...front.matchAll(/<h2><a href="audits\/(.+?)"/g)].map(([, shown]) => shown)).toEqual([newest.id]);
    expect(front).toContain(`<a href="audits/${id}">Shows an older audit.`);
  });

  test("pages list each site once, also one with only a watch", async () => {
    const owner = await newOwner(service);
    await sql`insert into watches (workspace_id, url, site_id, every_hours, next_at)
      select ${(await owner.info()).workspace.id}, 'http://127.0.0.1:' || port || '/', '127.0.0.1:' || port, 24, 'tomorrow'::timestamptz + '1 day'
      from generate_series(101, 130) as port`.execute(service.context.db);
    const { page } = await signIn(service.url, owner.token);
    const first = await page("/");
    const second = await page(`/${/href="([^"]+)" rel="next"/.exec(first)[1]}`);
    const [some, rest] = [first, second].map((text) => text.match(/(?<=<h2>)[^<]+/g));
    expect([some.length, rest.length, new Set([...some, ...rest]).size]).toEqual([25, 5, 30]);
    expect(second).not.toContain('rel="next"');
  });

  test("a shared page takes a trailing slash, and names its expiry before and after", async () => {
    const { owner, id } = await team();
    const link = await owner.createLink(id, 2);
    expect(await read(`${link.url}/`)).toContain(`This link expires on ${link.expiresAt.slice(0, 10)}`);
    expect(await read(await owner.share(id))).toContain("until it is revoked");
    await service.context.db
      .updateTable("shares")
      .set({ expires_at: new Date(0) })
      .where("id", "=", link.id)
      .execute();
    expect((await fetch(`${link.url}/`)).status).toBe(404);
    expect(await read(link.url)).toContain("has expired");
  });

  test("a shared page warns of a later audit only where that disagrees, and has no raw values", async () => {
    const { owner, site, id } = await team();
    const { url } = await owner.createLink(id);
    await checked(owner, (await owner.upload(await auditOf(site))).id);
    expect(await read(url)).not.toContain(OUTDATED);
    site.site = shop({ clause: "" });
    await owner.upload(await auditOf(site));
    expect(await read(url)).toContain(`${OUTDATED}: a later audit`);

    await checked(owner, (await owner.recheck(id)).id);
    const page = await read(url);
    expect(page).toContain("from “Ban or reservation” to “No ban found”");
    expect(page).not.toMatch(/“(blocked|reads|nothing-to-read|ban|none)”/);
  });

  test("a broken wish shows on the front page with its reason", async () => {
    const { owner, site, visitor } = await team();
    await owner.watch(site.origin, 24, [{ crawlers: ["Bingbot"], delay: 10 }]);
    await ranAfter(owner, "");
    expect(await visitor.text("/")).toMatch(/is not met\. The gap between requests is \d+ s, not 10 s, for Bingbot/);
  });

  test("a change that the watch finds in the text alone shows on the front page and the shared one", async () => {
    const { owner, site, id, visitor } = await team(shop({ clause: "Returns are free for thirty days." }));
    const { url } = await owner.createLink(id);
    const watch = await owner.watch(site.origin);
    const { checkedAt } = await ranAfter(owner, "");
    expect(await read(url)).not.toContain(OUTDATED);
    site.site = shop({ clause: "Returns are free for seven days." });
    await service.context.db
      .updateTable("watches")
      .set({ next_at: new Date(0) })
      .where("id", "=", watch.id)
      .execute();
    await ranAfter(owner, checkedAt);
    expect(await visitor.text("/")).toMatch(/Last change [^A-Z]+UTC\. Text in \S+ was reworded.*Every 24 h\. Last run/);
    expect(await read(url)).toContain("found that the site had changed");
  });
});
