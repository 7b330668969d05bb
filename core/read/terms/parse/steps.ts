// Step 5: a scope's chunks become a tree. "use bots to order goods or to copy pages" is one step with two ends.
import type { Tag } from "../tagger.ts";
import { type Chunk, chunkHas, tagsOf } from "./chunks.ts";
import type { Scope } from "./rulings.ts";
import { has, is, MACHINES, OTHER_MATTER, pick, READING, relabel, SITE_MATTER } from "./tags.ts";

/** An act with its nouns. It is the purpose, the job or the predicate of its `parent`. */
export type Step = {
  parent: Step | null;
  act: Tag[];
  nouns: Tag[];
  /** What follows "such as": it can name a means, but narrows nothing. */
  examples: Tag[];
  limits: Tag[];
  /** Words that no lexicon knows, where an act or an object would stand. */
  unknown: { act: Tag[]; object: Tag[] };
  role: "act" | "subject" | "example";
};

/** Keeps the work on an endless chain of purposes linear. */
const LONGEST_CHAIN = 8;

export function readSteps({ chunks, ruling }: Scope): Step[] {
  const tree = new Tree();
  const isOwn = (chunk: Chunk | undefined): boolean =>
    chunk?.kind === "ruling" && ruling?.words.at(-1) === chunk.tags.at(-1);
  for (const [index, chunk] of chunks.entries()) {
    if (isOwn(chunk)) tree.passRuling(ruling?.isModal ?? false, chunks[index + 1]);
    else tree.add(chunk, chunks[index + 1], chunks[index + 1]?.kind === "ruling" && !isOwn(chunks[index + 1]));
  }
  return tree.steps;
}

export function pathTo(step: Step): Step[] {
  return step.parent ? [...pathTo(step.parent), step] : [step];
}

class Tree {
  readonly steps: Step[] = [];
  private step = this.open(null);
  /** What the scope's acts share: the subject of its modal. */
  private root: Step | null = null;
  /** The small words since the last act, noun or limit. */
  private lead: Chunk[] = [];
  private last: Chunk["kind"] | null = null;
  private isModal = false;

  /** `isRuledApart`: a modal of its own follows, as in "… behind a wall where spiders cannot go". */
  add(chunk: Chunk, next: Chunk | undefined, isRuledApart: boolean): void {
    if (isRuledApart && chunk.kind === "noun" && this.leads("which")) return;
    if (chunk.kind === "close") this.leaveExamples();
    else if (chunk.kind === "word") this.addWords(chunk, next);
    else if (chunk.kind !== "act" && chunk.kind !== "noun" && chunk.kind !== "limit") this.lead.push(chunk);
    else {
      this[chunk.kind](chunk.tags);
      [this.lead, this.last] = [[], chunk.kind];
    }
  }

  passRuling(isModal: boolean, next: Chunk | undefined): void {
    this.leaveExamples();
    if (isModal && !isEmpty(this.step)) {
      for (const step of pathTo(this.step)) step.role = "subject";
      this.root = this.step;
      this.step = this.open(this.root);
    }
    [this.lead, this.last, this.isModal] = [[], "ruling", isModal || chunkHas(next, "infinitive")];
  }

  private act(tags: Tag[]): void {
    const { step } = this;
    const isAfterNoun = this.last === "noun" && !this.leads("joint", "but", "link", "example") && !namesAgent(step);
    const hasVerb = step.act.length > 0 || has(step.unknown.act, "infinitive");
    const isSecond = isAfterNoun && (hasVerb || this.leads("which")) && !has(tags, "automated", "price", "scraping");
    // A list may have lost its commas. Else, as in "content that you copied", this is no act of the reader's.
    if (isSecond && is(tags[0], "infinitive") && !this.leads("which")) this.step = this.open(this.root);
    else if (!isSecond && !this.branch(is(tags[0], "use", "training")) && step.act.length > 0)
      this.step = this.open(step);
    if (this.step !== step || !isSecond) this.step.act.push(...tags);
    this.step.nouns.push(...pick(tags, ...SITE_MATTER).flatMap(asConjunct));
  }

  private noun(tags: Tag[]): void {
    const { step } = this;
    if (this.leads("example") && step.nouns.length > 0 && !this.leads("link")) {
      step.examples.push(...tags);
      return;
    }
    // In "copy, adapt or translate the content" all the verbs share the object.
    const isShared = !has(step.nouns, ...SITE_MATTER, ...OTHER_MATTER) && !is(tags[0], "otherPurpose", "abuse");
    const isPurpose = this.leads("link") && step.nouns.length > 0 && has(tags, "ai", "otherPurpose", "abuse");
    if (isPurpose || (this.leads("joint") && !isShared)) this.branch(false);
    else if (this.leads("which") && namesAgent(step)) this.step = this.open(step);
    // In "high-volume, automated or electronic means" the load is one choice of three.
    if (this.last === "limit" && this.leads("joint") && step.nouns.length === 0)
      step.limits = step.limits.filter((tag) => !is(tag, "rate"));
    this.step.nouns.push(...tagsOf(this.lead.filter(({ kind }) => kind === "link" || kind === "joint")), ...tags);
  }

  private limit(tags: Tag[]): void {
    // A limit in brackets is a limit all the same.
    this.lead = this.lead.filter((chunk) => !chunkHas(chunk, "open"));
    this.branch(false);
    this.step.limits.push(...tags);
  }

  private addWords({ tags }: Chunk, next: Chunk | undefined): void {
    const words = pick(tags, "word", "neutral", "infinitive");
    const isPurpose = chunkHas(this.lead.at(-1), "inOrderTo") && this.last === "noun" && namesAgent(this.step);
    // ", as set out in robots.txt" goes on with the same act.
    if (next?.kind === "limit" && !has(tagsOf(this.lead), "and"))
      this.lead = this.lead.filter(({ kind }) => kind !== "joint");
    if (words.length === 0 || has(tags, "them") || next?.kind === "act" || next?.kind === "limit") return;
    if (isPurpose || (this.last === "ruling" && this.isModal && !this.leads("joint", "example"))) {
      if (this.branch(false)) this.lead = [];
      this.step.unknown.act.push(...words);
    } else if (
      !this.leads("joint", "example", "which", "is") &&
      (this.last === "act" || this.last === "noun" || (this.last === null && next?.kind === "ruling"))
    ) {
      this.step.unknown.object.push(...words);
    }
  }

  /** Moves to the step that the small words open, if they open one. `isNewUse`: "… or use …" is never a purpose. */
  private branch(isNewUse: boolean): boolean {
    const { step } = this;
    const isLinked = this.leads("link", "which");
    const isListed = this.lead.some((joint) => chunkHas(joint, "and", "but")) || (this.leads("joint") && !isLinked);
    if (isEmpty(step)) return false;
    if (this.leads("example")) this.step = this.open(step, "example");
    else if (isListed) this.step = this.open(isNewUse && !isLinked ? this.root : step.parent, step.role);
    else if (isLinked) this.step = this.open(step);
    return this.step !== step;
  }

  private leaveExamples(): void {
    this.step = pathTo(this.step).find(({ role }) => role === "example")?.parent ?? this.step;
    this.lead = [];
  }

  private leads(...kinds: Chunk["kind"][]): boolean {
    return this.lead.some(({ kind }) => kinds.includes(kind));
  }

  private open(parent: Step | null, role: Step["role"] = "act"): Step {
    const above = parent && pathTo(parent).length >= LONGEST_CHAIN ? parent.parent : parent;
    const step = {
      parent: above,
      act: [],
      nouns: [],
      examples: [],
      limits: [],
      unknown: { act: [], object: [] },
      role,
    };
    this.steps.push(step);
    return step;
  }
}

export function isEmpty({ act, nouns, limits, unknown }: Step): boolean {
  return act.length + nouns.length + limits.length + unknown.act.length + unknown.object.length === 0;
}

function isLight({ act }: Step): boolean {
  return !has(act, ...READING, "share", "training", "decompile", "otherPurpose");
}

/** Whether it ends in someone or something that can act: "any software that …", "anyone who …". */
function namesAgent(step: Step): boolean {
  const { nouns } = step;
  return is(nouns.at(-1), "people", ...MACHINES) || (isLight(step) && has(nouns, "tool", "otherProperty", ...MACHINES));
}

function asConjunct(tag: Tag): Tag[] {
  const matter = tag.labels.filter((label) => SITE_MATTER.includes(label));
  return [relabel(tag, matter), relabel(tag, ["comma"])];
}
