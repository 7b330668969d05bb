import { InputError } from "../../../base/input-error.ts";
import { say } from "../../../base/messages/say.ts";
import type { Message } from "../../../base/report/schema.ts";
import { shortText } from "../../../base/shorten.ts";
import { type Crawler, isSearchEngine } from "../../../crawlers/policy/crawler.ts";
import { standardCrawler } from "../../../crawlers/policy/resolve.ts";
import { type Roster, rosterWith } from "../../../crawlers/roster.ts";
import { twinsOf } from "../../../crawlers/user-agent.ts";
import type { RobotsFile } from "../../../read/robots/robots-file.ts";
import type { LogReport } from "../log-report.ts";
import { namedHost } from "../named-host.ts";
import { agentOf } from "./agents.ts";
import { type Ban, bansFor, sharedBans } from "./bans.ts";
import { candidatesIn } from "./candidates.ts";
import { type Server, type Target, writeRule } from "./write.ts";

export type EnforceOptions = {
  server: Server;
  /** The newest one. */
  robots: RobotsFile;
  /** In place of those that the log shows to break the file. */
  names?: string[];
  /** The file's host or address. */
  host?: string;
  roster?: Roster;
};

export type Enforcement = {
  server: Server;
  /** Those that the rule turns away. */
  crawlers: string[];
  /** Null with nobody to turn away. */
  rule: string | null;
  /** What the rule costs, and what it leaves out. */
  warnings: Message[];
  /** Where it goes and what it does, or why there is none. */
  notes: Message[];
};

type Visitor = { crawler: Crawler; userAgent: string };

function visitorNamed(typed: string, { bots }: LogReport, robots: RobotsFile, roster: Roster): Visitor {
  const crawler = roster.named(typed);
  if (crawler) return { crawler, userAgent: crawler.userAgent };
  const bot = bots.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
  if (bot) return { crawler: standardCrawler(bot.name), userAgent: bot.userAgent };
  if (robots.names(typed)) return { crawler: standardCrawler(typed), userAgent: typed };
  throw new InputError(say("enforce_unknown", { name: shortText(typed) }));
}

function twinsApart(crawler: Crawler, robots: RobotsFile, roster: Roster): Crawler[] {
  return twinsOf(crawler, roster).filter((twin) => twin.groupIn(robots) !== crawler.groupIn(robots));
}

/** A server cannot tell twins apart, so it refuses only what all of them are refused. */
function bansByAgent(crawler: Crawler, robots: RobotsFile, roster: Roster): Ban[] {
  return [crawler, ...twinsApart(crawler, robots, roster)].map((one) => bansFor(one, robots)).reduce(sharedBans);
}

function costsOf(crawler: Crawler, robots: RobotsFile): Message[] {
  const { policy, name } = crawler;
  const home = crawler.decide(robots, "/");
  const isUnsure = policy.groups.oddRule === "other-search-groups" && crawler.readsOddly(robots);
  const exempts = policy.trigger?.is === "person" ? "enforce_cost_person" : "enforce_cost_exempt";
  return [
    policy.obedience.obeys !== "yes" && say(exempts, { crawler: name }),
    isSearchEngine(crawler) && !home.allowed && say("enforce_cost_search", { crawler: name }),
    isUnsure && say("enforce_cost_unsure", { crawler: name }),
  ].filter((cost) => cost !== false);
}

function whyNone(report: LogReport, { names }: EnforceOptions, wanted: number): Message {
  if (names || wanted > 0) return say("enforce_nobody");
  return say(report.judged ? "enforce_no_breach" : "enforce_not_judged");
}

/** A server's rule that refuses crawlers what robots.txt refuses them, and no more. */
export function enforce(report: LogReport, options: EnforceOptions): Enforcement {
  const { server, robots, roster = rosterWith() } = options;
  const wanted = options.names ?? candidatesIn(report).flatMap(({ name, isDefault }) => (isDefault ? name : []));
  const visitors = wanted.map((typed) => visitorNamed(typed, report, robots, roster));
  const unique = [...new Map(visitors.map((one) => [one.crawler.name.toLowerCase(), one])).values()];
  const passedOver: Message[] = [];
  const targets = unique.flatMap(({ crawler, userAgent }): Target[] => {
    const [agent, bans] = [agentOf(crawler, userAgent, roster), bansByAgent(crawler, robots, roster)];
    const [twin] = twinsApart(crawler, robots, roster);
    const named = { crawler: shortText(crawler.name) };
    if (!agent) passedOver.push(say("enforce_no_agent", named));
    else if (twin) passedOver.push(say("enforce_twin", { ...named, twin: twin.name }));
    else if (bans.length === 0) passedOver.push(say("enforce_refused_nothing", named));
    return agent && bans.length > 0 ? [{ agent, bans }] : [];
  });
  const host = namedHost(options.host) ?? undefined;
  const { rule, names, notes: missing } = writeRule(server, targets, host);
  const costs = unique.flatMap(({ crawler }) => (names.includes(crawler.name) ? costsOf(crawler, robots) : []));
  const warnings = [...costs, ...passedOver, ...missing];
  if (rule === null) return { server, crawlers: [], rule, warnings, notes: [whyNone(report, options, wanted.length)] };
  if (server === "cloudflare" && host === undefined) warnings.push(say("enforce_whole_zone"));
  const notes = [say(`enforce_where_${server}`), say("enforce_does"), say("enforce_faked"), say("enforce_probe")];
  return { server, crawlers: names, rule, warnings, notes };
}
