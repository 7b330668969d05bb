import { groupBy } from "../../base/collections.ts";
import { InputError } from "../../base/input-error.ts";
import { say } from "../../base/messages/say.ts";
import type { Intent } from "../../base/report/intent.ts";
import { shortList } from "../../base/shorten.ts";
import {
  answersTo,
  type Crawler,
  honoursDelay,
  isControlToken,
  isSearchEngine,
  keepsGeneralRules,
} from "../../crawlers/policy/crawler.ts";
import { type Roster, rosterWith } from "../../crawlers/roster.ts";
import { binding } from "../../read/robots/groups.ts";
import { splitManaged } from "../../read/robots/managed.ts";
import { parseRobots } from "../../read/robots/parse.ts";
import { canMatch, coversSite } from "../../read/robots/pattern.ts";
import { readRecords, splitLines } from "../../read/robots/records.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { agentToken } from "../../read/robots/values.ts";
import { keepGeneralRules, letIn, liftStarRules, setDelay, setPath } from "./amend.ts";
import { allows, compareAnswers, countChanges, hasOddRule } from "./answers.ts";
import { type BindingLines, linesBinding, type RuleEntry } from "./binding-lines.ts";
import { checkIntent, type Goal, goalsOf } from "./goals.ts";
import { endGroup, removeLine } from "./line-intents.ts";
import { reserve, reservedBy } from "./reserve.ts";
import { entriesOf, writeGroup } from "./write-group.ts";

/**
 * The smallest change to a whole robots.txt file that does what the intents ask, and leaves other crawlers as they are.
 * Cloudflare's lines stay as they are. Line numbers in intents are those of `text`.
 * Where two intents contradict each other, the later one wins.
 */
export function patchRobots(text: string, intents: readonly Intent[], roster: Roster = rosterWith()): string {
  intents.forEach(checkIntent);
  let draft = text;
  const managed = splitManaged(text).lines;
  for (const { kind, line } of intents.filter((intent) => "line" in intent).sort((a, b) => b.line - a.line)) {
    if (line <= managed) continue;
    draft = kind === "end-group" ? endGroup(draft, line) : removeLine(draft, line);
  }
  const goals = intents.flatMap((intent) => goalsOf(intent, roster));
  for (const batch of batches(goals)) draft = applyToTargetsAlone(draft, batch, roster);
  draft = reserve(draft, reservedBy(intents));
  const [before, after] = [parseRobots(text), parseRobots(draft)];
  if (recordsPastLimit(draft, after) !== recordsPastLimit(text, before)) throw new InputError(say("fix_too_large"));
  checkSearchEngines(before, after, goals, roster);
  return draft;
}

/** Mending a line can bring a dormant ban to life. Leaving search takes an intent that says so. */
function checkSearchEngines(before: RobotsFile, after: RobotsFile, goals: Goal[], { all }: Roster): void {
  const isAsked = (engine: Crawler): boolean =>
    goals.some(({ kind, agent }) => kind === "block" && (agent === "*" || answersTo(engine, agent)));
  const shutOut = all
    .filter((crawler) => isSearchEngine(crawler) && !isAsked(crawler))
    .filter((engine) => allows(before, engine, "/$") && !allows(after, engine, "/$"));
  if (shutOut.length > 0)
    throw new InputError(say("fix_blocks_search", { agents: shortList(shutOut.map(({ name }) => name)) }));
}

/**
 * Neighbouring goals that differ only in their agent can share a group. Crawlers with an odd rule go first, so that
 * they borrow nothing from the rest, but never before an earlier goal for `*`.
 */
function batches(goals: Goal[]): Goal[][] {
  let stage = 0;
  const ordered = [...groupBy(goals, ({ agent }) => (agent === "*" ? ++stage - 0.5 : stage)).values()].flatMap((run) =>
    run.toSorted((a, b) => Number(hasOddRule(b.crawler)) - Number(hasOddRule(a.crawler))),
  );
  const wish = (goal: Goal | undefined): string => JSON.stringify({ ...goal, agent: null, crawler: null });
  let batch = 0;
  const numbered = ordered.map((goal, index) => ({
    goal,
    batch: wish(goal) === wish(ordered[index - 1]) ? batch : ++batch,
  }));
  return [...groupBy(numbered, (item) => item.batch).values()].map((items) => items.map(({ goal }) => goal));
}

/** A crawler that would borrow the change, and does not answer to the token, first gets a group with today's rules. */
function applyToTargetsAlone(text: string, goals: Goal[], { all }: Roster): string {
  let draft = apply(text, goals);
  const reachesAll = goals.some(({ kind, agent }) => agent === "*" || kind === "keep-general-rules");
  if (draft === text || reachesAll) return draft;
  const before = parseRobots(text);
  let [withOwnGroups, after] = [text, parseRobots(draft)];
  for (const crawler of all.filter(mayBorrow)) {
    if (after.names(crawler.token) || goals.some(({ agent }) => answersTo(crawler, agent))) continue;
    const change = compareAnswers(before, after, crawler);
    // What is no longer read is not used either, and no group for a control token can change that.
    if ((isControlToken(crawler) ? change.opened.length : countChanges(change)) === 0) continue;
    withOwnGroups = apply(withOwnGroups, [{ kind: "name", agent: crawler.token, crawler }]);
    draft = apply(withOwnGroups, goals);
    after = parseRobots(draft);
  }
  return draft;
}

function mayBorrow(crawler: Crawler): boolean {
  return hasOddRule(crawler) || crawler.policy.groups.order.slice(1).some((token) => token !== "*");
}

function apply(text: string, goals: Goal[]): string {
  const start = parseRobots(text);
  const distinct = new Map(goals.map((goal) => [agentToken(goal.agent), goal]));
  let draft = text;
  for (const alike of groupBy(distinct.values(), (goal) => likenessOf(start, goal)).values()) {
    draft = applyToAlike(draft, alike);
  }
  return draft;
}

/** The same for agents that the same lines bind. */
function likenessOf(file: RobotsFile, { kind, agent, crawler }: Goal): string {
  const followed = crawler.groupIn(file);
  if (crawler.readsOddly(file) || keepsGeneralRules(crawler) || agent === "*") return agentToken(agent);
  const token = agentToken(followed ?? "");
  const lines = (followed ? file.groupsFor(token) : []).map((group) => {
    const counts = [group.crawlDelays, group.requestRates, group.signals].map(
      (items: { line: number }[]) => binding(group, token, items).length,
    );
    return [group.agents[0]?.line, counts];
  });
  return JSON.stringify([file.names(agent), lines, kind === "slow" && honoursDelay(crawler) === false]);
}

function applyToAlike(text: string, alike: Goal[]): string {
  const [goal] = alike;
  if (!goal) return text;
  const file = parseRobots(text);
  const today = linesBinding(file, goal.crawler);
  const wanted = amend(file, today, goal);
  const isDone = goal.kind === "name" ? file.names(goal.agent) : isSame(today, wanted);
  return isDone ? text : writeGroup(text, file, { agents: alike.map(({ agent }) => agent), today, wanted });
}

function amend(file: RobotsFile, today: BindingLines, goal: Goal): BindingLines {
  const open = (rules: RuleEntry[], path: string): RuleEntry[] =>
    keepsGeneralRules(goal.crawler)
      ? liftStarRules(file, setPath(rules, path, true), path)
      : setPath(rules, path, true);
  switch (goal.kind) {
    case "block":
      return {
        ...today,
        rules: (goal.paths ?? ["/"]).reduce((rules, path) => setPath(rules, path, false), today.rules),
      };
    case "allow":
      if (contradictsManaged(today.rules, goal.paths)) return today;
      return { ...today, rules: goal.paths?.reduce(open, today.rules) ?? letIn(file, goal.crawler, today.rules) };
    case "slow":
      return honoursDelay(goal.crawler) === false ? today : setDelay(today, goal.seconds);
    case "keep-general-rules":
      return { ...today, rules: keepGeneralRules(file, goal.agent, today.rules) };
    case "name":
      return today;
  }
}

/** An Allow of the whole site would only tie with Cloudflare's ban, and leave each crawler to pick one. */
function contradictsManaged(rules: RuleEntry[], paths: string[] = ["/"]): boolean {
  return (
    paths.some(coversSite) && rules.some(({ isManaged, allow, pattern }) => isManaged && !allow && canMatch(pattern))
  );
}

function isSame(a: BindingLines, b: BindingLines): boolean {
  const [first, second] = [entriesOf(a), entriesOf(b)];
  return first.length === second.length && first.every((entry, index) => entry === second[index]);
}

/** A patch must neither push a line past the size limit nor pull one inside it. */
function recordsPastLimit(text: string, file: RobotsFile): number {
  return file.truncated ? readRecords(splitLines(text)).length - file.records.length : 0;
}
