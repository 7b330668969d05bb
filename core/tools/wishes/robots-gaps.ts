import { asReason } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import { readableAddress } from "../../base/readable.ts";
import type { Message } from "../../base/report/schema.ts";
import { shortList, shortText } from "../../base/shorten.ts";
import { type Crawler, honoursDelay } from "../../crawlers/policy/crawler.ts";
import { coversSite } from "../../read/robots/pattern.ts";
import { allows, paceOf, patternsFor } from "../fix/answers.ts";
import { addressOf, audienceOf, exceededPace, type Miss, missesAt, pacedBy, type Setting } from "./demands.ts";
import { type Gap, gathered, type Shortfall } from "./gap.ts";
import { decidingWishes, RANKS, rankOf } from "./matching.ts";
import { type AccessWish, type CrawlerWish, type DelayWish, type IndexWish, pathsOf } from "./schema.ts";

/** Those of a wish's crawlers that no closer wish takes from it. */
export function heldTo(wish: AccessWish, setting: Setting): Crawler[] {
  return audienceOf(wish, setting).filter((crawler) =>
    pathsOf(wish).some((path) => decidingWishes(setting.wishes, crawler, addressOf(path)).includes(wish)),
  );
}

export function accessGaps(wish: AccessWish | IndexWish, setting: Setting): Gap[] {
  const misses = pathsOf(wish).flatMap((path) => missesAt(path, wish, setting));
  return gathered([
    ...misses.map((miss) => missed(miss, "indexed" in wish || wish.allowed, setting)),
    ...("indexed" in wish ? [] : heldTo(wish, setting).flatMap((crawler) => beyondRules(wish, crawler, setting))),
  ]);
}

function missed({ crawler, path, line, mayFollow, isManaged }: Miss, isWelcome: boolean, { file }: Setting): Shortfall {
  const values = {
    path: readableAddress(path),
    line: line ?? 0,
    text: shortText(file.lineText(line ?? 0).trim()),
  };
  if (isManaged) {
    const setting = asReason(say("publish_managed_setting"));
    const sentence = (agents: string): Message => say("wish_gap_managed", { agents, path: values.path, ...setting });
    return { crawler: crawler.name, sentence, paths: [path], line };
  }
  const key = isWelcome ? "wish_gap_refused" : line === null ? "wish_gap_open" : "wish_gap_opened";
  const sentence = (agents: string): Message =>
    mayFollow ? say("wish_gap_may_follow", { ...values, agents, agent: mayFollow }) : say(key, { ...values, agents });
  return { crawler: crawler.name, sentence, paths: [path], line, mendable: true, certain: !mayFollow };
}

/** A delay can keep a crawler away, and no rule keeps out one that never reads them. */
function beyondRules(wish: AccessWish, crawler: Crawler, { file }: Setting): Shortfall[] {
  const { name, policy } = crawler;
  if (!wish.allowed) {
    const isHopeless = policy.obedience.obeys === "no" && rankOf(wish, crawler) === RANKS.named;
    return isHopeless ? [{ crawler: name, sentence: () => say("agent_neverObeys", { crawler: name }) }] : [];
  }
  const limit = exceededPace(crawler, file);
  if (limit === null) return [];
  const sentence = (): Message => say("visit_tooSlow", { crawler: name, seconds: paceOf(file, crawler), limit });
  return [{ crawler: name, sentence, line: crawler.pace(file)?.line ?? null, mendable: true }];
}

export function delayGaps(wish: DelayWish, setting: Setting): Gap[] {
  const { file } = setting;
  const shortfalls = pacedBy(wish, setting).flatMap((crawler): Shortfall[] => {
    const [{ name, policy }, seconds] = [crawler, paceOf(file, crawler)];
    if (seconds >= wish.delay) return [];
    if (honoursDelay(crawler) === false)
      return [{ crawler: name, sentence: (agent) => say("fix_ignores_delay", { agent }) }];
    const most = policy.pace?.mostSeconds ?? wish.delay;
    if (most < wish.delay && seconds >= most)
      return [{ crawler: name, sentence: (agents) => say("wish_gap_longest_delay", { agents, seconds }) }];
    const line = file.crawlDelay(crawler.groupIn(file) ?? name)?.line ?? null;
    const sentence = (agents: string): Message => say("wish_gap_delay", { agents, seconds, wanted: wish.delay });
    return [{ crawler: name, sentence, line, mendable: true }];
  });
  return gathered(shortfalls);
}

/** What an owner should know even where the wish is met. */
export function notesOn(wish: CrawlerWish, setting: Setting): Message[] {
  const { file, roster } = setting;
  const crawlers = "delay" in wish ? pacedBy(wish, setting) : heldTo(wish, setting);
  const note = (key: Note, about: readonly Crawler[]): Message[] =>
    about.length > 0 ? [say(key, { agents: shortList(about.map(({ name }) => name)) })] : [];
  const named = crawlers.filter((crawler) => rankOf(wish, crawler) === RANKS.named);
  const strangers = note(
    "wish_note_unknown",
    named.filter(({ written }) => written === null),
  );
  if ("delay" in wish)
    return [
      ...strangers,
      ...note(
        "wish_note_delay_unstated",
        crawlers.filter((one) => one.written && honoursDelay(one) === null),
      ),
    ];
  if (wish.allowed) {
    const closed = (wish.paths ? [] : named).flatMap((crawler) =>
      patternsFor(file, crawler).filter((pattern) => !coversSite(pattern) && !allows(file, crawler, pattern)),
    );
    const paths = shortList([...new Set(closed)].map(readableAddress));
    return [...strangers, ...(paths ? [say("wish_note_closed", { paths })] : [])];
  }
  const readers = "purpose" in wish ? roster.all.filter(({ purposes }) => purposes.includes(wish.purpose)) : [];
  return [
    ...strangers,
    ...note(
      "wish_note_spared",
      readers.filter((crawler) => rankOf({ ...wish, except: undefined }, crawler) === null),
    ),
    ...note(
      "wish_note_may_ignore",
      crawlers.filter(({ policy }) => policy.obedience.obeys !== "yes"),
    ),
  ];
}

type Note = "wish_note_unknown" | "wish_note_delay_unstated" | "wish_note_spared" | "wish_note_may_ignore";
