import { expect, test } from "vitest";
import { onEachStore } from "../support/each-store.ts";
import { newMember, newOwner } from "../support/service.ts";
import { signIn, submit } from "../support/visitor.ts";

const FORM = 'name="token"';

onEachStore((service) => {
  test("the front page asks for a token, and gives a cookie that is no token", async () => {
    const front = await fetch(service.url);
    expect([front.status, await front.text()]).toEqual([200, expect.stringContaining(FORM)]);
    expect(front.headers.get("content-security-policy")).toMatch(/^default-src 'none'; style-src 'sha256-[^;]+'; /);

    const { token } = await newOwner(service);
    const answer = await submit(service.url, "/sign-in", { token: ` ${token}\r\n` });
    expect([answer.status, answer.headers.get("location")]).toEqual([303, "./"]);
    const [cookie, ...attributes] = answer.headers.get("set-cookie").split("; ");
    expect(attributes.sort()).toEqual(["HttpOnly", "Max-Age=604800", "SameSite=Strict"]);
    const secret = cookie.split("=")[1];
    for (const headers of [{ cookie }, { authorization: `Bearer ${secret}` }]) {
      expect((await fetch(`${service.url}/v1/info`, { headers })).status).toBe(401);
    }
    const stored = await service.context.db.selectFrom("sessions").selectAll().execute();
    expect(JSON.stringify([stored, service.logged])).not.toMatch(new RegExp(`${secret}|${token}`));
  });

  test.each([{ token: "wrong" }, { token: "\0" }, {}])("%j signs nobody in", async (fields) => {
    const answer = await submit(service.url, "/sign-in", fields);
    expect([answer.status, answer.headers.get("set-cookie")]).toEqual([403, null]);
    expect(await answer.text()).toContain("wrong or revoked");
  });

  test("signing in leads on to an audit, and to no other address", async () => {
    const [{ token }, id] = [await newOwner(service), crypto.randomUUID()];
    expect(await (await fetch(`${service.url}/audits/${id}`)).text()).toContain(`name="audit" value="${id}"`);
    const leadsTo = async (audit) => (await submit(service.url, "/sign-in", { token, audit })).headers.get("location");
    expect([await leadsTo(id), await leadsTo("//other.example")]).toEqual([`audits/${id}`, "./"]);
  });

  test("a session ends with signing out, with its token and with time", async () => {
    const owner = await newOwner(service);
    const member = await newMember(service, owner, "Ola");
    const endings = [
      ({ cookie }) => submit(service.url, "/sign-out", {}, { cookie }),
      () =>
        service.context.db
          .updateTable("sessions")
          .set({ ends_at: new Date(0) })
          .execute(),
      async () => owner.revokeToken((await member.info()).token.id),
    ];
    for (const end of endings) {
      const visitor = await signIn(service.url, member.token);
      expect(await visitor.text("/")).toContain("Ola Sign out");
      await end(visitor);
      expect(await visitor.page("/")).toContain(FORM);
    }
  });

  test.each([
    { origin: "http://other.example" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ])("a form with %j signs nobody in or out", async (headers) => {
    const { token } = await newOwner(service);
    const { cookie, text } = await signIn(service.url, token);
    for (const path of ["/sign-in", "/sign-out"]) {
      const answer = await submit(service.url, path, { token }, { ...headers, cookie });
      expect([answer.status, answer.headers.get("set-cookie")]).toEqual([403, null]);
    }
    expect(await text("/")).toContain("Sign out");
  });

  test("a wrong address is a page for a browser, and a problem for a program", async () => {
    const asBrowser = { headers: { accept: "text/html,*/*;q=0.8" } };
    const page = await fetch(`${service.url}/no/such/page`, asBrowser);
    expect([page.status, page.headers.get("content-type")]).toEqual([404, expect.stringContaining("text/html")]);
    expect(await page.text()).toContain('href="../../"');
    for (const answer of [await fetch(`${service.url}/nothing`), await fetch(`${service.url}/v1/info`, asBrowser)]) {
      expect(answer.headers.get("content-type")).toBe("application/problem+json");
    }
  });

  test("the API's page has every route of the OpenAPI document, with its fields", async () => {
    const { paths } = await (await fetch(`${service.url}/openapi.json`)).json();
    const page = await (await fetch(`${service.url}/docs/`)).text();
    const routes = Object.entries(paths).flatMap(([path, item]) =>
      Object.keys(item).map((method) => `<h2>${method.toUpperCase()} ${path}</h2>`),
    );
    expect(routes).toContain("<h2>GET /shared/{secret}</h2>");
    expect(routes.filter((route) => !page.includes(route))).toEqual([]);
    expect(page).toMatch(/<code>limit<\/code>[^\n]*?query, integer, optional, at least 1, at most 500, default 100/);
    expect(page).toContain("<code>creatorRevoked</code>");
  });
});
