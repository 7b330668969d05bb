import { say } from "../../base/messages/say.ts";
import type { Finding } from "../../base/report/schema.ts";
import { CRAWLER_NAMES } from "../../base/report/vocabulary.ts";
import type { Crawler } from "../../crawlers/policy/crawler.ts";
import type { Roster } from "../../crawlers/roster.ts";
import { citeLine, isSameFile, type OriginRobots, robotsUrlOf } from "../../evidence/origin-robots.ts";
import { stockParser } from "../../read/robots/stock.ts";
import { agentToken } from "../../read/robots/values.ts";
import { type Diagnostic, lintRobots } from "../lint/index.ts";
import { type Audited, finding } from "./finding.ts";

/** The editor and the `robots` command list them all. */
const LISTED_FOR_EACH_RULE = 5;
const LISTED_LINES = 20;

/** Notes that an audit reports too. Other notes are only of use while editing. */
const REPORTED_NOTES = ["robots/delay-capped", "robots/served-as-html"];

/** The site's own files: the audited origin's, and the homepage's where that is another. */
function ownFiles({ robots, homepage }: Audited): OriginRobots[] {
  return robots.filter(({ url }, index) => index === 0 || url === robotsUrlOf(homepage.answer.url));
}

export function robotsFaults(audited: Audited): Finding[] {
  return ownFiles(audited).flatMap((origin, index, [first]) => {
    if (index > 0 && first && isSameFile(origin, first)) return [];
    const counts = new Map<string, number>();
    return lintRobots(origin.file, audited.roster)
      .filter((diagnostic) => concernsAudit(diagnostic, audited.roster))
      .filter(({ rule }) => (counts.set(rule, (counts.get(rule) ?? 0) + 1).get(rule) ?? 0) <= LISTED_FOR_EACH_RULE)
      .map((diagnostic) => toFinding(diagnostic, origin, audited.roster, { isAudited: index === 0 }));
  });
}

function concernsAudit({ rule, severity, agents }: Diagnostic, roster: Roster): boolean {
  // The verdicts already say so.
  if (rule === "robots/closed-to-all") return false;
  if (rule !== "robots/named-group-drops-rules") return severity !== "note" || REPORTED_NOTES.includes(rule);
  return namesAmong(Object.values(roster.four), agents).length > 0;
}

function namesAmong(crawlers: readonly Crawler[], agents: string[]): string[] {
  const tokens = new Set(agents.map(agentToken));
  return crawlers.flatMap(({ name, token }) => (tokens.has(agentToken(token)) ? name : []));
}

function toFinding(
  diagnostic: Diagnostic,
  origin: OriginRobots,
  roster: Roster,
  { isAudited }: { isAudited: boolean },
): Finding {
  const { rule, severity, key, values, message, line, lines, agents, fix } = diagnostic;
  return finding({
    rule,
    severity,
    said: { key, values, message },
    subject: [new URL(origin.url).host, ...agents.slice(0, 3), origin.file.lineText(line).trim().slice(0, 100)].join(
      " ",
    ),
    crawlers: namesAmong(roster.all, agents),
    evidence: lines.slice(0, LISTED_LINES).flatMap((cited) => citeLine(origin, cited)),
    advice: fix ?? undefined,
    // A patch applies to the audited origin's file alone.
    intents: isAudited ? fix?.intents : [],
  });
}

export function parsersDisagree(audited: Audited): Finding[] {
  return ownFiles(audited).flatMap((origin) => {
    const stockAllows = stockParser(origin.file.text, origin.url, CRAWLER_NAMES);
    let isCut = false;
    const disputes = CRAWLER_NAMES.flatMap((name) => {
      const disputed = audited.crawlers[name].requests.find(({ url, purpose }) => {
        if (purpose === "robots" || robotsUrlOf(url) !== origin.url) return false;
        const allows = stockAllows(url, name);
        isCut ||= allows === null;
        return allows === !origin.file.check(url, name).allowed;
      });
      return disputed ? [{ name, url: disputed.url, ...origin.file.check(disputed.url, name) }] : [];
    });
    const [first] = disputes;
    const subject = new URL(origin.url).host;
    if (!first) {
      const said = say("finding_parsersNotCompared", { url: origin.url });
      const cut = { rule: "robots/parsers-not-compared", severity: "note", said, subject } as const;
      return isCut ? finding({ ...cut, crawlers: [], evidence: [] }) : [];
    }
    const lines = disputes.map(({ url, line }) => line ?? origin.file.check(url, "*").line);
    return finding({
      rule: "robots/parsers-disagree",
      severity: "warning",
      said: say(first.allowed ? "finding_stockRefuses" : "finding_stockAllows", {
        crawler: first.name,
        url: first.url,
      }),
      subject,
      crawlers: disputes.map(({ name }) => name),
      evidence: [...new Set(lines)].flatMap((line) => citeLine(origin, line)),
      advice: say("finding_parsersDisagreeFix"),
    });
  });
}
