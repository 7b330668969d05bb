import { groupBy } from "../../base/collections.ts";
import type { Intent } from "../../base/report/intent.ts";
import { TRAINING_TOKEN } from "../../crawlers/applebot/robots.ts";
import { isSearchEngine } from "../../crawlers/policy/crawler.ts";
import { type Roster, rosterWith } from "../../crawlers/roster.ts";
import { byPurpose } from "../fix/goals.ts";
import { claimsOf } from "./claims.ts";
import type { Wish } from "./schema.ts";

/** A newer wish replaces what it contradicts. The rest of an older wish stays, and nothing is said twice. */
export function withWishes(existing: readonly Wish[], added: readonly Wish[]): Wish[] {
  return added.reduce<Wish[]>(withWish, [...existing]);
}

function withWish(wishes: Wish[], added: Wish): Wish[] {
  const claims = claimsOf(added);
  const exceptions = (wish: Wish): string => String("except" in wish ? (wish.except ?? "") : "");
  const alike = wishes.filter((wish) => exceptions(wish) === exceptions(added));
  const answers = new Map(alike.flatMap(claimsOf).map(({ question, answer }) => [question, answer]));
  if (claims.every(({ question, answer }) => answers.get(question) === answer)) return wishes;
  const questions = new Set(claims.map(({ question }) => question));
  return [...wishes.flatMap((wish) => without(wish, questions)), added];
}

function without(wish: Wish, questions: Set<string>): Wish[] {
  const claims = claimsOf(wish);
  const kept = claims.filter(({ question }) => !questions.has(question));
  if (kept.length === claims.length) return [wish];
  const left = [...groupBy(kept, ({ crawler }) => crawler)].map(([crawler, own]) => ({
    crawler,
    paths: own.flatMap(({ path }) => path ?? []),
  }));
  return [...groupBy(left, ({ paths }) => paths.join(" ")).values()].map((alike) => ({
    ...wish,
    ...("crawlers" in wish && { crawlers: alike.flatMap(({ crawler }) => crawler ?? []) }),
    ...("paths" in wish && wish.paths && { paths: alike[0]?.paths }),
  }));
}

/**
 * The lasting wishes behind some intents. `rest` is for one fix alone: mends of lines, and the two intents that do more
 * than their wish needs, which are to lift all of a crawler's own bans and to add a signal.
 */
export function wishesOfIntents(
  intents: readonly Intent[],
  roster: Roster = rosterWith(),
): { wishes: Wish[]; rest: Intent[] } {
  const doesMore = (intent: Intent): boolean => intent.kind === "reserve" || (intent.kind === "allow" && !intent.paths);
  const wishes = intents.flatMap((intent) => wishOf(intent, roster) ?? []);
  return { wishes: withWishes([], wishes), rest: intents.filter((one) => doesMore(one) || !wishOf(one, roster)) };
}

function wishOf(intent: Intent, roster: Roster): Wish | null {
  const where = "paths" in intent && intent.paths ? { paths: intent.paths } : {};
  switch (intent.kind) {
    case "block":
    case "allow":
      return { crawlers: [roster.forToken(intent.agent).name], ...where, allowed: intent.kind === "allow" };
    case "slow":
      return { crawlers: [roster.forToken(intent.agent).name], delay: intent.seconds };
    case "no-apple-training":
      return { crawlers: [TRAINING_TOKEN], ...where, allowed: false };
    case "no-training":
      return { ...noTraining(roster), ...where };
    case "block-purpose":
      return { purpose: intent.purpose, ...where, allowed: false };
    case "reserve":
      return { use: intent.use, allowed: false };
    default:
      return null;
  }
}

/** No training, short of what would also take the site out of an assistant's answers. */
export function noTraining(roster: Roster): Wish {
  const { spared } = byPurpose({ kind: "no-training" }, roster);
  const except = spared.filter((crawler) => !isSearchEngine(crawler)).map(({ name }) => name);
  return { purpose: "ai-training", ...(except.length > 0 && { except }), allowed: false };
}
