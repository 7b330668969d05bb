import type { Agent, Missing, Progress, Report, Visit } from "../base/report/schema.ts";
import { CRAWLER_NAMES, type CrawlerName, isOneOfFour } from "../base/report/vocabulary.ts";
import { judgeAgent } from "../crawlers/agents.ts";
import type { Crawler } from "../crawlers/policy/crawler.ts";
import { rosterWith } from "../crawlers/roster.ts";
import type { Assignment } from "../crawlers/visit/trip.ts";
import { visitAs } from "../crawlers/visitors.ts";
import type { Answer } from "../evidence/answer.ts";
import { describeObstacle } from "../evidence/describe.ts";
import { createEvidence, type Evidence } from "../evidence/evidence.ts";
import { type Exchange, missingCause, NO_TIME, type Source } from "../evidence/exchange.ts";
import { obstacleIn } from "../evidence/obstacle.ts";
import { type OriginRobots, reportRobots, robotsUrlOf } from "../evidence/origin-robots.ts";
import { Recorder } from "../evidence/recorder.ts";
import type { Arrival } from "../evidence/redirects.ts";
import { findAll } from "./findings/index.ts";
import type { AuditInput } from "./input.ts";
import { ProgressFeed } from "./progress.ts";
import { reportRights, surveyRights } from "./rights/index.ts";
import { agentBlockIn, type Probe, pickedForProbes, probe } from "./survey/probes.ts";
import { reportSite } from "./survey/site.ts";
import { readTerms } from "./survey/terms.ts";
import { reportTerms, termsGaps } from "./survey/terms-report.ts";

export type AuditRun = { input: AuditInput; report: Report; exchanges: Exchange[] };

/** fetch → evidence → facts → visits → findings → report, in a fixed order, so the evidence alone decides the report. */
export async function runAudit(
  input: AuditInput,
  source: Source,
  onProgress?: (progress: Progress) => void,
): Promise<AuditRun> {
  const { url, robotsTxt, pageCap, termsUrls = [] } = input;
  const progress = new ProgressFeed(input, onProgress);
  const recorder = new Recorder(progress.watch(source), url, input);
  const evidence = createEvidence(recorder, robotsTxt === undefined ? null : { url, text: robotsTxt });
  const roster = rosterWith(input.policies);
  const assignment = { evidence, roster, url, pageCap };

  // What decides the most verdicts comes first, and what decides none comes after the visits.
  const robots = await evidence.robotsFor(url);
  await progress.preview(assignment);
  const homepage = await evidence.open(new URL("/", url).href);
  if (url !== homepage.hops[0]?.url) await progress.preview(assignment);
  const page = await evidence.open(url);
  await progress.preview(assignment);
  const survey = await readTerms(evidence, { homepage, page, named: termsUrls, crawlers: assignment.roster.names });
  await progress.preview(assignment);

  const crawlers = await visitAll(assignment, progress);
  const agents = await judgeAll(assignment);
  const pages = [...new Set([homepage, page].flatMap(({ answer, obstacle }) => (obstacle ? [] : answer)))];
  const said = await surveyRights(evidence, { url, roster, homepage, page, pages, terms: survey });
  const { answers } = recorder;
  // Probes come last: a firewall may answer one with a 429, after which the audit sends nothing more.
  const probes = await probeAll(assignment, pickedForProbes(input, roster), homepage, { crawlers, agents });

  const site = reportSite(url, homepage);
  const rights = reportRights(said);
  const terms = reportTerms(survey, crawlers, rights);
  const origins = await robotsMet(evidence, url, crawlers);
  const report: Report = {
    schemaVersion: 1,
    url,
    auditedAt: recorder.exchanges[0]?.startedAt ?? NO_TIME,
    site,
    robots: reportRobots(robots),
    terms,
    crawlers,
    agents,
    rights,
    findings: findAll({
      site,
      terms,
      crawlers,
      agents,
      rights,
      roster,
      robots: origins,
      input,
      homepage,
      page,
      pages,
      answers,
      termsGaps: termsGaps(survey),
      probes,
      survey: said,
    }),
    missing: [...recorder.missing.values()].flatMap(reportMissing),
  };
  return { input, report, exchanges: recorder.exchanges };
}

function reportMissing(answer: Answer): Missing[] {
  const [cause, obstacle] = [missingCause(answer.exchange), obstacleIn(answer)];
  return cause && obstacle ? [{ url: answer.url, cause, ...describeObstacle(answer, obstacle) }] : [];
}

async function visitAll(assignment: Assignment, progress: ProgressFeed): Promise<Report["crawlers"]> {
  const visits: [CrawlerName, Visit][] = [];
  for (const name of CRAWLER_NAMES) {
    const visit = await visitAs(name, assignment);
    visits.push([name, visit]);
    progress.settle(name, visit);
  }
  return Object.fromEntries(visits) as Report["crawlers"];
}

async function judgeAll(assignment: Assignment): Promise<Record<string, Agent>> {
  const agents: Record<string, Agent> = {};
  for (const crawler of assignment.roster.others) agents[crawler.name] = await judgeAgent(crawler, assignment);
  return agents;
}

/** Probes those of the crawlers that would get the homepage, and judges again the ones that the server refuses. */
async function probeAll(
  assignment: Assignment,
  picked: Crawler[],
  homepage: Arrival,
  { crawlers, agents }: Required<Pick<Report, "crawlers" | "agents">>,
): Promise<Probe[]> {
  const probes: Probe[] = [];
  for (const crawler of homepage.obstacle ? [] : picked) {
    const { name } = crawler;
    const { url } = homepage.answer;
    const { file } = await assignment.evidence.memory.robotsFor(url);
    const isKeptOut = crawler.policy.obedience.obeys === "yes" && !crawler.decide(file, url).allowed;
    const mayGetIt = isOneOfFour(name)
      ? crawlers[name].requests.some((request) => request.url === url && request.outcome === "read")
      : !isKeptOut && agents[name]?.verdict !== "blocked";
    if (!mayGetIt) continue;
    const result = await probe(assignment.evidence, crawler, url);
    probes.push(result);
    const agentBlock = agentBlockIn(result);
    if (!agentBlock) continue;
    if (isOneOfFour(name)) crawlers[name] = await visitAs(name, { ...assignment, agentBlock });
    else agents[name] = await judgeAgent(crawler, { ...assignment, agentBlock });
  }
  return probes;
}

function robotsMet({ memory }: Evidence, url: string, visits: Report["crawlers"]): Promise<OriginRobots[]> {
  const requested = Object.values(visits).flatMap(({ requests }) =>
    requests.filter(({ purpose }) => purpose !== "robots"),
  );
  const files = new Set([url, ...requested.map((request) => request.url)].map(robotsUrlOf));
  return Promise.all([...files].map((file) => memory.robotsFor(file)));
}
