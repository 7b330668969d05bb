import { asReason } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import { answersIn, type CrawlerAnswer } from "../../base/report/answers.ts";
import type { Message, Report } from "../../base/report/schema.ts";
import { isOneOfFour } from "../../base/report/vocabulary.ts";
import { diffClauses } from "./clauses.ts";
import { whyUnseen } from "./documents.ts";
import { diffRights } from "./rights.ts";
import { diffRobots } from "./robots.ts";
import type { Difference } from "./schema.ts";

/** What changed between two audits: verdicts first, then clauses, stances and robots.txt. Empty where nothing did. */
export function diffReports(before: Report, after: Report): Difference[] {
  return [
    ...diffVerdicts(before, after),
    ...diffTerms(before.terms, after.terms),
    ...diffRights(before, after),
    ...diffRobots(before.robots, after.robots),
  ];
}

/** Whether a verdict changed, or a clause came or went. An edit to robots.txt that changes no verdict is not that. */
export function changesOutcome(difference: Difference): boolean {
  if (difference.kind === "clause") return difference.change !== "reclassified";
  return ["verdict", "agent", "terms", "reworded"].includes(difference.kind);
}

/** The same, by the site's doing or a policy's. */
export function differsInOutcome(difference: Difference): boolean {
  return changesOutcome(difference) || difference.kind === "policy";
}

/** Another version's evidence may lack a page that this one wants. Filling such a gap contradicts nothing. */
export function contradicts(difference: Difference): boolean {
  if (difference.kind === "verdict" || difference.kind === "agent") return difference.before !== "unknown";
  if (difference.kind === "terms") return difference.before !== "unreadable" && difference.before !== "not-found";
  return difference.kind === "clause" && difference.change === "removed";
}

/** A crawler that only one report has is no change. */
function diffVerdicts(earlier: Report, later: Report): Difference[] {
  const before = answersIn(earlier);
  return [...answersIn(later)].flatMap(([crawler, now]): Difference[] => {
    const was = before.get(crawler);
    if (!was || was.verdict === now.verdict) return [];
    const change = { crawler, before: was.verdict, after: now.verdict };
    if (!hasSamePolicy(was, now)) return [{ kind: "policy", ...change, ...say("diff_policy", change) }];
    const [deciding] = now.reasons;
    const reason = deciding ? { key: deciding.key, values: deciding.values, message: deciding.message } : null;
    const turn = { ...change, reason, ...say("diff_verdict", change) };
    if (isOneOfFour(crawler)) return [{ kind: "verdict", ...turn, crawler }];
    return [{ kind: "agent", ...turn, trigger: later.agents?.[crawler]?.trigger }];
  });
}

/** Earlier releases name no policy, and had none but their own. */
export function hasSamePolicy(first: CrawlerAnswer, second: CrawlerAnswer): boolean {
  return first.policyId && second.policyId ? first.policyId === second.policyId : !first.ownPolicy && !second.ownPolicy;
}

/** A clause whose document was not read this time has not gone. What kept us from it is the news. */
function diffTerms(earlier: Report["terms"], later: Report["terms"]): Difference[] {
  let hiddenBy: Message | undefined;
  const clauses = diffClauses(earlier.clauses, later.clauses).flatMap((difference) => {
    const { change, clause } = difference;
    if (change === "added" && whyUnseen(clause.url, later, earlier))
      return { ...difference, note: say("diff_clause_unseen") };
    const reason = change === "removed" && whyUnseen(clause.url, earlier, later);
    if (!reason) return difference;
    hiddenBy ??= reason;
    return [];
  });
  if (earlier.verdict === later.verdict && !hiddenBy) return clauses;
  const change = { before: earlier.verdict, after: hiddenBy && later.verdict !== "ban" ? "unreadable" : later.verdict };
  const reason = hiddenBy ?? (change.after === "unreadable" || change.after === "not-found" ? later.summary : null);
  if (!reason) return [{ kind: "terms", ...change, ...say("diff_terms", change) }, ...clauses];
  const key = change.before === change.after ? "diff_terms_partly" : "diff_terms_lost";
  return [{ kind: "terms", ...change, reason, ...say(key, { ...change, ...asReason(reason) }) }, ...clauses];
}
