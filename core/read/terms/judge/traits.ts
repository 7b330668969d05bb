// The questions that the rules ask of a frame. Those that give tags give the words that answer, or none.
import { tagsOf } from "../parse/chunks.ts";
import type { Frame } from "../parse/frames.ts";
import type { Sort, Thing } from "../parse/nouns.ts";
import { isBarring } from "../parse/rulings.ts";
import { CRAWLING, has, is, MACHINES, MEANS, OTHER_MATTER, pick, READING, TAKING } from "../parse/tags.ts";
import type { Label, Tag } from "../tagger.ts";

export const OURS: Sort[] = ["site", "content", "data", "database", "price"];

export function when(condition: boolean, words: Tag[]): Tag[] {
  return condition ? words : [];
}

export function either(...answers: Tag[][]): Tag[] {
  return answers.find((words) => words.length > 0) ?? [];
}

export function does({ act }: Frame, ...acts: Label[]): boolean {
  return has(act, ...acts);
}

export function isAbout(things: Thing[], ...sorts: Sort[]): boolean {
  return things.some(({ sort }) => sorts.includes(sort));
}

/** The object, or what was spoken of last. In "copy them to other sites" the object is only a place. */
export function matterOf({ object, topic }: Frame): Thing[] {
  return object[0] && object[0].sort !== "otherSite" ? object : [...topic, ...object];
}

/** Whether any of its words is the site or a part of it, as in "data from the Site". */
export function namesSite({ object, purpose }: Frame): boolean {
  return has([...tagsOf(object), ...purpose], "site", "database");
}

/** The words that name a program which visits, as opposed to "renews automatically" or "a robot mower". */
export function machineOf(frame: Frame): Tag[] {
  const { means, act, object, conditions } = frame;
  if (means.length === 0) return [];
  const isOnSite = isAbout(object, ...OURS);
  const isAutomaticVisit = does(frame, "access", "index") || (does(frame, "use") && isAbout(object, "site"));
  const isBare = !has(act, "word") && !isAbout(matterOf(frame), "goods", "unknown") && frame.purpose.length === 0;
  return either(
    pick(means, "crawler", "crawlerName", "bot"),
    when(has(means, "automated") && has(means, "tool", "script", "robot"), pick(means, "automated", "tool")),
    when(isAutomaticVisit || has(conditions, "rate", "robotsTxt"), pick(means, "automated")),
    when(isOnSite || isBare || does(frame, ...READING) || has(conditions, "rate", "robotsTxt"), pick(means, "robot")),
    when((isOnSite && does(frame, ...READING)) || has(conditions, "rate"), pick(means, "script")),
  );
}

/** "any program that monitors the Site". One that only views pages may be a browser, and one for videos a recorder. */
export function takingProgramOf(frame: Frame): Tag[] {
  if (!has(frame.means, "program")) return [];
  const takesData = does(frame, "download", "copy") && isAbout(frame.object, "data", "price", "database");
  const takesPages = does(frame, "download", "copy") && frame.object.length === 1 && isAbout(frame.object, "site");
  const takes = does(frame, "monitor", "collect", "extract", "takes") && isAbout(frame.object, ...OURS);
  // "saves data to our servers" takes nothing from them.
  const isSent = frame.object.some(({ tags }) => has(tags, "inOrderTo") && has(tags, "site") && !has(tags, "from"));
  return when((takes || takesData || takesPages) && !isSent, pick(frame.means, "program"));
}

export function extractionOf(frame: Frame): Tag[] {
  const { act, object } = frame;
  // Among "copy, extract, adapt, …" it is one more word for copying.
  const sorts: Sort[] = does(frame, "copy", "decompile") ? ["data", "database", "price"] : OURS;
  const isFromSite = has(
    [...tagsOf(object), ...tagsOf(frame.topic).filter((tag) => is(tag, "database"))],
    "site",
    "database",
  );
  return either(
    pick(act, "dataMining"),
    when(
      isAbout(matterOf(frame), ...sorts) || (isAbout(object, "unknown") && has(frame.means, "program")),
      pick(act, "extract"),
    ),
    when(isAbout(object, "content", "data") && isFromSite, pick(act, "collect")),
  );
}

/** Whatever is taken by machine or in bulk is taken from the site, unless the words say otherwise. */
export function bulkTakingOf(frame: Frame): Tag[] {
  const { means, act, object } = frame;
  if (means.length === 0) return [];
  const manner = either(pick(means, "systematic", "automated"), machineOf(frame), pick(means, "substantial"));
  // "a substantial part" is also what copyright law says of any work.
  const isOnlyCopied = is(manner[0], "substantial") && does(frame, "copy") && !isAbout(object, "data", "database");
  const isOther = isAbout(object, "otherPurpose", "otherProperty", "abuse", "othersContent");
  // "The invoice cannot be downloaded automatically" is no rule for crawlers.
  const isSure =
    has(act, ...MEANS) || machineOf(frame).length > 0 || (has(means, "systematic") && !isAbout(object, "goods"));
  const isOurs = isAbout(object, ...OURS) || (!isOther && isSure);
  return when(manner.length > 0 && !isOnlyCopied && isOurs, pick(act, ...TAKING, "copy"));
}

export function databaseTakingOf(frame: Frame): Tag[] {
  const { object, act } = frame;
  const isDatabaseAlone = isAbout(object, "database") && !isAbout(object, "content", "site", "otherProperty");
  return either(
    when(isAbout(object, "database"), pick(act, "build", "collect")),
    when(isDatabaseAlone && !does(frame, "share"), pick(act, "download", "copy")),
  );
}

export function priceWatchingOf(frame: Frame): Tag[] {
  const isByMachine = has(frame.means, "automated", "program", "bot", "crawler", "robot", "script", "systematic");
  const acts = pick(frame.act, "monitor", "collect", "extract", ...CRAWLING);
  return when(isAbout(matterOf(frame), "price"), either(acts, when(isByMachine, pick(frame.act, ...READING))));
}

/** Whatever in a frame a crawler would do. */
export function crawlingOf(frame: Frame): Tag[] {
  const finders = [machineOf, takingProgramOf, extractionOf, bulkTakingOf, databaseTakingOf, priceWatchingOf];
  return either(pick(frame.act, ...CRAWLING, "index"), ...finders.map((find) => find(frame)));
}

/** The words, where the frame is about crawling. */
export function ifCrawling(frame: Frame, words: Tag[]): Tag[] {
  return when(words.length > 0 && crawlingOf(frame).length > 0, words);
}

/** Words that are about crawlers wherever they stand. */
export function jargonOf(frame: Frame): Tag[] {
  const words = [...frame.act, ...frame.means, ...frame.conditions];
  const readsSite = does(frame, ...READING) && isAbout(frame.object, ...OURS);
  return either(
    pick(words, "crawler", "scraping", "dataMining", "tdm", "robotsTxt"),
    when(!isAbout(frame.object, "goods", "unknown"), pick(frame.act, "scrape")),
    when(readsSite && has(frame.means, "bot", "robot", "tool"), machineOf(frame)),
    when(does(frame, ...READING), pick(frame.means, "crawlerName")),
    when(
      has([...frame.act, ...frame.means], "systematic", "script") && isAbout(frame.object, ...OURS),
      bulkTakingOf(frame),
    ),
    when(namesSite(frame) && isAbout(frame.object, "data", "database", "price"), pick(frame.act, "extract")),
    when(has(frame.means, ...MACHINES), priceWatchingOf(frame)),
    when(readsSite && isBarring(frame.force) && does(frame, ...TAKING), pick(frame.means, "program")),
  );
}

/** What a machine is barred from, where that is not reading the site: ordering, voting, spreading viruses. */
export function otherEndOf(frame: Frame): Tag[] {
  const { object, purpose, act, means } = frame;
  const others = object.filter(({ sort }) => !OURS.includes(sort) && sort !== "unknown" && sort !== "otherSite");
  const ends = has(purpose, ...READING) ? [] : pick(purpose, ...OTHER_MATTER);
  if (has(purpose, "anyPurpose") || does(frame, "scraping", "dataMining", "tdm")) return [];
  if (does(frame, ...READING)) {
    const isOnlyVisit = !does(frame, ...TAKING, ...CRAWLING, "index", "monitor", "copy");
    if (does(frame, "scrape") && !isAbout(object, "goods")) return [];
    // A crawler may watch goods, but nobody scrapes a pan with one.
    const isOfSite =
      isAbout(object, ...OURS) ||
      has(tagsOf(object), "site") ||
      (!isOnlyVisit && has(means, ...MACHINES) && isAbout(object, "goods"));
    return isOfSite || others.length === 0 ? when(isOnlyVisit, ends) : tagsOf(others);
  }
  // In "use viruses, bots or worms" each is barred by itself.
  const isListed = ({ sort, tags }: Thing): boolean => sort === "abuse" && !has(tags, "inOrderTo", "bot", "automated");
  const named = does(frame, "verb", "share", "word") ? others : others.filter((thing) => !isListed(thing));
  return either(pick(act, "otherPurpose"), ends, when(object[0]?.sort !== "site", tagsOf(named)));
}

/** The words that narrow a ban to a load, or to what robots.txt refuses. A search engine's own limits narrow nothing. */
export function limitOf({ conditions, exceptions }: Frame, limit: "rate" | "robotsTxt"): Tag[] {
  return when(!has(exceptions, "searchEngine"), pick([...conditions, ...exceptions], limit));
}

/** The words that name AI as what is trained or served. */
export function aiUseOf({ act, purpose, means }: Frame): Tag[] {
  return either(pick(purpose, "ai"), pick(act, "ai"), when(has(act, "training", "build"), pick(means, "ai")));
}

export function copyingOf(frame: Frame): Tag[] {
  const { object, topic, act, exceptions, force } = frame;
  const isUnnamed = object.every(({ sort }) => sort === "unknown");
  // Of things that we have no word for, a site guards its own with "without our permission".
  const isGuarded =
    object.length === 0 || force === "needs-consent" || has([...exceptions, ...act], "consent", "share");
  const isOurs =
    isAbout(isUnnamed ? topic : matterOf(frame), ...OURS) || (isUnnamed && isGuarded && topic.length === 0);
  const isPosted = isAbout(object, "othersContent", "abuse", "likeness") && !isAbout(object, "site");
  return when(isOurs && !isPosted, pick(act, "copy"));
}

/** Using or passing on the content, where only permission would allow it. */
export function reuseOf(frame: Frame): Tag[] {
  const { object, force, exceptions, conditions, act, purpose } = frame;
  const isContent = isAbout(matterOf(frame), "content") && !isAbout(object, "othersContent", "abuse", "personalData");
  const needsConsent = force === "needs-consent" || has([...exceptions, ...conditions], "consent", "licence");
  const isElsewhere = has([...tagsOf(object), ...purpose], "otherSite");
  const isWholesale =
    pick(act, "share").length > 1 && namesSite(frame) && isAbout(object, "content", "site") && !does(frame, "access");
  const isFromSite = does(frame, "share") && has(tagsOf(object), "from") && namesSite(frame);
  const isBarred = (isContent && (needsConsent || isElsewhere || isFromSite)) || isWholesale;
  return when(
    isBarred && (isElsewhere || !has([...act, ...purpose], "otherPurpose", "abuse")),
    pick(act, "share", "use", "download", ...(isElsewhere ? (["verb"] as const) : [])),
  );
}

/** Whether what may be used, or not, is the site or its content. With no object at all, it is. */
export function isUseOfSite(frame: Frame): boolean {
  const matter = matterOf(frame).filter(({ sort }) => sort !== "unknown");
  return isAbout(matter, "site", "content", "data", "database") || matter.length === 0;
}
