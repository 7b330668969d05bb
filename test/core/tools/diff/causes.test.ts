import { describe, expect, test } from "vitest";
import { diffBundles } from "../../../../core/tools/diff/audits.ts";
import { auditSite } from "../../../support/audits.ts";
import { kettleBot } from "../../../support/policies.ts";
import { banOf, ROBOT_BAN, robots, store, termsPage } from "../../../support/sites.ts";

const audited = async (changes = {}) => (await auditSite(store(changes))).bundle;
const BAN = { "/terms": termsPage(ROBOT_BAN) };
const [open, banned] = [await audited(), await audited(BAN)];
/** An older version that saved the ban's page and the catalogue, and overlooked the ban. */
const overlooked = {
  ...open,
  engine: "0.0.1",
  har: { log: { ...open.har.log, entries: [...banned.har.log.entries, ...open.har.log.entries] } },
};

async function causes(before, after) {
  const { changes } = await diffBundles(before, after);
  return changes
    .filter(({ kind }) => kind !== "right")
    .map((change) => `${change.crawler ?? change.kind}: ${change.cause}`);
}

test("with one version, every change is the site's", async () => {
  expect(await causes(open, banned)).toEqual(["clause: site", "terms: site", "PurrScoutBot: site"]);
});

test("a new version with the same answers is no change", async () => {
  expect(await causes({ ...banned, engine: "0.0.1" }, banned)).toEqual([]);
});

test("a new clause is the site's, though the version changed too", async () => {
  expect(await causes({ ...open, engine: "0.0.1" }, banned)).toEqual([
    "clause: site",
    "terms: site",
    "PurrScoutBot: site",
  ]);
});

test("a clause that was there all along is the upgrade's, beside the site's own changes", async () => {
  const later = await audited({ ...BAN, ...robots("User-agent: *", "Allow: /", banOf("Applebot")) });
  expect(await causes(overlooked, later)).toEqual([
    "clause: upgrade",
    "terms: upgrade",
    "PurrScoutBot: upgrade",
    "Applebot: site",

    "Applebot-Extended: site",
    "robots-line: site",
    "robots-line: site",
  ]);
});

test("the removal of a clause that the older version overlooked is still shown", async () => {
  expect(await causes(overlooked, open)).toContain("clause: site");
});

test("where the older version did not save the page, neither is blamed", async () => {
  const entries = open.har.log.entries.filter(({ request }) => !request.url.endsWith("/terms"));
  const before = { ...open, engine: "0.0.1", har: { log: { ...open.har.log, entries } } };
  expect(await causes(before, banned)).toEqual([
    "clause: unclear",
    "terms: unclear",
    "PurrScoutBot: unclear",

    "document: unclear",
  ]);
});

describe("a change of policy", () => {
  const judgedBy = async (obeys, ...lines) =>
    (await auditSite(store(robots(...lines)), { policies: [kettleBot({ obedience: { obeys } })] })).bundle;

  test("is never the site's", async () => {
    const [before, after] = [await judgedBy("yes", banOf("KettleBot")), await judgedBy("no", banOf("KettleBot"))];
    expect(await causes(before, after)).toEqual(["KettleBot: policy"]);
  });

  test("does not hide what the site did meanwhile", async () => {
    const [before, after] = [
      await judgedBy("yes", "# none"),
      await judgedBy("may-ignore", "# none", banOf("KettleBot")),
    ];
    expect(await causes(before, after)).toEqual([
      "KettleBot: site",
      "robots-line: site",
      "robots-line: site",
      "KettleBot: policy",
    ]);
  });

  test("a crawler that is new, or gone, is no change", async () => {
    const withOwn = await judgedBy("yes", "User-agent: *", "Allow: /");
    const { agents: _, ...released } = open.report;
    expect([
      await causes(open, withOwn),
      await causes(withOwn, open),
      await causes({ ...open, report: released }, open),
    ]).toEqual([[], [], []]);
  });
});
