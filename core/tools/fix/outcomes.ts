import { asReason } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import { answersIn } from "../../base/report/answers.ts";
import type { Intent } from "../../base/report/intent.ts";
import type { Message, Report } from "../../base/report/schema.ts";
import { isOneOfFour } from "../../base/report/vocabulary.ts";
import { caveatOn } from "../../crawlers/policy/caveat.ts";
import { honoursDelay, isControlToken } from "../../crawlers/policy/crawler.ts";
import type { Roster } from "../../crawlers/roster.ts";
import { parseRobots } from "../../read/robots/parse.ts";
import { matchesPattern } from "../../read/robots/pattern.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { useLabel } from "../export/rights.ts";
import { paceOf } from "./answers.ts";
import { managedInTheWay } from "./cloudflare.ts";
import { type Goal, goalsOf } from "./goals.ts";
import { holds } from "./holds.ts";
import { patchRobots } from "./patch.ts";
import { whyNotReserved } from "./reserve.ts";

export type IntentResult = Message & {
  intent: Intent;
  /** Null where the draft's audit lacks the evidence to tell. */
  met: boolean | null;
  /** Why not, in the words of the draft's audit. */
  reason: Message | null;
};

type Judgement = Omit<IntentResult, "intent">;

/** Judges an intent by the draft's rules and, for a crawler with a policy, by the audit of the draft. */
export function judge(intent: Intent, before: string, report: Report, roster: Roster): IntentResult {
  const file = parseRobots(report.robots.text);
  const inTheWay = managedInTheWay(intent, file, roster);
  if (inTheWay) return { intent, ...judged(false, inTheWay, say("publish_managed_setting")) };
  if ("line" in intent) {
    const met = patchRobots(before, [intent], roster) !== before;
    const done = intent.kind === "end-group" ? "fix_group_ended" : "fix_line_removed";
    return { intent, ...judged(met, say(met ? done : "fix_line_unchanged", { line: intent.line })) };
  }
  if (intent.kind === "reserve") {
    const [use, right] = [asReason(useLabel(intent.use)), report.rights?.[intent.use]];
    const problem = right ? whyNotReserved(right) : say("rights_not_in_report");
    return {
      intent,
      ...judged(!problem, say(problem ? "fix_not_reserved" : "fix_reserved", use), problem ?? undefined),
    };
  }
  const goals = goalsOf(intent, roster);
  const failure = goals.map((goal) => failureOf(goal, file, report)).find((found) => found !== null);
  const said = success(intent, goals, file);
  return { intent, ...(failure ?? doubtAbout(intent, said, roster) ?? judged(true, said)) };
}

function judged(met: boolean | null, message: Message, because?: Message): Judgement {
  const reason = because ? { key: because.key, values: because.values, message: because.message } : null;
  return { ...message, met, reason };
}

function failureOf(goal: Goal, file: RobotsFile, report: Report): Judgement | null {
  const { name: agent } = goal.crawler;
  if (!holds(file, goal))
    return judged(false, goal.kind === "slow" ? paceFailure(goal, file) : say("fix_unmet", { agent }));
  if (goal.kind === "block") {
    const { origin } = new URL(report.robots.url);
    const isBlocked = (url: string): boolean =>
      new URL(url).origin === origin && (goal.paths ?? ["/"]).some((path) => matchesPattern(path, url));
    const sent = (isOneOfFour(agent) ? report.crawlers[agent].requests : []).find(
      ({ url, purpose, outcome }) => outcome !== "skipped" && purpose !== "robots" && isBlocked(url),
    );
    return sent ? judged(false, say("fix_still_fetches", { agent, url: sent.url })) : null;
  }
  const answer = goal.kind === "allow" && !goal.paths && answersIn(report).get(agent);
  if (!answer) return null;
  const { verdict, reasons } = answer;
  if (verdict === "blocked") return judged(false, say("fix_still_blocked", { agent }), reasons[0]);
  const cannotTell = verdict === "unknown" || verdict === "deferred";
  return cannotTell ? judged(null, say("fix_unproved", { agent }), reasons[0]) : null;
}

/** The file says what was asked, and the crawler may not listen. */
function doubtAbout(intent: Intent, said: Message, roster: Roster): Judgement | null {
  if (intent.kind !== "block" && intent.kind !== "slow") return null;
  const crawler = roster.forToken(intent.agent);
  const { obeys } = crawler.policy.obedience;
  if (obeys !== "yes") return judged(obeys === "no" ? false : null, said, caveatOn(crawler) ?? undefined);
  return intent.kind === "slow" && honoursDelay(crawler) === null ? judged(null, said) : null;
}

function paceFailure({ crawler, seconds }: Goal & { kind: "slow" }, file: RobotsFile): Message {
  const [agent, kept] = [crawler.name, paceOf(file, crawler)];
  if (isControlToken(crawler)) return say("fix_token_has_no_pace", { agent });
  if (honoursDelay(crawler) === false) return say("fix_ignores_delay", { agent });
  const slowest = crawler.policy.pace?.staysAwayOver?.seconds;
  if (slowest !== undefined && kept > slowest) return say("fix_too_slow", { agent, seconds: slowest });
  return say("fix_delay_capped", { agent, seconds, kept });
}

function success(
  intent: Exclude<Intent, { line: number } | { use: string }>,
  goals: Goal[],
  file: RobotsFile,
): Message {
  const agent = goals.map(({ crawler }) => crawler.name).join(", ");
  const paths = "paths" in intent ? intent.paths?.join(", ") : undefined;
  switch (intent.kind) {
    case "block":
      return paths ? say("fix_blocked_paths", { agent, paths }) : say("fix_blocked", { agent });
    case "allow":
      return paths ? say("fix_allowed_paths", { agent, paths }) : say("fix_allowed", { agent });
    case "slow": {
      const seconds = Math.min(...goals.map(({ crawler }) => paceOf(file, crawler)));
      const isKept = goals.every(({ crawler }) => honoursDelay(crawler) && crawler.policy.obedience.obeys === "yes");
      return say(isKept ? "fix_slowed" : "fix_slowed_unmodelled", { agent, seconds });
    }
    case "block-purpose":
      return paths ? say("fix_blocked_all_paths", { agent, paths }) : say("fix_blocked_all", { agent });
    case "no-apple-training":
      return paths ? say("fix_no_apple_training_paths", { paths }) : say("fix_no_apple_training");
    case "no-training":
      return paths ? say("fix_no_training_paths", { agent, paths }) : say("fix_no_training", { agent });
    case "name":
      return say("fix_named", { agent });
    case "keep-general-rules":
      return say("fix_general_rules_kept", { agent });
  }
}
