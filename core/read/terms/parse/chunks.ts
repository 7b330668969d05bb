// Step 2: like words join into chunks, across "and", commas and unknown words. So padding changes no sentence's shape.
import type { Label, Tag } from "../tagger.ts";
import { has, is, MEANS, OTHER_MATTER, READING, SITE_MATTER } from "./tags.ts";

const MODALS: Label[] = ["may", "must", "will"];
const HEADS: Label[] = [
  "mustNot",
  "allowed",
  "forbidden",
  "reserves",
  "requires",
  "covers",
  "disclaims",
  "penalty",
  "right",
];

/** A tag with several meanings is of the first kind that has one of them. */
const KINDS = {
  which: ["which"],
  ruling: [...MODALS, ...HEADS, "not", "none"],
  limit: ["rate", "robotsTxt", "personalUse", "commercial", "anyPurpose", "eligibility"],
  act: [...READING, "use", "share", "build", "training", "decompile", "verb"],
  noun: [...SITE_MATTER, ...OTHER_MATTER, ...MEANS, "personalData", "people", "othersContent", "likeness"],
  subject: ["user", "operator"],
  but: ["but"],
  joint: ["and", "comma"],
  example: ["including", "open"],
  close: ["close"],
  link: ["with", "without", "inOrderTo", "from"],
  is: ["is"],
} satisfies Record<string, Label[]>;

export type Kind = keyof typeof KINDS | "word";

/** "copy, adapt or scrape" is one chunk, and so is "all or any part, page or feature of our website". */
export type Chunk = { kind: Kind; tags: Tag[] };

/** What may stand inside a chunk of each kind. */
const BRIDGES = new Map<Kind, Kind[]>([
  ["noun", ["joint", "word", "link"]],
  ["act", ["joint", "word"]],
  ["limit", ["joint", "word"]],
  ["ruling", ["word", "subject"]],
  ["joint", []],
  ["word", []],
]);

const RANKED = Object.entries(KINDS) as [Kind, Label[]][];
const RANKS = new Map(RANKED.flatMap(([, labels], rank) => labels.map((label) => [label, rank])));

export function chunk(tags: Tag[]): Chunk[] {
  const chunks: Chunk[] = [];
  tags.forEach((tag, index) => {
    const kind = kindAt(tags, index);
    const bridges = BRIDGES.get(kind);
    let from = chunks.length - 1;
    while (from >= 0 && bridges?.includes(chunks[from]?.kind ?? "but")) from--;
    const open = from < 0 ? undefined : chunks[from];
    const standsAlone = kind === "act" && chunks.at(-1)?.kind === "joint" && opensDeed(tags, index);
    if (open?.kind === kind && bridges && !standsAlone) open.tags.push(...tagsOf(chunks.splice(from + 1)), tag);
    else if (open?.kind === "ruling" && kind === "is") open.tags.push(tag);
    else chunks.push({ kind, tags: [tag] });
    // Polish writes "not copying" as one word.
    if (kind === "ruling" && is(tag, "use", ...READING)) chunks.push({ kind: "act", tags: [tag] });
  });
  return chunks;
}

/** In "scraped or used to train AI" and "scrape our journal or feed it to AI", the purpose is the last verb's alone. */
function opensDeed(tags: Tag[], index: number): boolean {
  const before = tags.slice(0, index).findLastIndex((tag) => !is(tag, "and", "comma"));
  const followsObject = is(tags[before], "word", ...SITE_MATTER) && !is(tags[before - 1], "and", "comma");
  return is(tags[index], "use", "training") && (followsObject || is(tags[index + 1], "inOrderTo"));
}

export function tagsOf(chunks: readonly { tags: Tag[] }[]): Tag[] {
  const all: Tag[] = [];
  for (const { tags } of chunks) for (const tag of tags) all.push(tag);
  return all;
}

function kindAt(tags: Tag[], index: number): Kind {
  const tag = tags[index];
  if (!is(tag, "user", "not", "infinitive", "with", "automated", "systematic")) return kindOf(tag);
  const previous = tags[index - 1];
  const next = tags[index + 1];
  // "users" are the subject beside a ruling, and else people.
  if (
    is(tag, "user") &&
    (index === 0 ||
      (is(previous, "comma") && kindOf(next) === "act") ||
      kindOf(next) === "ruling" ||
      kindOf(previous) === "ruling")
  )
    return "subject";
  // "nor" is an "and" once something has been negated.
  if (is(tag, "not") && is(tag, "and") && kindOf(next) !== "ruling" && has(tags.slice(0, index), "not", "none"))
    return "joint";
  // "to copy, to sell or to lend" is one run of verbs.
  if (
    is(tag, "infinitive") &&
    is(tag, "inOrderTo") &&
    kindOf(previous) === "joint" &&
    kindOf(tags[index - 2]) === "act"
  )
    return "word";
  // "using" is a verb at first, and "by means of" after one.
  if (is(tag, "with") && is(tag, "use") && ["noun", "act", "word", "close"].includes(kindOf(previous)) && previous)
    return "link";
  if (!is(tag, "automated", "systematic") || is(tag, "tool")) return kindOf(tag);
  // "automated" and "systematic" go with the act that they describe.
  const isBesideAct = kindOf(next) === "act" || (is(previous, ...READING) && !is(next, ...MEANS, "and", "comma"));
  if (isBesideAct) return "act";
  // In "automatically renews" and "automatic doors" it describes something that we have no word for.
  const describesWord = is(tag, "automated") && is(next, "word") && !is(next, "name");
  const isPlaced =
    is(previous, "with", "which", "tool", ...READING) || is(tags[index + 2], "tool", "script", ...READING);
  return describesWord && !isPlaced ? "word" : kindOf(tag);
}

function kindOf(tag: Tag | undefined): Kind {
  let rank = RANKED.length;
  for (const label of tag?.labels ?? []) rank = Math.min(rank, RANKS.get(label) ?? rank);
  return RANKED[rank]?.[0] ?? "word";
}

export function chunkHas(chunk: Chunk | undefined, ...labels: Label[]): boolean {
  return chunk !== undefined && has(chunk.tags, ...labels);
}
