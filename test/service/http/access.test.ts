import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { serveSite } from "../../support/fake-web.ts";
import { onEachStore } from "../support/each-store.ts";
import { ADMIN_TOKEN, allChanges, caller, checked, newMember, newOwner } from "../support/service.ts";
import { auditOf, reviewOf, shop } from "../support/shop.ts";

const site = await serveSite(
  shop({ clause: 'You must not use robots or scrapers on this site &lt;script&gt;alert("x")&lt;/script&gt;.' }),
);
const bundle = await auditOf(site);
afterAll(() => site.close());

onEachStore((service) => {
  test("every /v1 route of the OpenAPI document refuses a missing or wrong token", async () => {
    const { paths } = await (await fetch(`${service.url}/openapi.json`)).json();
    const routes = Object.entries(paths).flatMap(([path, item]) =>
      Object.keys(item).map((method) => ({ method, path })),
    );
    expect(routes).toContainEqual({ method: "post", path: "/v1/audits" });
    for (const { method, path } of routes.filter(({ path }) => path.startsWith("/v1/"))) {
      for (const headers of [{}, { authorization: "Bearer wrong" }, { authorization: ADMIN_TOKEN }]) {
        const response = await fetch(service.url + path.replace("{id}", crypto.randomUUID()), { method, headers });
        expect([path, response.status, response.headers.get("www-authenticate")]).toEqual([path, 401, "Bearer"]);
      }
    }
  });

  test("an extension's origin may call, and may read a refusal", async () => {
    const headers = {
      origin: "chrome-extension://abc",
      "access-control-request-headers": "authorization,content-type",
    };
    const preflight = await fetch(`${service.url}/v1/audits`, { method: "OPTIONS", headers });
    expect(preflight.status).toBe(204);
    expect(preflight.headers.get("access-control-allow-headers")).toBe("authorization,content-type");
    expect(preflight.headers.get("access-control-allow-methods")).toContain("DELETE");
    const refusal = await fetch(`${service.url}/v1/info`, { headers });
    expect(refusal.headers.get("access-control-allow-origin")).toBe("*");
    expect(refusal.headers.get("access-control-expose-headers")).toBe("retry-after,wouldread-position");
  });

  test("one workspace can neither see nor change another's data, not even with an admin's token", async () => {
    const owner = await newOwner(service);
    const { id } = await owner.upload(bundle);
    const watch = await owner.watch(site.origin);
    const link = await owner.share(id);
    await checked(owner, id);

    for (const stranger of [await newOwner(service), service.admin]) {
      const calls = [
        () => stranger.audit(id),
        () => stranger.bundle(id),
        () => stranger.review(id, [reviewOf(bundle)]),
        () => stranger.recheck(id),
        () => stranger.share(id),
        () => stranger.unshare(id),
        async () => stranger.revokeToken((await owner.info()).token.id),
      ];
      for (const call of calls) await expect(call()).rejects.toMatchObject({ status: 404 });
      await stranger.deleteAudit(id);
      await stranger.unwatch(watch.id);
      expect((await stranger.get("/v1/audits")).audits).toEqual([]);
      expect((await stranger.get("/v1/findings")).findings).toEqual([]);
      expect((await allChanges(stranger)).changes).toEqual([]);
      expect(await stranger.watches()).toEqual([]);
      expect(await stranger.tokens()).toHaveLength(1);
    }
    expect(await owner.audit(id)).toMatchObject({ status: "verified", reviews: [], shared: true });
    expect(await owner.watches()).toHaveLength(1);
    expect((await fetch(link)).status).toBe(200);
    expect((await (await newOwner(service)).upload(bundle)).id).not.toBe(id);
  });

  test("a revoked token stops working at once", async () => {
    const owner = await newOwner(service);
    const member = await newMember(service, owner, "ci");
    await owner.revokeToken((await member.info()).token.id);
    await expect(member.info()).rejects.toMatchObject({ status: 401, passing: false });
    expect(await owner.tokens()).toMatchObject([{ name: "owner" }]);
  });

  test("no token rises above its role, and a workspace keeps one that can manage it", async () => {
    const owner = await newOwner(service);
    const member = await newMember(service, owner, "ci");
    const ownerId = (await owner.info()).token.id;
    const forbidden = [
      () => member.tokens(),
      () => member.createToken("more"),
      () => member.revokeToken(ownerId),
      () => owner.createToken("more", "admin"),
      () => owner.createWorkspace("more"),
      () => owner.workspaces(),
    ];
    for (const call of forbidden) await expect(call()).rejects.toMatchObject({ status: 403 });
    await expect(owner.revokeToken(ownerId)).rejects.toMatchObject({ status: 409 });
    const heir = caller(service.url, (await owner.createToken("heir", "owner")).secret);
    await heir.revokeToken(ownerId);
  });

  test("a shared page shows the audit as text, without reviewers' names or notes, until it is revoked", async () => {
    const owner = await newOwner(service);
    const { id } = await owner.upload({
      ...bundle,
      reviews: [reviewOf(bundle, { note: "a private remark", reviewer: "a reviewer of ours" })],
    });
    await checked(owner, id);
    const links = [await owner.share(id), await owner.share(id)];
    const response = await fetch(links[0]);
    const page = await response.text();

    expect(page).toContain("Verified on");
    expect(page).toContain("&lt;script&gt;");
    expect(page).not.toMatch(/<script|a private remark|a reviewer of ours/);
    const styleHash = await crypto.subtle.digest("SHA-256", Buffer.from(/<style>(.*)<\/style>/s.exec(page)[1]));
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "content-security-policy": expect.stringContaining(
        `default-src 'none'; style-src 'sha256-${Buffer.from(styleHash).toString("base64")}'`,
      ),
      "referrer-policy": "no-referrer",
      "x-robots-tag": "noindex, nofollow",
      "cache-control": "no-store",
    });
    expect((await fetch(`${service.url}/shared/${id}`)).status).toBe(404);

    await owner.unshare(id);
    for (const link of links) expect((await fetch(link)).status).toBe(404);
  });

  test("neither the database nor the log holds a token or a link's secret", async () => {
    const owner = await newOwner(service);
    const link = await owner.share((await owner.upload(bundle)).id);
    await fetch(link);
    await fetch(`${link}/mistyped?token=${owner.token}`);
    const { rows } = await sql`select t::text from tokens t union all select s::text from shares s`.execute(
      service.context.db,
    );
    const kept = JSON.stringify(rows) + service.logged.join("");
    for (const secret of [ADMIN_TOKEN, owner.token, link.split("/").at(-1)]) expect(kept).not.toContain(secret);
    expect(service.logged.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ method: "GET", route: "/shared/:secret", status: 200 }),
    );
  });

  test.each([
    ["GET", "/v1/audits/1", undefined, 404],
    ["GET", "/v1/nothing", undefined, 404],
    ["GET", "/v1/findings?site=%00", undefined, 400],
    ["GET", "/v1/findings?crawler=OtherBot", undefined, 400],
    ["GET", "/v1/findings?cursor=1", undefined, 400],
    ["GET", "/v1/changes?cursor=99999999999999999999", undefined, 400],
    ["GET", "/v1/audits?limit=0", undefined, 400],
    ["POST", "/v1/tokens", { name: "a\0b" }, 400],
    ["POST", "/v1/tokens", "{", 400],
    ["POST", "/v1/tokens", " ".repeat(100_001), 413],
    ["POST", "/v1/watches", { url: "file:///notes.txt" }, 400],
    ["POST", "/v1/watches", { url: "http://127.0.0.1/", everyHours: 0 }, 400],
  ])("bad request %# (%s %s) gets a problem", async (method, path, body, status) => {
    const response = await service.admin.send(method, path, body);
    expect([response.status, response.headers.get("content-type")]).toEqual([status, "application/problem+json"]);
  });
});
