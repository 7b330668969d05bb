// The uses that a frame names: search, AI answers, AI training, mining and prices. `tags` are its statement's.
import type { Use } from "../../base/report/vocabulary.ts";
import { aiUseOf, does, isAbout, matterOf, OURS, priceWatchingOf } from "./judge/traits.ts";
import type { Frame } from "./parse/frames.ts";
import { isBarring } from "./parse/rulings.ts";
import { CRAWLING, has, is, isOperator, MACHINES, pick } from "./parse/tags.ts";
import type { Tag } from "./tagger.ts";

export function usesBarred(frame: Frame, tags: Tag[]): Use[] {
  if (frame.force === "reserves") return aiUses(frame);
  if (!isBarring(frame.force)) return [];
  return [
    ...searchUse(frame, tags),
    ...aiUses(frame),
    ...(priceWatchingOf(frame).length > 0 ? (["prices"] as const) : []),
  ];
}

/** For a frame that allows its act outright. What a site allows itself, or does with its own tools, is no permission. */
export function usesAllowed(frame: Frame, tags: Tag[]): Use[] {
  const { actor, ruling, act, object, purpose, conditions } = frame;
  const isOwnAct = actor.some(isOperator) && has(ruling, "may");
  const isMining = has(act, "tdm") || (has(act, "dataMining") && has(ruling, "allowed"));
  const isOfSite = isAbout(object, "site", "content") || (isMining && object.length === 0);
  if (isOwnAct || !isOfSite || isAbout(object, "othersContent", "personalData") || has(conditions, "consent"))
    return [];
  const namesAiEnd = has([...act, ...purpose], "training", "answering");
  return [...searchUse(frame, tags), ...(namesAiEnd ? aiUses(frame) : []), ...(isMining ? (["mining"] as const) : [])];
}

/** "No robots on our prices" and "no search engines" leave other reading alone. */
export function barsOneUse(frame: Frame, tags: Tag[]): boolean {
  if (searchUse(frame, tags).length > 0) return !has(frame.means, ...MACHINES, "tool", "program");
  const matter = matterOf(frame);
  return (
    priceWatchingOf(frame).length > 0 && matter[0]?.sort === "price" && !isAbout(matter, "content", "data", "database")
  );
}

/** A search engine as the subject, or in a list of robots. Elsewhere it is mostly the exception to a ban. */
function searchUse(frame: Frame, tags: Tag[]): Use[] {
  const [engine] = pick(frame.means, "searchEngine");
  if (!engine || !does(frame, "index", "access", ...CRAWLING) || !isAbout(frame.object, ...OURS)) return [];
  const before = tags.filter((tag) => tag.end <= engine.start && !is(tag, "including", "and", "comma", "with", "none"));
  const neighbours = before.slice(-2);
  const isSubject = before.length < 2 && !has(before, "only");
  return isSubject || (has(neighbours, ...MACHINES, "index") && !has(neighbours, "except", "not")) ? ["search"] : [];
}

function aiUses(frame: Frame): Use[] {
  const { act, object, purpose } = frame;
  const named = aiUseOf(frame);
  const isOthers = isAbout(object, "othersContent", "personalData") && !isAbout(object, "content", "data");
  // "Due to machine learning, output may not be unique" bars no deed.
  const isNoDeed = act.length > 0 && act.every((tag) => is(tag, "word")) && !isAbout(object, "content", "data");
  if (named.length === 0 || isOthers || (isNoDeed && !has(purpose, "training"))) return [];
  const words = [...act, ...purpose, ...frame.means];
  if (!has(words, "answering")) return ["ai-training"];
  return has(words, "training") ? ["ai-answers", "ai-training"] : ["ai-answers"];
}
