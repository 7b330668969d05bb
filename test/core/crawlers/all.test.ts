import { describe, expect, it } from "vitest";
import { auditSite, decision, plan, visitOf } from "../../support/audits.ts";
import type { Site } from "../../support/fake-web.ts";
import {
  banOf,
  challengePage,
  loginPage,
  movedTo,
  redirect,
  robots,
  store,
  storeHomepage,
} from "../../support/sites.ts";

async function decisions(site: Site) {
  return Object.values((await auditSite(site)).report.crawlers).map(decision);
}
async function verdicts(site: Site) {
  return Object.values((await auditSite(site)).report.crawlers).map(({ verdict }) => verdict);
}
const forAll = (value: string) => [value, value, value, value];

/** `from` reaches `answer` after this many redirects. */
function chain(from: string, redirects: number, answer: Site[string]): Site {
  const paths = [from, ...Array.from({ length: redirects }, (_, hop) => `/hop-${hop}.txt`)];
  return Object.fromEntries(paths.map((path, index) => [path, paths[index + 1] ? redirect(paths[index + 1]) : answer]));
}

describe("robots/disallowed", () => {
  it("blocks every crawler under a ban for all, and cites the line", async () => {
    const { report } = await auditSite(store(robots("# closed", banOf("*"))));
    expect(Object.values(report.crawlers).map(decision)).toEqual(forAll("blocked robots/disallowed standard"));
    const line = { kind: "robots-line", url: "https://store.example/robots.txt", line: 3, text: "Disallow: /" };
    expect(report.crawlers.Applebot.reasons[0].evidence).toEqual([line]);
    expect(report.crawlers.Applebot.page).toEqual({ allowed: false, read: false, unknown: [], refusedBy: line });
  });

  it("blocks nobody for another bot's ban", async () => {
    expect(await verdicts(store(robots(banOf("AppWatch"), banOf("Applebot-Extended"))))).toEqual(forAll("reads"));
  });

  it("reads each origin's own file before following a redirect there", async () => {
    const www = movedTo("https://www.store.example", store(robots(banOf("AppWatchBot"))));
    const visit = await visitOf("AppWatchBot", { ...robots(""), "/": redirect("https://www.store.example/"), ...www });
    expect(plan(visit.requests).slice(0, 4)).toEqual([
      "read robots /robots.txt",
      "read homepage /",
      "read robots https://www.store.example/robots.txt",
      "skipped homepage https://www.store.example/",
    ]);
  });

  it("checks every hop of a redirect", async () => {
    const site = store({
      ...robots("User-agent: *", "Disallow: /via"),
      "/": redirect("/via"),
      "/via": redirect("/en"),
      "/en": storeHomepage(),
    });
    expect(await verdicts(site)).toEqual(forAll("blocked"));
  });
});

describe("robots/missing and robots/unreachable", () => {
  it.each([401, 403, 404, 410])("sets no rules where robots.txt answers %i", async (status) => {
    const visit = await visitOf("Applebot", store({ "/robots.txt": { status, body: banOf("*") } }));
    expect(visit.verdict).toBe("reads");
    expect(visit.reasons.map(({ rule }) => rule)).toContain("robots/missing");
  });

  it("follows five redirects to the file, and not six", async () => {
    expect(await verdicts(store(chain("/robots.txt", 5, banOf("*"))))).toEqual(forAll("blocked"));
    expect(await verdicts(store(chain("/robots.txt", 6, banOf("*"))))).toEqual(forAll("reads"));
  });

  it.each([{ status: 500 }, { status: 501 }, { status: 521 }, "no answer" as const])("defers on %j", async (answer) => {
    expect(await decisions(store({ "/robots.txt": answer }))).toEqual(forAll("deferred robots/unreachable standard"));
  });

  it("defers on 429, which only PurrScoutBot's policy states", async () => {
    const bases = (await decisions(store({ "/robots.txt": { status: 429 } }))).map((text) =>
      text.replace("deferred robots/unreachable ", ""),
    );
    expect(bases).toEqual(["assumed", "stated", "assumed", "assumed"]);
  });
});

describe("access", () => {
  it.each(["/", "/robots.txt"])("never passes a challenge on %s, and cannot tell for Applebot", async (path) => {
    expect(await decisions(store({ [path]: challengePage }))).toEqual([
      "blocked access/challenge assumed",
      "blocked access/challenge stated",
      "blocked access/challenge stated",
      "unknown access/challenge assumed",
    ]);
  });

  it("does not say whether a page is allowed where robots.txt is challenged", async () => {
    const { page } = await visitOf("Applebot", store({ "/robots.txt": challengePage }));
    expect(page.unknown).toEqual(["allowed", "read"]);
  });

  it("stops at a login wall, and not at a login form in a corner", async () => {
    expect(await decisions(store({ "/": redirect("/login"), "/login": loginPage }))).toEqual([
      "blocked access/login assumed",
      "blocked access/login stated",
      "blocked access/login stated",
      "blocked access/login assumed",
    ]);
    expect(await verdicts(store({ "/": storeHomepage('<form><input type="password"></form>') }))).toEqual(
      forAll("reads"),
    );
  });

  it.each([401, 406, 430, 451])("is refused by %i", async (status) => {
    expect(await decisions(store({ "/": { status } }))).toEqual(forAll("blocked access/refused standard"));
  });

  it("cannot tell from a 403 for Applebot, which firewalls let in by its address", async () => {
    const refused = "blocked access/refused standard";
    expect(await decisions(store({ "/": { status: 403 } }))).toEqual([
      refused,
      refused,
      refused,
      "unknown access/refused assumed",
    ]);
  });

  it.each([400, 404, 410])("has nothing to read after %i", async (status) => {
    expect(await decisions(store({ "/": { status } }))).toEqual(forAll("nothing-to-read access/missing assumed"));
  });

  it.each([408, 500, 501, 502, 504, 522])("comes back later after %i", async (status) => {
    expect(await decisions(store({ "/": { status } }))).toEqual(forAll("deferred access/overloaded assumed"));
  });

  it("follows ten redirects to the homepage, and not eleven", async () => {
    const page = { headers: { "content-type": "text/html" }, body: storeHomepage() };
    expect(await verdicts(store(chain("/", 10, page)))).toEqual(forAll("reads"));
    expect(await verdicts(store(chain("/", 11, page)))).toEqual(forAll("nothing-to-read"));
  });

  it("cannot tell where the homepage is past our own limits", async () => {
    const { report } = await auditSite(store({ "/": "<div>".repeat(1001) }));
    expect(Object.values(report.crawlers).map(decision)).toEqual(forAll("unknown audit/no-evidence assumed"));
    expect(report.terms.verdict).toBe("unreadable");
  });
});

it("gives each crawler its conduct on every topic, with its policy's address", async () => {
  for (const { conduct } of Object.values((await auditSite(store())).report.crawlers)) {
    expect(new Set(conduct.map(({ topic }) => topic))).toEqual(
      new Set(["scope", "keeps", "returns", "takes-effect", "stop"]),
    );
    expect(conduct.filter(({ source, message }) => !source.startsWith("https://") || message.includes("{"))).toEqual(
      [],
    );
  }
});
