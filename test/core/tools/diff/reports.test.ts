import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { changesOutcome, diffReports } from "../../../../core/tools/diff/reports.ts";
import { differenceSchema } from "../../../../core/tools/diff/schema.ts";
import { auditSite } from "../../../support/audits.ts";
import { banOf, ROBOT_BAN, robots, store, termsPage } from "../../../support/sites.ts";

const reportOf = async (changes) => ({ ...(await auditSite(store(changes))).report, rights: undefined });
const open = await reportOf({});
const banned = await reportOf({ "/terms": termsPage(ROBOT_BAN) });
const withRobots = (text, state = "found") => ({ ...open, robots: { ...open.robots, text, state } });
const withClause = (changes) => ({
  ...banned,
  terms: { ...banned.terms, clauses: [{ ...banned.terms.clauses[0], ...changes }] },
});

test("two audits of an unchanged site do not differ", async () => {
  expect(diffReports(banned, await reportOf({ "/terms": termsPage(ROBOT_BAN) }))).toEqual([]);
});

test("a new ban gives the verdicts that it changes, with their reason, and the clause", () => {
  const differences = diffReports(open, banned);
  const { message } = banned.crawlers.PurrScoutBot.reasons[0];
  expect(differences).toMatchObject([
    { kind: "verdict", crawler: "PurrScoutBot", before: "reads", after: "blocked", reason: { message } },
    { kind: "terms", before: "none", after: "ban" },
    { kind: "clause", change: "added", clause: { quote: ROBOT_BAN }, message: expect.stringContaining(ROBOT_BAN) },
  ]);
  expect(differences.map((difference) => differenceSchema.parse(difference))).toEqual(differences);
  expect(diffReports(banned, open).at(-1)).toMatchObject({ change: "removed", clause: { quote: ROBOT_BAN } });
});

test.each([403, 522])("terms that answer %i have lost no clause", async (status) => {
  const differences = diffReports(banned, await reportOf({ "/terms": { status } }));
  expect(differences.filter(({ kind }) => kind !== "verdict")).toMatchObject([
    { kind: "terms", before: "ban", after: "unreadable", message: expect.stringContaining(String(status)) },
  ]);
});

test("a robots.txt edit changes the outcome only through a verdict", async () => {
  const differences = diffReports(open, await reportOf(robots("User-agent: *", "Allow: /", "", banOf("AppWatchBot"))));
  expect(differences.map((difference) => [difference.kind, changesOutcome(difference)])).toEqual([
    ["verdict", true],
    ["robots-line", false],
    ["robots-line", false],
  ]);
});

describe("a clause", () => {
  test.each([
    ["moved to another page", { url: "https://store.example/legal" }, []],
    ["wrapped differently", { quote: ROBOT_BAN.replace(" ", "\n  ") }, []],
    ["reworded", { quote: ROBOT_BAN.replace("must", "may") }, ["removed", "added"]],
    ["under another lead-in", { leadIn: "Unless we agree:" }, ["removed", "added"]],
    ["judged differently", { needsReview: true }, ["reclassified"]],
  ])("%s gives %j", (_what, changes, expected) => {
    expect(diffReports(banned, withClause(changes)).map(({ change }) => change)).toEqual(expected);
  });
});

describe("robots.txt", () => {
  const lines = (before, after) =>
    diffReports(withRobots(before), withRobots(after)).map(({ change, line, text }) => `${change} ${line} ${text}`);

  test.each([
    ["other line ends and blank lines", "a\nb\n", "a\r\n\r\n b\r\n", []],
    ["an inserted line", "a\nb", "a\n\nc\nb", ["added 3 c"]],
    ["a changed line", "\na\nb", "a\nc", ["removed 3 b", "added 2 c"]],
    ["a line that moved to another group", "a\nx\nb\nc", "a\nb\nc\nx", ["removed 2 x", "added 4 x"]],
  ])("with %s", (_what, before, after, expected) => {
    expect(lines(before, after)).toEqual(expected);
  });

  test.each([
    ["unreachable", ["robots-state"]],
    ["missing", ["robots-state", "robots-line"]],
  ])("that is now %s gives %j", (state, kinds) => {
    expect(diffReports(withRobots("a"), withRobots("", state)).map(({ kind }) => kind)).toEqual(kinds);
  });

  test("that is long is compared by line, unless it was rewritten", () => {
    const long = (name) => Array.from({ length: 20_000 }, (_, index) => `Disallow: /${name}${index}`).join("\n");
    expect(lines(long("a"), `${long("a")}\nAllow: /`)).toEqual(["added 20001 Allow: /"]);
    expect(diffReports(withRobots(long("a")), withRobots(long("b")))).toMatchObject([{ kind: "robots-rewritten" }]);
  });

  test("has the same lines before and after, once the listed ones are taken out", () => {
    const file = fc.array(fc.constantFrom("a", "b", "c", ""));
    const property = fc.property(file, file, (before, after) => {
      const differences = diffReports(withRobots(before.join("\n")), withRobots(after.join("\n")));
      const rest = (texts, side) =>
        texts.filter(
          (text, index) => text && !differences.some(({ change, line }) => change === side && line === index + 1),
        );
      expect(rest(before, "removed")).toEqual(rest(after, "added"));
    });
    fc.assert(property, { seed: 1 });
  });
});
