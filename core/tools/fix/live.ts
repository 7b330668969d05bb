import { say } from "../../base/messages/say.ts";
import type { Message, Report } from "../../base/report/schema.ts";
import { shortList } from "../../base/shorten.ts";
import type { Crawler } from "../../crawlers/policy/crawler.ts";
import { type Roster, rosterWith } from "../../crawlers/roster.ts";
import { splitManaged } from "../../read/robots/managed.ts";
import { parseRobots } from "../../read/robots/parse.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { openRuns } from "../../read/robots/runs.ts";
import { allows, hasOddRule, paceOf } from "./answers.ts";
import { type Affected, affectedAgents } from "./changes.ts";
import { managedInTheWay } from "./cloudflare.ts";
import { drift } from "./drift.ts";
import { goalsOf } from "./goals.ts";
import { holds } from "./holds.ts";
import type { FixPlan } from "./plan.ts";
import { reserve, reservedBy } from "./reserve.ts";

/** Null where the live file could not be read. */
export type LiveCheck = Message & { live: boolean | null };

type Planned = Pick<FixPlan, "before" | "draft" | "intents"> & Partial<Pick<FixPlan, "alsoPublish">>;

/**
 * Whether the site now serves the fix, given the `robots` field of a fresh report. Answers are compared, not text,
 * because shop platforms and CDNs rewrite what an owner pastes.
 */
export function checkLive(plan: Planned, fresh: Report["robots"], roster: Roster = rosterWith()): LiveCheck {
  const answer = checkFile(plan, fresh, roster);
  return answer.live && plan.alsoPublish?.length
    ? { ...say("fix_live_file_only", { url: fresh.url }), live: true }
    : answer;
}

function checkFile(plan: Planned, fresh: Report["robots"], roster: Roster): LiveCheck {
  const { url, state, text } = fresh;
  if (state !== "found" && state !== "missing") return { ...say("fix_live_unknown", { url }), live: null };
  const [before, draft, served] = [parseRobots(plan.before), parseRobots(plan.draft), parseRobots(text)];
  const isAsDrafted = directives(served) === directives(draft);
  if (!isAsDrafted && directives(served) === directives(before))
    return { ...say("fix_live_unchanged", { url }), live: false };
  const [inTheWay] = plan.intents.flatMap(
    (intent) => managedInTheWay(intent, "line" in intent ? before : served, roster) ?? [],
  );
  if (inTheWay && splitManaged(text).lines > 0) return { ...inTheWay, live: false };
  if (isAsDrafted) return { ...say("fix_live", { url }), live: true };

  const unmet = plan.intents
    .flatMap((intent) => goalsOf(intent, roster))
    .filter((goal) => holds(draft, goal) && !holds(served, goal));
  const behind = new Set([
    ...unmet.map(({ crawler }) => crawler.name),
    ...affectedAgents(before, draft, roster).flatMap((change) => laggards(change, served)),
    ...roster.all.flatMap((crawler) =>
      hasOddRule(crawler) && draft.names(crawler.token) && [before, served].every((file) => !file.names(crawler.token))
        ? crawler.name
        : [],
    ),
    ...stillRunningOn(before, draft, served),
  ]);
  if (reserve(text, reservedBy(plan.intents)) !== text) return { ...say("fix_live_no_signal", { url }), live: false };
  if (behind.size > 0) return { ...say("fix_live_partly", { url, agents: shortList([...behind]) }), live: false };

  const { lost, closed } = drift(draft, served, roster);
  if (lost.length > 0) return { ...say("fix_live_lost", { url, lines: shortList(lost) }), live: false };
  if (closed.length > 0) return { ...say("fix_live_closes_more", { url, paths: shortList(closed) }), live: true };
  return { ...say("fix_live_differently", { url }), live: true };
}

function directives({ records }: RobotsFile): string {
  return records.map(({ key, value }) => `${key}:${value}`).join("\n");
}

function laggards({ crawlers, opened, closed, pace }: Affected, served: RobotsFile): string[] {
  const isServed = (crawler: Crawler): boolean =>
    opened.every((pattern) => allows(served, crawler, pattern)) &&
    closed.every((pattern) => !allows(served, crawler, pattern)) &&
    (!pace || paceOf(served, crawler) === pace.after);
  return crawlers.flatMap((crawler) => (isServed(crawler) ? [] : crawler.name));
}

/** Ending a group may change no answer, where it ran on into `*`. */
function stillRunningOn(before: RobotsFile, draft: RobotsFile, served: RobotsFile): string[] {
  const runningOn = (file: RobotsFile): Set<string> =>
    new Set(openRuns(file).flatMap(({ agents }) => agents.map(({ name }) => name)));
  const [inDraft, inServed] = [runningOn(draft), runningOn(served)];
  return [...runningOn(before)].filter((name) => !inDraft.has(name) && inServed.has(name));
}
