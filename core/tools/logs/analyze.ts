import { InputError } from "../../base/input-error.ts";
import { asReason } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import { isOneOfFour } from "../../base/report/vocabulary.ts";
import { type Crawler, isKnownByAddress } from "../../crawlers/policy/crawler.ts";
import { forEachOfFour, type Roster, rosterWith } from "../../crawlers/roster.ts";
import type { Hit } from "../../read/logs/hit.ts";
import { isoTime } from "../../read/logs/time.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { Bots } from "./bots.ts";
import { Coverage } from "./coverage.ts";
import { CrawlerRecord, type LogSetting } from "./crawler-record.ts";
import { ImpostorFilter } from "./impostors.ts";
import { busiestFirst, type CrawlerLog, type LogReport } from "./log-report.ts";
import { isHit, type LogFile, type MergeOptions, mergedByTime } from "./merge.ts";
import { namedHost } from "./named-host.ts";
import { notesOnFiles, notesOnRobots } from "./notes.ts";
import { type Claim, claimOf, Recogniser } from "./recognise.ts";
import { RobotsHistory, type RobotsSighting } from "./robots-history.ts";
import { type Scale, scaleOf } from "./series.ts";
import { Sieve } from "./sieve.ts";
import type { Premise } from "./tally.ts";
import { Holdings } from "./time-order.ts";
import type { Verifier } from "./verifiers.ts";

export type { LogFile };

export type LogOptions = MergeOptions & {
  /** One file, or those that were seen over time. */
  robots: RobotsFile | RobotsSighting[];
  /** When the newest file went live. */
  robotsSince?: Date;
  /** The host that the file belongs to, for a log that holds several. */
  host?: string;
  roster?: Roster;
  verifierOf?: (crawler: Crawler) => Verifier | undefined;
};

type Visitor = { record: CrawlerRecord; filter: ImpostorFilter | null };
type Reading = LogSetting & { coverage: Coverage; sieve: Sieve; bots: Bots; visitors: Map<Crawler, Visitor> };

function begin(files: LogFile[], { robots, robotsSince, host, roster = rosterWith() }: LogOptions): Reading {
  const history = new RobotsHistory(robots, robotsSince);
  const coverage = new Coverage(files.map(({ name }) => name));
  const bots = new Bots(history);
  return {
    history,
    coverage,
    bots,
    sieve: new Sieve(namedHost(host), new Recogniser(roster), bots),
    visitors: new Map(),
    holdings: new Holdings(),
    coveredSince: (time) => coverage.coveredSince(time),
    placeOf: (hit) => coverage.placeOf(hit),
  };
}

async function judge(claim: Claim, hits: Hit[], reading: Reading, { verifierOf }: LogOptions): Promise<void> {
  let visitor = reading.visitors.get(claim.crawler);
  if (!visitor) {
    const verifier = verifierOf?.(claim.crawler);
    visitor = {
      record: new CrawlerRecord(claim, reading),
      filter: verifier ? new ImpostorFilter(verifier, reading.placeOf) : null,
    };
    reading.visitors.set(claim.crawler, visitor);
  }
  for (const hit of visitor.filter ? await visitor.filter.withoutImpostors(hits) : hits) visitor.record.add(hit);
}

async function read(files: LogFile[], options: LogOptions): Promise<Reading> {
  const reading = begin(files, options);
  const { coverage, sieve, visitors } = reading;
  for await (const batch of mergedByTime(files, options)) {
    if (!Array.isArray(batch)) {
      coverage.addCut(batch.file, batch.cut);
      continue;
    }
    for (const entry of batch) isHit(entry) ? coverage.addHit(entry) : coverage.addUnread(entry);
    for (const [claim, hits] of sieve.sift(batch.filter(isHit))) await judge(claim, hits, reading, options);
  }
  for (const { record, filter } of visitors.values()) {
    for (const hit of filter?.rest() ?? []) record.add(hit);
    record.finish();
  }
  return reading;
}

function total({ visitors }: Reading, field: "untimed" | "withoutRules"): number {
  return [...visitors.values()].reduce((sum, { record }) => sum + record[field], 0);
}

function notesOn(reading: Reading, { robotsSince }: LogOptions, unlisted: number): Message[] {
  const { coverage, sieve, history } = reading;
  const visitors = [...reading.visitors.values()];
  const [untimed, withoutRules] = [total(reading, "untimed"), total(reading, "withoutRules")];
  const checksRobotsFirst = visitors.some(({ record }) => record.timing?.robotsFirst);
  const { host, otherHosts, ownProbes } = sieve;
  return [
    ...notesOnFiles(coverage),
    ...notesOnRobots(history, robotsSince, coverage, sieve),
    host !== null && otherHosts > 0 && say("logs_note_other_hosts", { host, count: otherHosts }),
    ...visitors.flatMap(({ filter }) => filter?.notes() ?? []),
    visitors.some(({ filter }) => filter?.foundImpostors) && say("impostors_assumed"),
    withoutRules > 0 && say("logs_note_robots_missing", { count: withoutRules }),
    checksRobotsFirst && !coverage.logsRobots && say("logs_note_robots_unlogged"),
    checksRobotsFirst && coverage.hidesRobots && say("logs_note_robots_unreadable"),
    untimed > 0 && say("logs_note_out_of_order", { count: untimed }),
    ownProbes > 0 && say("logs_note_own_probes", { count: ownProbes }),
    unlisted > 0 && say("logs_note_unlisted_bots", { count: unlisted }),
    sieve.hosts.size === 0 && say("logs_note_no_host"),
    visitors.some(({ record }) => record.timing) && say("logs_note_timing"),
    say("logs_note_unnamed"),
  ].filter((note) => note !== false);
}

function crawlerLog(crawler: Crawler, reading: Reading, scale: Scale): CrawlerLog {
  const { logsRobots, hidesRobots } = reading.coverage;
  const withdrawn: Premise[] = [];
  if (reading.sieve.mixesHosts) withdrawn.push("given-file");
  if (!logsRobots || hidesRobots || total(reading, "untimed") > 0) withdrawn.push("whole-log");
  const visitor = reading.visitors.get(crawler);
  const record = visitor?.record ?? new CrawlerRecord(claimOf(crawler), reading);
  const identity = say(isKnownByAddress(crawler) ? "logs_identity_unchecked" : "logs_identity_unprovable");
  return { ...record.result(scale, withdrawn), identity, impostors: null, ...visitor?.filter?.result() };
}

function refusal({ unreadable, files }: Coverage): InputError {
  const [first] = unreadable.samples;
  if (first) return new InputError(say("logs_unknown_format", { text: first.text, ...asReason(first) }));
  return files.find(({ cut }) => cut)?.cut ?? new InputError(say("logs_empty"));
}

/** Who came according to access logs, given in any order, and who broke their own policy. Memory stays flat. */
export async function analyzeLogs(files: LogFile[], options: LogOptions): Promise<LogReport> {
  const reading = await read(files, options);
  const { coverage, sieve, history, visitors } = reading;
  if (coverage.files.every(({ readable }) => readable === 0)) throw refusal(coverage);
  const scale = scaleOf(coverage.from, coverage.to);
  const { four } = options.roster ?? rosterWith();
  const agents = [...visitors.keys()]
    .filter(({ name }) => !isOneOfFour(name))
    .map((crawler) => [crawler.name, crawlerLog(crawler, reading, scale)] as const)
    .sort(([, first], [, second]) => busiestFirst(first, second));
  const bots = reading.bots.result(scale, !sieve.mixesHosts);
  const { stepSeconds, steps, first } = scale;
  return {
    ...coverage.result(),
    crawlers: forEachOfFour((name) => crawlerLog(four[name], reading, scale)),
    agents: Object.fromEntries(agents),
    bots: bots.listed,
    judged: !sieve.mixesHosts && history.heldAt(coverage.to, 0).length > 0,
    ...(sieve.mixesHosts && { hosts: [...sieve.hosts] }),
    timeline: { from: isoTime(first * stepSeconds), stepSeconds, steps, changes: history.changes },
    notes: notesOn(reading, options, bots.unlisted),
  };
}
