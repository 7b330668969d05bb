import { expect, it } from "vitest";
import { termsLabel } from "../../../../core/tools/export/labels.ts";
import { auditSite } from "../../../support/audits.ts";
import { store, termsPage } from "../../../support/sites.ts";

const auditTerms = (clause: string) => auditSite(store({ "/terms": termsPage(clause) })).then(({ report }) => report);
const termsFindings = ({ findings }: { findings: { rule: string; crawlers: string[] }[] }) =>
  findings.filter(({ rule }) => rule.startsWith("terms/")).map(({ rule, crawlers }) => `${rule} ${crawlers}`);

it("a ban on another crawler does not stop PurrScoutBot", async () => {
  const report = await auditTerms("GPTBot may not access this website.");
  expect(report.terms).toMatchObject({ verdict: "ban", clauses: [{ names: ["GPTBot"], stops: [] }] });
  expect(report.terms.summary.message).toContain("only to the crawlers that they name: GPTBot");
  expect(termsLabel(report.terms).message).toBe("Ban on named crawlers");
  expect(report.crawlers.PurrScoutBot.verdict).toBe("reads");
  expect(report.crawlers.PurrScoutBot.reasons.map(({ key }) => key)).toContain("visit_termsBanOthers");
  expect(termsFindings(report)).toEqual([]);
});

it("a ban on PurrScoutBot stops it, and is no finding against the rest", async () => {
  const report = await auditTerms("PurrScoutBot may not access this website.");
  expect(report.terms.clauses).toMatchObject([{ stops: ["PurrScoutBot"] }]);
  expect(report.crawlers.PurrScoutBot.verdict).toBe("blocked");
  expect(termsFindings(report)).toEqual(["terms/ban-first-visit-only PurrScoutBot"]);
});

it("a named crawler that reads on is the only one in the finding", async () => {
  expect(termsFindings(await auditTerms("AppWatchBot may not access this website."))).toEqual([
    "terms/ban-not-enforced AppWatchBot",
  ]);
});

it("a crawler that a ban excepts reads on", async () => {
  const report = await auditTerms("No crawler may access this website, except PurrScoutBot and Applebot.");
  expect(report.crawlers.PurrScoutBot.verdict).toBe("reads");
  expect(termsFindings(report)).toEqual(["terms/ban-not-enforced AppWatchBot,AgeTechPrismReader"]);
});

it("a restriction beside a ban on others still narrows PurrScoutBot", async () => {
  const report = await auditTerms("GPTBot may not access this website. You may not copy our content.");
  expect(report.crawlers.PurrScoutBot.verdict).toBe("partial");
  expect(report.terms.clauses.map(({ stops }) => stops)).toEqual([[], ["PurrScoutBot"]]);
});

it("a ban on others does not answer for the part that could not be read", async () => {
  const czech =
    "Je zakázáno používat jakékoli nástroje pro stahování obsahu těchto stránek bez našeho souhlasu. ".repeat(60);
  const report = await auditTerms(`GPTBot may not access this website.</p><p>${czech}`);
  expect(report.terms.documents).toMatchObject([{ verdict: "ban", problem: { key: "terms_unknown_language" } }]);
  expect(report.crawlers.PurrScoutBot.verdict).toBe("unknown");
});

it("a mining reservation is called that, and no ban on robots", async () => {
  const report = await auditTerms("Text and data mining is reserved.");
  const said = [
    termsLabel(report.terms),
    report.terms.summary,
    report.crawlers.PurrScoutBot.reasons[0],
    ...report.findings,
  ];
  expect(report.crawlers.PurrScoutBot.verdict).toBe("blocked");
  expect(said.slice(0, 3).map(({ message }) => /reserves? text and data mining/i.test(message))).toEqual([
    true,
    true,
    true,
  ]);
  expect(said.map(({ message }) => message).join()).not.toMatch(/ban on robots|forbid automated/i);
});
