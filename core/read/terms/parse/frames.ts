// Step 6: each path through a scope's steps is read into frames, which are all that the rules see.
import type { Label, Tag } from "../tagger.ts";
import type { Aside } from "./asides.ts";
import { tagsOf } from "./chunks.ts";
import { type Nouns, readNouns, type Thing, thingsIn } from "./nouns.ts";
import type { Force, Scope } from "./rulings.ts";
import { isEmpty, pathTo, readSteps, type Step } from "./steps.ts";
import { gather, has, is, MACHINES, MEANS, OTHER_MATTER, pick, READING, relabel, SITE_MATTER } from "./tags.ts";

/** One thing that a statement says: "You [actor] may not [force] copy [act] prices [object] with bots [means] …". */
export type Frame = {
  force: Force;
  /** The words that give the force. They may be a lead-in's. */
  ruling: Tag[];
  actor: Tag[];
  act: Tag[];
  object: Thing[];
  /** What was spoken of last, for an act with no object: "The texts are ours. Copying is forbidden." */
  topic: Thing[];
  means: Tag[];
  purpose: Tag[];
  conditions: Tag[];
  exceptions: Tag[];
};

const CONDITIONS: Label[] = ["rate", "robotsTxt", "eligibility"];
/** Acts that say what is done. "use" and "engage in" leave that to their purpose. */
const FULL_ACTS: Label[] = [...READING, "share", "build", "training", "decompile"];

export function readFrames(scope: Scope, asides: Aside[], topic: Thing[]): Frame[] {
  const steps = readSteps(scope).filter((step) => !isEmpty(step));
  const parents = new Set(steps.filter(({ role }) => role !== "example").map(({ parent }) => parent));
  const asidesOf = (role: Aside["role"]): Tag[] => tagsOf(asides.filter((aside) => aside.role === role));
  const conditions = [...pick(tagsOf(scope.chunks), "only", "licence"), ...asidesOf("condition")];
  const frames: Frame[] = [];
  let latest = topic;
  for (const path of steps.filter((step) => !parents.has(step)).map(pathTo)) {
    // "…, whether for profit or not" leaves no use over.
    const limits = gather(path, ({ role, limits }) => (role === "example" ? without(limits, ["commercial"]) : limits));
    const nouns = path.map((step, at) => nounsOf(step, path[at + 1]));
    for (const main of mainSteps(path)) {
      const at = path.indexOf(main);
      frames.push({
        force: scope.ruling?.force ?? "describes",
        ruling: scope.ruling?.words ?? [],
        actor: scope.subject ? [scope.subject] : [],
        act: main.act.length > 0 ? main.act.filter((tag) => !is(tag, "word", "and", "comma")) : main.unknown.act,
        object: ownObject(nouns.slice(0, at + 1)) ?? otherObject(path.slice(0, at + 1), steps),
        topic: latest,
        means: gather(nouns, ({ means }, step) =>
          step > at && !has(means, ...MACHINES) ? without(means, ["program"]) : means,
        ),
        purpose: [...gather(path, purposeOf), ...gather(path.slice(at + 1), wordsOf), ...without(limits, CONDITIONS)],
        conditions: [...pick(limits, ...CONDITIONS), ...conditions],
        exceptions: asidesOf("exception"),
      });
    }
    latest = topicOf(frames.slice(-1)) ?? latest;
  }
  return frames;
}

export function topicOf(frames: Frame[]): Thing[] | undefined {
  return frames.findLast(({ object }) => object.some(({ sort }) => sort !== "unknown"))?.object;
}

/** The steps that get a frame: each full act, or else the one step that says most. */
function mainSteps(path: Step[]): Step[] {
  const predicate = path.filter(({ role }) => role !== "subject");
  // "Data gathered by bots may not be sold" bars no gathering, but "Scraping may not be used" bars scraping.
  const isIdle = predicate.some(({ act, unknown }) => has(act, ...FULL_ACTS) || act.length < unknown.act.length);
  const candidates = isIdle ? predicate : path;
  const full = candidates.filter(({ act }) => has(act, ...FULL_ACTS));
  if (full.length > 0) return full;
  const main = predicate.find(({ nouns }) => has(nouns, ...MACHINES)) ?? predicate[0] ?? path.at(-1);
  return main ? [main] : [];
}

/** `next` is the step that this one leads to. */
function nounsOf({ act, nouns, examples, role }: Step, next: Step | undefined): Nouns {
  // The subject of "may not be copied" is acted on.
  const isActedOn = role === "subject" && next?.role !== "subject" && !isUse(next?.act ?? []);
  const areUsed = act.length > 0 ? isUse(act) : !isActedOn && (next !== undefined || has(nouns, ...MACHINES));
  const { things, means } = readNouns(nouns, areUsed);
  const own = [...pick(act, ...MEANS), ...means];
  // A crawler that is only an example is a crawler all the same, but no longer one by name.
  const unnamed = (tag: Tag): Tag => (is(tag, "crawlerName") ? relabel(tag, ["crawler"]) : tag);
  const given = readNouns(examples, areUsed || has(own, "tool")).means.map(unnamed);
  return { things, means: [...(role === "example" ? own.map(unnamed) : own), ...given] };
}

function isUse(act: Tag[]): boolean {
  return has(act, "use", "build") && !has(act, ...READING, "share");
}

/** The last things that a path names. A place leaves the earlier ones in: "Texts may not be put on other sites". */
function ownObject(nouns: Nouns[]): Thing[] | undefined {
  const [own, earlier = []] = nouns
    .map(({ things }) => things)
    .filter(({ length }) => length > 0)
    .reverse();
  const { things = [], means = [] } = nouns.at(-1) ?? {};
  // "… to spread viruses, or to run bots" are two deeds.
  if (things.length === 0 && has(means, "crawler", "bot")) return own?.filter(({ sort }) => sort !== "abuse");
  const isPlace = own?.every(({ sort }) => sort === "site" || sort === "otherSite");
  return own && isPlace ? [...earlier.filter(({ sort }) => sort === "content"), ...own] : own;
}

/** Words that we do not know, or what a later verb shares with this one: "copy, or sell for profit, our texts". */
function otherObject(path: Step[], steps: Step[]): Thing[] {
  const unknown = path.findLast((step) => step.unknown.object.length > 0)?.unknown.object;
  if (unknown) return [{ sort: "unknown", tags: unknown }];
  const main = path.at(-1);
  if (main && has(main.act, "copy") && is(main.nouns[0], "tool")) return [{ sort: "unknown", tags: main.nouns }];
  if (!main || main.act.length === 0 || main.nouns.length > 0) return [];
  const sharing = steps.slice(steps.indexOf(main) + 1).find(({ nouns }) => has(nouns, ...SITE_MATTER, ...OTHER_MATTER));
  return sharing && !has(sharing.nouns, "otherPurpose", "abuse") ? thingsIn(sharing.nouns) : [];
}

/** "use our content for AI" has its purpose among its nouns. In "use bots, AI or scripts" it is one more tool. */
function purposeOf({ nouns }: Step): Tag[] {
  return nouns.filter(
    (tag, index) =>
      is(tag, "ai") && (has(nouns.slice(0, index), "inOrderTo") || is(nouns[index + 1], "crawler", "bot", "robot")),
  );
}

function wordsOf({ act, nouns, unknown }: Step): Tag[] {
  return without([...unknown.act, ...act, ...nouns], ["and", "comma"]);
}

function without(tags: Tag[], labels: Label[]): Tag[] {
  return tags.filter((tag) => !is(tag, ...labels));
}
