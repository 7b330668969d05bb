import { expect, it } from "vitest";
import { record } from "../../../core/audit/index.ts";
import { landingIn } from "../../../core/evidence/landing.ts";
import { fakeFetch, ORIGIN } from "../../support/fake-web.ts";
import { homepage, redirect } from "../../support/sites.ts";

it.each([
  ["a page", { "/": redirect("/a"), "/a": redirect("/b", 308), "/b": homepage() }, "/b", 200],
  ["a loop", { "/": redirect("/a"), "/a": redirect("/") }, "/", undefined],
  ["a status that nobody follows", { "/": redirect("/a", 300) }, "/", 300],
])("follows saved redirects to %s", async (_, site, path, status) => {
  const { har } = await record(ORIGIN, { fetch: fakeFetch(site).fetch, paceMs: 0 });
  const { url, answer } = landingIn(har, `${ORIGIN}/`);
  expect([url, answer?.status]).toEqual([ORIGIN + path, status]);
  expect(landingIn(har, `${ORIGIN}/unsaved`)).toEqual({ url: `${ORIGIN}/unsaved`, answer: null });
});
