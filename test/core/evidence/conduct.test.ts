import { afterEach, describe, expect, it, vi } from "vitest";
import { audit } from "../../../core/audit/index.ts";
import { InputError } from "../../../core/base/input-error.ts";
import { download } from "../../../core/evidence/download.ts";
import { FetchDeclined } from "../../../core/evidence/failure.ts";
import { auditSite, decision } from "../../support/audits.ts";
import { fakeFetch, ORIGIN, type Site } from "../../support/fake-web.ts";
import {
  anchor,
  banOf,
  homepage,
  ROBOT_BAN,
  redirect,
  robots,
  store,
  storeHomepage,
  termsPage,
} from "../../support/sites.ts";

afterEach(() => vi.useRealTimers());

const wander: Site[string] = ({ url }) => redirect(`${url}${url.includes("?") ? "x" : "?"}`);

/** Runs an audit on a fake clock. */
async function timed(site: Site, options = {}) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  const audited = auditSite(site, { paceMs: undefined, ...options });
  let settled = false;
  void audited.finally(() => (settled = true));
  while (!settled) await vi.advanceTimersByTimeAsync(50);
  const { requests, report } = await audited;
  return { report, gaps: requests.slice(1).map(({ at }, index) => at - requests[index].at) };
}

describe("what the audit sends", () => {
  it("names itself, starts with robots.txt, and fetches each address once", async () => {
    const { sent, requests } = await auditSite(store());
    expect(sent).toEqual([
      "/robots.txt",
      "/",
      "/terms",
      "/pricing",
      "/plans",
      "/sitemap.xml",
      "/meta.json",
      "/products.json",
      "/.well-known/tdmrep.json",
    ]);
    expect(
      new Set(requests.map(({ method, headers }) => `${method} ${headers.get("user-agent")}`.replace(/[\d.]+$/, ""))),
    ).toEqual(new Set(["GET wouldread/"]));
  });

  it("reads only what a person would click under a ban for all", async () => {
    expect((await auditSite(store(robots(banOf("*"))), { path: "/about" })).sent).toEqual([
      "/robots.txt",
      "/",
      "/about",
      "/terms",
    ]);
  });

  it.each([undefined, "User-agent: *\nAllow: /"])("obeys a live group for wouldread (draft: %j)", async (robotsTxt) => {
    const { sent, report } = await auditSite(store(robots("User-agent: wouldread", "Disallow: /products")), {
      robotsTxt,
    });
    expect(sent).not.toContain("/products.json");
    expect(report.crawlers.PurrScoutBot.verdict).toBe("unknown");
    expect(report.missing).toMatchObject([{ url: `${ORIGIN}/products.json`, cause: "wouldread-disallowed" }]);
  });

  it("sends its first 15 requests at once, and the rest 250 ms apart", async () => {
    const { gaps } = await timed(store({ "/pricing": wander, "/plans": wander }));
    expect(gaps.slice(0, 14).filter((gap) => gap >= 250)).toEqual([]);
    expect(new Set(gaps.slice(14))).toEqual(new Set([250]));
  });

  it.each([
    ["a Crawl-delay for all", ["User-agent: *", "Crawl-delay: 9"], undefined, 250],
    ["a Request-rate for all", ["User-agent: *", "Request-rate: 1/9"], undefined, 250],
    [
      "a delay for all, beside a group for us",
      ["User-agent: *", "Crawl-delay: 9", "Allow: /", "User-agent: wouldread", "Allow: /"],
      undefined,
      250,
    ],
    ["a delay for us", ["User-agent: wouldread", "Crawl-delay: 2"], undefined, 2000],
    ["a short delay for us", ["User-agent: wouldread", "Crawl-delay: 0.1"], undefined, 250],
    ["the user's pace", [], 400, 400],
    ["the user's pace and a delay for all", ["User-agent: *", "Crawl-delay: 9"], 100, 100],
    ["the user's pace and a delay for us", ["User-agent: wouldread", "Crawl-delay: 2"], 100, 2000],
  ])("waits from the first request under %s", async (_, lines, paceMs, gap) => {
    expect(new Set((await timed(store(robots(...lines)), { paceMs })).gaps)).toEqual(new Set([gap]));
  });

  it("keeps a site's delay on its other hosts", async () => {
    const site = store({
      ...robots("User-agent: *", "Crawl-delay: 1"),
      "/terms": redirect("https://legal.store.example/terms"),
      "https://legal.store.example/terms": termsPage(),
    });
    expect(new Set((await timed(site)).gaps)).toEqual(new Set([250]));
  });

  it("does not wait for a delay that is asked of another crawler", async () => {
    expect(Math.max(...(await timed(store(robots("User-agent: Bingbot", "Crawl-delay: 9")))).gaps)).toBeLessThan(250);
  });

  it("stays away rather than wait out a very long delay", async () => {
    expect((await auditSite(store(robots("User-agent: wouldread", "Crawl-delay: 31")))).sent).toEqual(["/robots.txt"]);
  });

  it.each([429, 503])("sends nothing more after a %i, and defers those that still needed a page", async (status) => {
    const { sent, report } = await auditSite(store({ "/terms": { status } }));
    expect(sent.at(-1)).toBe("/terms");
    expect(Object.values(report.crawlers).map(({ verdict }) => verdict)).toEqual([
      "deferred",
      "deferred",
      "deferred",
      "reads",
    ]);
  });

  it("goes on after a 500", async () => {
    expect((await auditSite(store({ "/pricing": { status: 500 } }))).sent).toContain("/products.json");
  });

  it("stops at 40 requests, and does not blame the site", async () => {
    const { sent, report } = await auditSite(
      store({ "/about": wander, "/pricing": wander, "/plans": wander, "/sitemap.xml": wander }),
      { path: "/about" },
    );
    expect(sent).toHaveLength(40);
    expect(decision(report.crawlers.PurrScoutBot)).toBe("unknown audit/no-evidence assumed");
    expect(report.missing.map(({ cause }) => cause)).toContain("budget");
  });

  it.each([
    "http://10.0.0.5/t",
    "http://[::ffff:127.0.0.1]/t",
    "http://0x7f.1/t",
    "http://router/t",
    "http://nas.local/t",
  ])("leaves %s alone", async (url) => {
    const { sent, report } = await auditSite(store({ "/terms": redirect(url) }));
    expect(sent.filter((address) => !address.startsWith("/"))).toEqual([]);
    expect(report.terms.verdict).toBe("unreadable");
    expect(report.missing.map(({ cause }) => cause)).toContain("private-address");
  });

  it("audits localhost on purpose", async () => {
    const { fetch } = fakeFetch(store(), "http://localhost:3000");
    expect((await audit("localhost:3000", { fetch, paceMs: 0 })).crawlers.PurrScoutBot.verdict).toBe("reads");
  });

  it("reports a host that it may not fetch as missing, and no ban as unknown", async () => {
    const declined = () => {
      throw new FetchDeclined("no-permission");
    };
    const elsewhere = { "https://legal.example/robots.txt": declined, "https://legal.example/terms": declined };
    const { report } = await auditSite(
      store({ "/": storeHomepage(anchor("https://legal.example/terms", "Terms of use")), ...elsewhere }),
    );
    expect([report.terms.verdict, report.crawlers.PurrScoutBot.verdict]).toEqual(["unreadable", "reads"]);
    expect(report.missing.map(({ cause }) => cause)).toEqual(["no-permission", "no-permission"]);
  });
});

describe("limits", () => {
  it("gives up on a body that never ends, even where fetch ignores the signal", async () => {
    const { report } = await timed(store({ "/terms": () => ({ body: new ReadableStream() }) }));
    expect(report.terms).toMatchObject({ verdict: "unreadable", summary: { values: { reasonKey: "audit_timeout" } } });
  });

  it("gives up on a fetch that never answers", async () => {
    const { report } = await timed(store({ "/robots.txt": () => new Promise(() => {}) }));
    expect(report.robots.state).toBe("unreachable");
  });

  it.each([
    [7_900_000, "ban"],
    [8_000_000, "unreadable"],
  ])("with %i bytes of padding the terms are %s", async (padding, verdict) => {
    const { report } = await auditSite(store({ "/terms": `<!--${" ".repeat(padding)}-->${termsPage(ROBOT_BAN)}` }));
    expect(report.terms.verdict).toBe(verdict);
  });

  it("still obeys the start of an endless robots.txt", async () => {
    const chunk = new TextEncoder().encode(`${banOf("*")}\n${"#".repeat(100_000)}\n`);
    const { report } = await auditSite(
      store({ "/robots.txt": () => ({ body: new ReadableStream({ pull: (stream) => stream.enqueue(chunk) }) }) }),
    );
    expect(report.crawlers.Applebot.verdict).toBe("blocked");
  });
});

it.each([
  ["iso-8859-2", "Regulamin u\xbfytkowania", "/pl/\xb6", "/pl/%C5%9B"],
  ["windows-1250", "Regulamin u\xbfytkowania", "/pl/\x9c", "/pl/%C5%9B"],
  ["windows-1251", "\xd3\xec\xee\xe2\xe8 \xe2\xe8\xea\xee\xf0\xe8\xf1\xf2\xe0\xed\xed\xff", "/uk/\xbf", "/uk/%D1%97"],
])("reads a page in %s, named in a header or in a meta tag", async (charset, text, href, path) => {
  const bytes = (head: string) => Buffer.from(homepage(anchor(href, text), { head }), "latin1");
  const inHeader = { headers: { "content-type": `text/html; charset=${charset}` }, body: bytes("") };
  const inMeta = { headers: { "content-type": "text/html" }, body: bytes(`<meta charset="${charset}">`) };
  for (const page of [inHeader, inMeta])
    expect((await auditSite({ "/": page })).report.site.termsLink).toBe(ORIGIN + path);
});

it("downloads one file through redirects, and names what went wrong", async () => {
  const { fetch } = fakeFetch({ "/a.txt": redirect("/b.txt"), "/b.txt": "list" });
  expect(await download("store.example/a.txt", { fetch, paceMs: 0 })).toMatchObject({
    url: `${ORIGIN}/b.txt`,
    status: 200,
  });
  await expect(download("store.example/c.txt", { fetch })).rejects.toSatisfy(
    (error) => error instanceof InputError && /error 404/.test(error.message),
  );
});
