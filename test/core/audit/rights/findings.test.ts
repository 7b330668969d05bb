import { describe, expect, it } from "vitest";
import { intentsOfFix } from "../../../../core/base/report/intent.ts";
import { checkLive } from "../../../../core/tools/fix/live.ts";
import { patchRobots } from "../../../../core/tools/fix/patch.ts";
import { planFix } from "../../../../core/tools/fix/plan.ts";
import { auditSite } from "../../../support/audits.ts";
import { ORIGIN } from "../../../support/fake-web.ts";
import { banOf, productSite, ROBOT_BAN, robots } from "../../../support/sites.ts";
import { forAll, group, home, MINING, meta, NO_TRAINING, tdmFile, terms } from "./sites.ts";

const ofRights = ({ findings }) => findings.filter(({ rule }) => rule.startsWith("rights/"));
const findingsOf = async (changes) => ofRights((await auditSite(productSite(changes))).report);
const invited = robots(...group("GPTBot", "Allow: /"));
const header = (name, value) => home({ headers: { [name]: value } });

it("quotes both sides of a conflict, and names the crawlers that read on", async () => {
  const [conflict] = await findingsOf({
    ...terms(NO_TRAINING),
    ...robots(...group("GPTBot", "Allow: /"), banOf("CCBot")),
  });
  expect(conflict).toMatchObject({
    id: "rights/conflict:ai-training",
    evidence: [{ quote: NO_TRAINING }, { text: "User-agent: GPTBot" }, { line: 2, text: "Allow: /" }],
    fix: { intents: [{ kind: "block", agent: "GPTBot" }], reserves: ["ai-training"] },
  });
  expect(conflict.agents).toEqual(expect.arrayContaining(["GPTBot", "ClaudeBot"]));
  expect(conflict.agents).not.toContain("CCBot");
});

it("quotes a refusal in prose beside what machines get", async () => {
  const [found] = await findingsOf(terms(MINING));
  expect(found).toMatchObject({
    rule: "rights/prose-only",
    evidence: [{ quote: MINING }, { text: "Allow: /" }, { url: `${ORIGIN}/.well-known/tdmrep.json`, status: 404 }],
    fix: { reserves: ["ai-training", "mining"] },
  });
  expect(found.fix.snippets.map(({ text }) => text.split("\n").at(-1))).toEqual([
    "Disallow: /",
    "Content-Signal: ai-train=no",
    '[{"location":"/","tdm-reservation":1}]',
  ]);
  expect(found.fix.intents).not.toContainEqual({ kind: "block", agent: "idealo-bot" });
});

it.each([
  ["a signal backs the words", { ...terms(MINING), ...tdmFile(["/", 1]) }],
  ["the named crawler is blocked", { ...terms("GPTBot may not crawl this site."), ...robots(banOf("GPTBot")) }],
  ["a signal may have gone unseen", { ...terms(MINING), "/.well-known/tdmrep.json": { status: 500 } }],
  ["only prices are refused", terms("You may not track our prices.")],
])("raises nothing where %s", async (_, changes) => {
  expect(await findingsOf(changes)).toEqual([]);
});

it("asks no more of machines than the words do", async () => {
  const [named] = await findingsOf(terms("GPTBot may not crawl this site."));
  expect([named.agents, intentsOfFix(named.fix)]).toEqual([["GPTBot"], [{ kind: "block", agent: "GPTBot" }]]);
  const [search] = await findingsOf({
    ...terms("Search engines may not index this site."),
    ...robots(...group("Bingbot", "Allow: /")),
  });
  expect([search.rule, intentsOfFix(search.fix)]).toEqual(["rights/conflict", []]);
});

it("does not advise blocking the training crawlers that are blocked", async () => {
  const adviceWith = async (...tokens) => {
    const site = productSite(robots("User-agent: *", "Content-Signal: ai-train=no", "Allow: /", ...tokens.map(banOf)));
    return (await auditSite(site)).report.findings.find(({ rule }) => rule === "signals/tdm-reserved").fix;
  };
  const all = (await adviceWith()).intents.map(({ agent }) => agent);
  expect(all).toContain("GPTBot");
  expect((await adviceWith(...all.slice(1))).intents).toEqual([{ kind: "block", agent: all[0] }]);
  expect(await adviceWith(...all)).toBeNull();
});

describe("the fix", () => {
  async function fixed(changes) {
    const { bundle, report } = await auditSite(productSite(changes));
    const intents = ofRights(report).flatMap(({ fix }) => intentsOfFix(fix));
    expect(intents.length).toBeGreaterThan(0);
    return planFix(bundle, intents);
  }
  const reserved = ({ outcomes }) => outcomes.filter(({ intent }) => intent.kind === "reserve");

  it.each([
    ["a reservation in prose", terms(MINING)],
    ["no robots.txt", { ...terms(MINING), "/robots.txt": { status: 404 } }],
    [
      "an invitation",
      { ...terms(ROBOT_BAN), ...robots(...group("GPTBot", "Allow: /"), ...group("PerplexityBot", "Allow: /")) },
    ],
    [
      "a signal's yes",
      { ...terms(MINING), ...forAll("Content-Signal: search=yes, ai-train=yes", "Content-Usage: /a/ train-ai=y") },
    ],
    ["a header's yes", { ...terms(NO_TRAINING), ...header("Content-Usage", "search=y, train-ai=y") }],
    ["TDMRep's 0 in a header", { ...terms(MINING), ...header("tdm-reservation", "0") }],
    ["TDMRep's 0 in the file", { ...terms(MINING), ...tdmFile(["/", 0]) }],
  ])("for %s leaves no such finding in the replay, and search as it was", async (_, changes) => {
    const plan = await fixed(changes);
    expect(reserved(plan).map(({ met }) => met)).not.toContain(false);
    expect(ofRights(plan.report)).toEqual([]);
    expect(plan.report.agents.Googlebot.verdict).toBe("reads");
    expect(plan.report.rights.search.stance).toMatch(/silent|allowed/);
  });

  it("is not met while a tag that it cannot change says yes", async () => {
    const plan = await fixed({ ...terms(MINING), ...home({ head: meta("tdm-reservation", "0") }) });
    const [unmet] = reserved(plan).filter(({ met }) => !met);
    expect(unmet.reason.message).toContain('<meta name="tdm-reservation" content="0">');
  });

  it("is not met where robots.txt hides the file from machines", async () => {
    const { bundle } = await auditSite(productSite(forAll("Disallow: /.well-known/")));
    const [outcome] = (await planFix(bundle, [{ kind: "reserve", use: "mining" }])).outcomes;
    expect([outcome.met, outcome.reason.key]).toEqual([false, "rights_kept_out"]);
  });

  it("is not live while the served file lacks the signal", async () => {
    const plan = await fixed({ ...terms(NO_TRAINING), ...invited });
    const served = (text) => checkLive(plan, { url: plan.robotsUrl, state: "found", text }).live;
    expect([served(plan.draft), served(plan.draft.replace(/Content-Signal.*/, ""))]).toEqual([true, false]);
  });

  it.each([
    ["User-agent: *\nDisallow: /cart\n", "User-agent: *\nDisallow: /cart\nContent-Signal: ai-train=no\n"],
    [
      "User-agent: *\r\nContent-signal: search=yes # ours\r\nAllow: /\r\n",
      "User-agent: *\r\nContent-signal: search=yes, ai-train=no # ours\r\nAllow: /\r\n",
    ],
    [
      "User-agent: *\nContent-Signal: AI-Train=Yes\nAllow: /\n",
      "User-agent: *\nContent-Signal: AI-Train=no\nAllow: /\n",
    ],
    ["", "User-agent: *\nContent-Signal: ai-train=no\nDisallow:\n"],
  ])("adds the signal to %j, and only once", (before, after) => {
    const patch = (text) => patchRobots(text, [{ kind: "reserve", use: "ai-training" }]);
    expect([patch(before), patch(after)]).toEqual([after, after]);
  });
});
