import { createTwoFilesPatch } from "diff";
import { replay } from "../../audit/index.ts";
import { publicationsFor } from "../../audit/rights/refusal.ts";
import { groupBy } from "../../base/collections.ts";
import { say } from "../../base/messages/say.ts";
import type { Intent } from "../../base/report/intent.ts";
import type { Message, Report, Snippet } from "../../base/report/schema.ts";
import { isOneOfFour } from "../../base/report/vocabulary.ts";
import { shortList } from "../../base/shorten.ts";
import { type Roster, rosterWith } from "../../crawlers/roster.ts";
import type { Advice } from "../../crawlers/visitor.ts";
import { parseRobots } from "../../read/robots/parse.ts";
import { normalisePath } from "../../read/robots/pattern.ts";
import { lacksEvidence } from "../diff/causes.ts";
import { adviceOn, notesOnDraft } from "./advice.ts";
import { type Audited, baseText } from "./base.ts";
import {
  type Affected,
  affectedAgents,
  type Change,
  describeAffected,
  doubtsRaised,
  reportChanges,
} from "./changes.ts";
import { type Managed, managedIn, notesOnManaged } from "./cloudflare.ts";
import { intendedBy } from "./goals.ts";
import { type IntentResult, judge } from "./outcomes.ts";
import { patchRobots } from "./patch.ts";
import { platformOf } from "./publish/detect.ts";
import { type Publish, publishAs } from "./publish/index.ts";
import { reservedBy, withPublished } from "./reserve.ts";

export type { Advice, Change, IntentResult, Managed, Publish };

export type FixPlan = {
  robotsUrl: string;
  intents: Intent[];
  /** The whole file as it is served, today and as it should be. */
  before: string;
  draft: string;
  /** A unified diff. Empty where the file already does what is asked. */
  diff: string;
  /** The draft in the form of the platform that the site seems to run on. `publishAs` gives another's. */
  publish: Publish;
  /** Null where the whole file is the owner's. */
  managed: Managed | null;
  /** The files and headers that go with the draft. The outcomes count on them. */
  alsoPublish: Snippet[];
  /** One for each intent. */
  outcomes: IntentResult[];
  changes: Change[];
  takesEffect: Message[];
  advice: Advice[];
  /** The audit of the draft. */
  report: Report;
};

export type AuditDraft = (draft: string) => Promise<Report>;

/** A crawler that is let in can meet a further ban at each step: its homepage, a redirect, its catalogue. */
const MOST_OPENINGS = 4;

/**
 * Writes the patch and proves it by auditing the draft over the saved evidence. `auditLive` is called only where the
 * draft sends a crawler to a page that the evidence lacks. Without it, such an outcome is unknown.
 * With `isForAll`, the owner spoke of every crawler, so none is changed by accident.
 */
export async function planFix(
  audited: Audited,
  intents: Intent[],
  auditLive?: AuditDraft,
  isForAll: boolean = false,
): Promise<FixPlan> {
  const before = baseText(audited);
  const roster = rosterWith(audited.input.policies);
  const { rights, robots } = audited.report;
  const publications = rights ? publicationsFor(reservedBy(intents), rights, robots.url) : [];
  // The live site does not have them yet, so it cannot stand in for the evidence.
  const auditDraft = draftAuditor(
    { ...audited, har: withPublished(audited.har, publications) },
    publications.length > 0 ? undefined : auditLive,
  );
  const { draft, report } = await provenDraft(before, intents, roster, auditDraft);
  const [oldFile, newFile] = [parseRobots(before), parseRobots(draft)];
  const isIntended = isForAll ? (): boolean => true : intendedBy(intents, oldFile, roster);
  const others = roster.all.filter((crawler) => !isIntended(crawler));
  const affected = affectedAgents(oldFile, newFile, roster);
  const advice = [
    ...notesOnDraft(oldFile, newFile, report, others),
    ...notesOnManaged(robots.text, affected, newFile),
    ...intents.flatMap((intent) => adviceOn(intent, report, newFile, roster)),
  ];
  return {
    robotsUrl: robots.url,
    intents,
    before,
    draft,
    diff: draft === before ? "" : unifiedDiff(before, draft),
    publish: publishAs({ robotsUrl: robots.url, before, draft }, await platformOf(audited)),
    managed: managedIn(before),
    alsoPublish: publications.map(({ where, text }) => ({ where, text })),
    outcomes: intents.map((intent) => judge(intent, before, report, roster)),
    changes: [
      ...describeAffected(affected, isIntended),
      ...doubtsRaised(affected, newFile, others),
      ...reportChanges(audited.report, report, (name) => isIntended(roster.forToken(name))),
    ],
    takesEffect: whenItTakesEffect(affected),
    advice: [...new Map(advice.map((item) => [item.message, item])).values()],
    report,
  };
}

function draftAuditor({ input, har }: Audited, auditLive?: AuditDraft): AuditDraft {
  return async (robotsTxt) => {
    const { report } = await replay({ ...input, robotsTxt }, har);
    return lacksEvidence(report) && auditLive ? auditLive(robotsTxt) : report;
  };
}

async function provenDraft(
  before: string,
  intents: Intent[],
  roster: Roster,
  auditDraft: AuditDraft,
): Promise<Pick<FixPlan, "draft" | "report">> {
  let draft = patchRobots(before, intents, roster);
  let report = await auditDraft(draft);
  for (let round = 0; round < MOST_OPENINGS; round++) {
    const opened = patchRobots(
      draft,
      intents.flatMap((intent) => neededOpening(intent, report, roster)),
      roster,
    );
    if (opened === draft) break;
    draft = opened;
    report = await auditDraft(draft);
  }
  return { draft, report };
}

/** Where a rule for all crawlers still blocks one that is let in, the one path that it comes for is opened to it. */
function neededOpening(intent: Intent, report: Report, roster: Roster): Intent[] {
  const name = intent.kind === "allow" && !intent.paths && roster.named(intent.agent)?.name;
  if (!name || !isOneOfFour(name)) return [];
  const { verdict, reasons, requests } = report.crawlers[name];
  const cited = reasons[0]?.evidence.find((citation) => citation.kind === "robots-line");
  if (verdict !== "blocked" || cited?.url !== report.robots.url) return [];
  const refused = requests.findLast(({ outcome, robotsLine }) => outcome === "skipped" && robotsLine === cited.line);
  if (!refused) return [];
  const path = normalisePath(refused.url);
  return [{ kind: "allow", agent: name, paths: [path === "/" ? "/$" : path] }];
}

function unifiedDiff(before: string, draft: string): string {
  const patch = createTwoFilesPatch("robots.txt", "robots.txt", before, draft);
  return patch.slice(patch.indexOf("---"));
}

/** The four in their own words, then the others by how long their operators say that a change takes. */
function whenItTakesEffect(affected: Affected[]): Message[] {
  const crawlers = affected.flatMap((change) => change.crawlers);
  const ofFour = crawlers.flatMap(({ name, isOwn }) => (isOneOfFour(name) && !isOwn ? say(`fix_effect_${name}`) : []));
  const rest = crawlers.filter(({ name, isOwn }) => !isOneOfFour(name) || isOwn);
  const byHours = groupBy(rest, ({ policy: { cache } }) =>
    cache.basis === "stated" ? cache.hours : Number.POSITIVE_INFINITY,
  );
  const ofRest = [...byHours]
    .sort(([first], [second]) => first - second)
    .map(([hours, alike]) =>
      Number.isFinite(hours)
        ? say("fix_effect_hours", { hours, agents: shortList(alike.map(({ name }) => name)) })
        : say("fix_effect_others"),
    );
  return [...ofFour, ...ofRest];
}
