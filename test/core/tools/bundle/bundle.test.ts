import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { replay } from "../../../../core/audit/index.ts";
import { InputError } from "../../../../core/base/input-error.ts";
import { readBundle, readHar } from "../../../../core/tools/bundle/read.ts";
import { verifyBundle } from "../../../../core/tools/bundle/verify.ts";
import { auditSite } from "../../../support/audits.ts";
import { ORIGIN, type Site } from "../../../support/fake-web.ts";
import {
  anchor,
  banOf,
  challengePage,
  html,
  loginPage,
  ROBOT_BAN,
  redirect,
  robots,
  store,
  storeHomepage,
  termsPage,
} from "../../../support/sites.ts";

const banning = store({ "/terms": termsPage(ROBOT_BAN) });
const saved = async (site: Site, options = {}) => readBundle(JSON.stringify((await auditSite(site, options)).bundle));

describe("a replay", () => {
  const paths = ["/robots.txt", "/", "/terms", "/pricing", "/sitemap.xml", "/meta.json", "/products.json", "/page"];
  const answers = fc.oneof(
    fc.constantFrom<Site[string]>(
      "no answer",
      challengePage,
      loginPage,
      termsPage(ROBOT_BAN),
      banOf("*"),
      banOf("wouldread"),
    ),
    fc.constantFrom(204, 402, 403, 404, 429, 500, 503).map((status) => ({ status })),
    fc
      .constantFrom(...paths, "https://other.example/", "http://10.0.0.1/", "mailto:a@b.example")
      .map((to) => redirect(to)),
    fc.uint8Array().map((body) => ({ body })),
  );

  it("equals its audit, whatever the site answers", async () => {
    const audits = fc.record({
      changes: fc.dictionary(fc.constantFrom(...paths), answers),
      path: fc.constantFrom("/", "/page"),
      probeAgents: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(audits, async ({ changes, ...options }) => {
        const bundle = await saved(store(changes), options);
        expect(await replay(bundle.input, bundle.har)).toEqual(bundle);
      }),
      { seed: 9309, numRuns: 100 },
    );
  });

  it("judges a draft, and says unknown where the draft needs what was never fetched", async () => {
    const { input, har } = await saved(store(robots(banOf("PurrScoutBot"))));
    const { report } = await replay({ ...input, robotsTxt: banOf("Applebot") }, har);
    expect([report.crawlers.Applebot.verdict, report.crawlers.PurrScoutBot.verdict]).toEqual(["blocked", "unknown"]);
    expect(report.missing).toContainEqual(
      expect.objectContaining({ url: `${ORIGIN}/products.json`, cause: "not-saved" }),
    );
  });

  it("reads a browser's HAR: decoded text, other Accept headers, and entries with no answer", async () => {
    const entry = (path: string, status: number, type: string, text?: string) => ({
      startedDateTime: "2026-03-01T10:00:00.000+01:00",
      time: text === undefined ? null : 12,
      request: {
        method: "GET",
        url: ORIGIN + path,
        headers: [
          { name: "Accept", value: "*/*" },
          { name: "Cookie", value: "session=1" },
        ],
      },
      response: {
        status,
        headers: [
          { name: "Content-Type", value: type },
          { name: "Set-Cookie", value: "session=2" },
        ],
        content: { size: 9, text },
      },
    });
    const entries = [
      entry("/robots.txt", 200, "text/plain", banOf("AppWatchBot")),
      entry("/", 304, "text/html"),
      entry(
        "/",
        200,
        "text/html; charset=iso-8859-2",
        html(`<p>${"Sklep z herbatą. ".repeat(40)}</p>${anchor("/żółw", "Regulamin")}`),
      ),
      entry("/sitemap.xml", 200, "text/xml"),
    ];
    const har = readHar(
      JSON.stringify({ log: { version: "1.2", creator: { name: "WebInspector", version: "1" }, entries } }),
    );
    const bundle = await replay({ url: ORIGIN }, har);
    expect(bundle.report).toMatchObject({
      auditedAt: "2026-03-01T09:00:00.000Z",
      site: { termsLink: `${ORIGIN}/%C5%BC%C3%B3%C5%82w` },
    });
    expect(Object.values(bundle.report.crawlers).map(({ verdict }) => verdict)).toEqual([
      "blocked",
      "unknown",
      "unknown",
      "reads",
    ]);
    expect(JSON.stringify(bundle)).not.toContain("session=");
    expect((await verifyBundle(bundle)).verified).toBe(true);
  });
});

it("keeps cookies and credentials out of a bundle", async () => {
  const bundle = await saved(store({ "/": { headers: { "set-cookie": "id=secret" }, body: storeHomepage() } }));
  expect(JSON.stringify(bundle)).not.toContain("secret");
});

describe("verifying", () => {
  it("names the field that was changed", async () => {
    const bundle = await saved(banning);
    expect(await verifyBundle(bundle)).toMatchObject({ verified: true, sameEngine: true });
    bundle.report.crawlers.PurrScoutBot.verdict = "reads";
    const { verified, differences } = await verifyBundle(bundle);
    expect(verified).toBe(false);
    expect(differences.map(({ values }) => values)).toEqual([
      { path: "report.crawlers.PurrScoutBot.verdict", claimed: '"reads"', replayed: '"blocked"' },
    ]);
  });

  it("notices evidence that was taken out", async () => {
    const bundle = await saved(banning);
    bundle.har.log.entries = bundle.har.log.entries.filter(({ request }) => !request.url.endsWith("/terms"));
    expect((await verifyBundle(bundle)).verified).toBe(false);
  });

  it("checks only the quotes of another version's bundle, and gives our own analysis", async () => {
    const bundle = { ...(await saved(banning)), engine: "0.0.1" };
    bundle.report.crawlers.PurrScoutBot.verdict = "partial";
    expect(await verifyBundle(bundle)).toMatchObject({
      verified: true,
      sameEngine: false,
      report: { crawlers: { PurrScoutBot: { verdict: "blocked" } } },
    });
    bundle.report.terms.clauses[0].quote = "Crawlers are never welcome here.";
    expect((await verifyBundle(bundle)).differences).toMatchObject([{ key: "audit_unfoundedQuote" }]);
  });
});

describe("today's analysis of another version's bundle", () => {
  const older = async () => ({ ...(await saved(banning)), engine: "0.0.9" });
  const keys = (messages) => messages.map(({ key }) => key);
  const without = ({ har }, path) => {
    har.log.entries = har.log.entries.filter(({ request }) => !request.url.includes(path));
  };

  it("quotes a ban that the report leaves out", async () => {
    const bundle = await older();
    Object.assign(bundle.report.terms, { verdict: "none", clauses: [] });
    bundle.report.crawlers.PurrScoutBot.verdict = "reads";
    const { verified, disagreements, unchecked } = await verifyBundle(bundle);
    expect([verified, unchecked]).toEqual([true, []]);
    expect(keys(disagreements)).toEqual(["verify_terms", "verify_clause_added", "verify_verdict"]);
    expect(disagreements[1].message).toContain(ROBOT_BAN);
  });

  it("notices that the page with the ban was taken out too", async () => {
    const bundle = await older();
    Object.assign(bundle.report.terms, { verdict: "none", clauses: [] });
    without(bundle, "/terms");
    expect(keys((await verifyBundle(bundle)).disagreements)).toEqual(["verify_withheld"]);
  });

  it("names a stance that its evidence does not give", async () => {
    const bundle = await older();
    bundle.report.rights.mining.stance = "allowed";
    expect((await verifyBundle(bundle)).disagreements).toMatchObject([{ values: { use: "mining", today: "refused" } }]);
  });

  it("takes a quote that is cut differently for the same clause", async () => {
    const bundle = await older();
    bundle.report.terms.clauses[0].quote = ROBOT_BAN.slice(4, -1);
    expect((await verifyBundle(bundle)).disagreements).toEqual([]);
  });

  it("could not check what needs a page that the older version never fetched", async () => {
    const bundle = { ...(await saved(store())), engine: "0.0.9" };
    Object.assign(bundle.report.terms, { verdict: "not-found", documents: [] });
    without(bundle, "/terms");
    const { disagreements, unchecked } = await verifyBundle(bundle);
    expect(disagreements).toEqual([]);
    expect(keys(unchecked)).toEqual([
      "verify_unchecked_terms",
      "verify_unchecked_verdicts",
      "verify_unchecked_rights",
      "verify_lacks",
    ]);
  });
});

describe("reading a file", () => {
  it.each([
    ['{"bundleVersion": 1', /not JSON/],
    ['{"bundleVersion": 1}', /not a wouldread bundle.*engine/],
    ['{"bundleVersion": 2}', /version 2\. Update/],
  ])("says what is wrong with %s", (text, message) => {
    expect(() => readBundle(text)).toThrow(message);
  });

  it("refuses a body that is not base64", async () => {
    const bundle = await saved(banning);
    bundle.har.log.entries[0].response.content.text = "not base64!";
    expect(() => readBundle(JSON.stringify(bundle))).toThrow(/base64/);
  });

  it("gives a damaged bundle a clear error or a verdict, and never a crash", async () => {
    const text = JSON.stringify(await saved(banning));
    const strings = [...text.matchAll(/:("[^"\\]*"|\d+)/g)];
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...strings),
        fc.jsonValue({ maxDepth: 1 }),
        async ({ index, 0: field }, value) => {
          const damaged = `${text.slice(0, index)}:${JSON.stringify(value)}${text.slice(index + field.length)}`;
          const outcome = await (async () => verifyBundle(readBundle(damaged)))().catch((error) => error);
          expect(outcome instanceof InputError || typeof outcome.verified === "boolean").toBe(true);
        },
      ),
      { seed: 12, numRuns: 100 },
    );
  });
});
