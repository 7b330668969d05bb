import { InputError } from "../../base/input-error.ts";
import { say } from "../../base/messages/say.ts";
import { type Intent, intentSchema } from "../../base/report/intent.ts";
import type { CrawlerPurpose } from "../../base/report/vocabulary.ts";
import { TRAINING_TOKEN } from "../../crawlers/applebot/robots.ts";
import { servesAnswers } from "../../crawlers/policy/caveat.ts";
import { answersTo, type Crawler, isSearchEngine } from "../../crawlers/policy/crawler.ts";
import type { Roster } from "../../crawlers/roster.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { agentToken } from "../../read/robots/values.ts";

/** An intent about one crawler. `agent` is the token that its group is headed with. */
export type Goal = Extract<Intent, { agent: string }> & { crawler: Crawler };

export function goalsOf(intent: Intent, roster: Roster): Goal[] {
  if ("line" in intent || intent.kind === "reserve") return [];
  if ("agent" in intent) {
    const crawler = roster.forToken(intent.agent);
    return [{ ...intent, agent: crawler.token, crawler }];
  }
  const crawlers =
    intent.kind === "no-apple-training" ? [roster.forToken(TRAINING_TOKEN)] : byPurpose(intent, roster).blocked;
  return crawlers.map((crawler) => ({ kind: "block", agent: crawler.token, crawler, paths: intent.paths }));
}

type PurposeIntent = { kind: "no-training" } | { kind: "block-purpose"; purpose: CrawlerPurpose };

/** The crawlers that read for a purpose. Those whose refusal would cost the owner more than was asked are spared. */
export function byPurpose(intent: PurposeIntent, { all }: Roster): { blocked: Crawler[]; spared: Crawler[] } {
  const purpose = intent.kind === "no-training" ? "ai-training" : intent.purpose;
  const isSpared = (crawler: Crawler): boolean =>
    intent.kind === "no-training" ? servesAnswers(crawler) : purpose !== "search" && isSearchEngine(crawler);
  const readers = all.filter(({ purposes }) => purposes.includes(purpose));
  return { blocked: readers.filter((crawler) => !isSpared(crawler)), spared: readers.filter(isSpared) };
}

/** Gives a test of whether the intents are about a crawler. A token stands for every crawler that answers to it. */
export function intendedBy(
  intents: readonly Intent[],
  file: RobotsFile,
  roster: Roster,
): (crawler: Crawler) => boolean {
  const tokens = intents.flatMap((intent) =>
    "line" in intent ? namedAbove(file, intent.line) : goalsOf(intent, roster).map(({ agent }) => agent),
  );
  return (crawler) => tokens.some((token) => answersTo(crawler, token));
}

function namedAbove(file: RobotsFile, line: number): string[] {
  const isAbove = (agent: { line: number }): boolean => agent.line <= line;
  const group = file.groups.findLast(({ agents }) => agents.some(isAbove));
  return group?.agents.filter(isAbove).map(({ token }) => token) ?? [];
}

/** An agent or path ends up in the owner's file, so none may hold a line end or anything else that changes its meaning. */
export function checkIntent(intent: Intent): void {
  if (
    "agent" in intent &&
    (!intentSchema.safeParse({ kind: "name", agent: intent.agent }).success || !agentToken(intent.agent))
  ) {
    throw new InputError(say("fix_bad_agent", { agent: intent.agent }));
  }
  if (intentSchema.safeParse(intent).success) return;
  if ("paths" in intent) throw new InputError(say("fix_bad_paths", { paths: String(intent.paths) }));
  throw new InputError(say("fix_bad_number"));
}
