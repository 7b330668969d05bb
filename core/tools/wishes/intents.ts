import { groupBy } from "../../base/collections.ts";
import type { Intent } from "../../base/report/intent.ts";
import type { Report } from "../../base/report/schema.ts";
import { RESERVABLE_USES } from "../../base/report/vocabulary.ts";
import type { Crawler } from "../../crawlers/policy/crawler.ts";
import type { Roster } from "../../crawlers/roster.ts";
import { normalisePattern } from "../../read/robots/pattern.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { allows, paceOf } from "../fix/answers.ts";
import { exceededPace, type Miss, missesAt, pacedBy } from "./demands.ts";
import { Draft } from "./draft.ts";
import { keptBeneath } from "./kept-bans.ts";
import { heldTo } from "./robots-gaps.ts";
import { type AccessWish, EVERYONE, type IndexWish, isAccessWish, pathsOf, type Wish } from "./schema.ts";
import { useGaps, visitGaps } from "./site-gaps.ts";

/** A change for one crawler can move another that borrows its rules, so the wishes are gone over again. */
const MOST_ROUNDS = 4;

/** The whole robots.txt as it is now, the audit if there is one, and the intents that go before the wishes. */
export type Today = { text: string; report?: Report; first?: readonly Intent[] };

/** The intents that take today's file to one that meets all the wishes, after `first`. None where they hold. */
export function intentsOfWishes(
  wishes: readonly Wish[],
  roster: Roster,
  { text, report, first = [] }: Today,
): Intent[] {
  const draft = new Draft(text, wishes, roster);
  const original = draft.setting;
  draft.add(first);
  const before = draft.setting.file;
  const stopped = (wish: AccessWish): string[] =>
    report && wish.allowed
      ? visitGaps(wish, report, original).flatMap((gap) => (gap.mendable ? gap.crawlers : []))
      : [];
  for (const name of wishes.filter(isAccessWish).flatMap(stopped))
    open(draft, [roster.forToken(name)], undefined, before);

  const steps = wishes
    .flatMap((wish) => (isAccessWish(wish) || ("indexed" in wish && wish.indexed) ? wish : []))
    .flatMap((wish) => pathsOf(wish).map((path) => ({ wish, path })))
    .sort(
      (a, b) => normalisePattern(a.path).length - normalisePattern(b.path).length || breadth(b.wish) - breadth(a.wish),
    );
  for (let round = 0, known = -1; round < MOST_ROUNDS && known < draft.intents.length; round++) {
    known = draft.intents.length;
    if (round > 0) draft.redo();
    for (const { wish, path } of steps) meet(draft, wish, path, before);
    for (const wish of wishes.toSorted((a, b) => breadth(b) - breadth(a))) pace(draft, wish);
  }
  const reserved = RESERVABLE_USES.filter((use) =>
    wishes.some(
      (wish) => "use" in wish && wish.use === use && !wish.allowed && (!report || useGaps(wish, report).length > 0),
    ),
  );
  return [...draft.intents, ...reserved.map((use): Intent => ({ kind: "reserve", use }))];
}

function breadth(wish: Wish): number {
  return "crawlers" in wish ? (wish.crawlers.includes(EVERYONE) ? 2 : 0) : 1;
}

function meet(draft: Draft, wish: AccessWish | IndexWish, path: string, before: RobotsFile): void {
  const misses = (): Miss[] => missesAt(path, wish, draft.setting).filter(({ isManaged }) => !isManaged);
  const mend = (missed: Miss[]): void => {
    const crawlers = missed.map(({ crawler }) => crawler);
    if ("indexed" in wish || wish.allowed) open(draft, crawlers, wish.paths && path, before);
    else
      draft.add(crawlers.map(({ token }) => ({ kind: "block", agent: token, ...(wish.paths && { paths: [path] }) })));
  };
  // The group for all goes first, since most crawlers then need none of their own.
  mend(misses().filter(({ crawler }) => crawler.name === EVERYONE));
  mend(misses().filter(({ mayFollow }) => !mayFollow));
  // What is left reads others' groups in a way of its own, and only its own group settles that.
  const unnamed = misses().filter(({ crawler }) => !draft.setting.file.names(crawler.token));
  draft.add(unnamed.map(({ crawler }) => ({ kind: "name", agent: crawler.token })));
}

/** Opens a path or the site, and puts back the bans beneath it that went with that. */
function open(draft: Draft, crawlers: Crawler[], path: string | undefined, before: RobotsFile): void {
  const paths = path === undefined || path === "/" ? {} : { paths: [path] };
  draft.add(crawlers.map(({ token }) => ({ kind: "allow", agent: token, ...paths })));
  // A ban on the homepage alone is a listed one, which outlasts that.
  const homeless = crawlers.filter((crawler) => !paths.paths && !allows(draft.setting.file, crawler, "/$"));
  draft.add(homeless.map(({ token }) => ({ kind: "allow", agent: token, paths: ["/$"] })));
  for (const kind of ["block", "allow"] as const) {
    const lost = crawlers.map((crawler) => ({
      crawler,
      paths: keptBeneath(path ?? "/", kind, crawler, before, draft.setting),
    }));
    const alike = [...groupBy(lost, ({ paths }) => paths.join(" ")).values()].flat();
    draft.add(alike.flatMap(({ crawler, paths }) => (paths.length > 0 ? { kind, agent: crawler.token, paths } : [])));
  }
}

function pace(draft: Draft, wish: Wish): void {
  const slow = (crawler: Crawler, seconds: number | null): Intent[] => {
    const intent = seconds === null ? null : ({ kind: "slow", agent: crawler.token, seconds } as const);
    return intent && !draft.intents.some((known) => JSON.stringify(known) === JSON.stringify(intent)) ? [intent] : [];
  };
  if (isAccessWish(wish) && wish.allowed)
    draft.add(
      heldTo(wish, draft.setting).flatMap((crawler) => slow(crawler, exceededPace(crawler, draft.setting.file))),
    );
  if (!("delay" in wish)) return;
  const hasty = (): Crawler[] =>
    pacedBy(wish, draft.setting).filter((one) => paceOf(draft.setting.file, one) < wish.delay);
  draft.add(hasty().flatMap((crawler) => (crawler.name === EVERYONE ? slow(crawler, wish.delay) : [])));
  draft.add(hasty().flatMap((crawler) => slow(crawler, wish.delay)));
}
