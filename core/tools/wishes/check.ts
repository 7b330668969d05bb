// The guard: a robots.txt file, a live site or both, held to the wishes.
import { type AuditOptions, audit } from "../../audit/index.ts";
import { wrongFormat } from "../../audit/lint/format.ts";
import { type Diagnostic, lintRobots } from "../../audit/lint/index.ts";
import { whyNotRobots } from "../../audit/lint/source-code.ts";
import { InputError } from "../../base/input-error.ts";
import { say } from "../../base/messages/say.ts";
import type { Message, Report } from "../../base/report/schema.ts";
import { siteUrl, typedUrl } from "../../base/site-url.ts";
import { type Roster, rosterWith } from "../../crawlers/roster.ts";
import { parseRobots } from "../../read/robots/parse.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import type { AnswerChange } from "../fix/answers.ts";
import { affectedAgents, describeAffected } from "../fix/changes.ts";
import { addressOf } from "./demands.ts";
import { judgeWishes, unreadRobots, type WishResult } from "./judge.ts";
import { wishedFor } from "./matching.ts";
import { EVERYONE, isAccessWish, pathsOf, type Wish, type WishesFile } from "./schema.ts";
import { UNCHECKED_RULE, validWishes } from "./validate.ts";

/** Each page of a wish about indexing costs an audit. Those past this many stay unknown. */
const MOST_FURTHER_PAGES = 10;

export type CheckOptions = Omit<AuditOptions, "robotsTxt"> & {
  /** The file to check. Beside a site, it stands in for the live one. */
  robotsTxt?: string;
  /** An older robots.txt to compare the answers with. */
  base?: string;
};

export type Check = {
  /** Every wish is met. Remarks and changes do not count. */
  passed: boolean;
  /** The site that was audited. Null where nothing was fetched. */
  site: string | null;
  wishes: WishResult[];
  remarks: Diagnostic[];
  /** With `base`: the answers that differ, in sentences and by crawler. Null where robots.txt could not be read. */
  changes?: { summary: Message[]; answers: (AnswerChange & { crawlers: string[] })[] } | null;
};

export async function check(given: WishesFile, { base, ...options }: CheckOptions = {}): Promise<Check> {
  const roster = rosterWith(options.policies);
  const { site, robots, ignore = [], wishes } = validWishes(given, roster);
  const { robotsTxt } = options;
  if (wishes.length === 0) throw new InputError(say("wishes_none"));
  if (robots !== undefined && robotsTxt === undefined) throw new InputError(say("wishes_robots_unread", { robots }));
  if (site === undefined && robotsTxt === undefined) throw new InputError(say("wishes_nothing_to_check"));
  const [own, older] = [robotsTxt, base].map((text) => (text === undefined ? undefined : readAsRobots(text)));

  const isLive = site !== undefined && (!own || wishes.some(needsSite));
  const reports = isLive ? await auditsFor(wishes, site, options) : null;
  const [report] = reports ?? [];
  const file = own ?? parseRobots(report?.robots.text ?? "");
  const results = judgeWishes(wishes, reports ?? file.text, roster);
  const isClosedOnPurpose = wishedFor(wishes, roster.forToken(EVERYONE), "/") === false;
  const unwanted = [...ignore, ...(isClosedOnPurpose ? ["robots/closed-to-all"] : [])];
  return {
    passed: results.every(({ met }) => met ?? ignore.includes(UNCHECKED_RULE)),
    site: report?.url ?? null,
    wishes: results,
    remarks: lintRobots(file, roster).filter(({ rule }) => !unwanted.includes(rule)),
    ...(older && { changes: report && unreadRobots(report) ? null : changesBetween(older, file, roster) }),
  };
}

function readAsRobots(text: string): RobotsFile {
  const file = parseRobots(text);
  const format = wrongFormat(file);
  const problem = format?.severity === "error" ? say("robots_utf16") : whyNotRobots(file);
  if (problem) throw new InputError(problem);
  return file;
}

/** robots.txt alone settles a refusal and a delay. A welcome can still fail on a wall or on the terms. */
function needsSite(wish: Wish): boolean {
  return isAccessWish(wish) ? wish.allowed : !("delay" in wish);
}

async function auditsFor(wishes: Wish[], site: string, options: AuditOptions): Promise<[Report, ...Report[]]> {
  const reports: [Report, ...Report[]] = [await audit(site, options)];
  const { origin, username, password } = typedUrl(site);
  const paths = wishes.flatMap((wish) => ("indexed" in wish ? pathsOf(wish) : []));
  // A pattern names no one page to fetch.
  const pages = new Set(paths.flatMap((path) => (path.includes("*") ? [] : new URL(origin + addressOf(path)).href)));
  for (const known of [siteUrl(site), `${origin}/`]) pages.delete(known);
  for (const page of [...pages].slice(0, MOST_FURTHER_PAGES)) {
    const signedIn = Object.assign(new URL(page), { username, password }).href;
    reports.push(await audit(signedIn, { ...options, probeAgents: false, probe: [] }));
  }
  return reports;
}

function changesBetween(older: RobotsFile, file: RobotsFile, roster: Roster): Check["changes"] {
  const affected = affectedAgents(older, file, roster);
  return {
    summary: describeAffected(affected, () => true).map(({ key, values, message }) => ({ key, values, message })),
    answers: affected.map((change) => ({ ...change, crawlers: change.crawlers.map(({ name }) => name) })),
  };
}
