// Step 3: what a chunk such as "may not" or "is prohibited" does to the acts around it.
import type { Label, Tag } from "../tagger.ts";
import type { Chunk } from "./chunks.ts";
import { has, is } from "./tags.ts";

/** `describes` sets no rule for the reader, and `obliges` sets a duty, as in "You must …". */
export type Force =
  "forbids" | "needs-consent" | "excludes" | "punishes" | "reserves" | "obliges" | "allows" | "describes";

export type Ruling = {
  force: Force;
  words: Tag[];
  /** A modal governs the verb after it. Any other ruling can govern its subject: "Scraping is prohibited". */
  isModal: boolean;
};

/** A part of a statement that stands under one ruling. */
export type Scope = {
  ruling: Ruling | null;
  /** "you" or "we", where it is the subject. */
  subject: Tag | undefined;
  chunks: Chunk[];
};

/** `needs`: without one of these in its statement, the word is no ruling, as in "We reserve a table". */
type Head = { plain?: Force; negated?: Force; needs?: Label[] };

const HEADS: Partial<Record<Label, Head>> = {
  forbidden: { plain: "forbids", negated: "allows" },
  mustNot: { plain: "forbids", negated: "allows" },
  allowed: { plain: "allows", negated: "forbids" },
  right: { negated: "forbids" },
  penalty: { plain: "punishes" },
  requires: { plain: "needs-consent", negated: "allows", needs: ["consent"] },
  covers: { negated: "excludes", needs: ["consent", "licence", "reserves"] },
  reserves: { plain: "reserves", negated: "allows", needs: ["tdm", "dataMining", "scraping", "ai", "extract"] },
  disclaims: { negated: "describes" },
};

const WEAKEST_FIRST: Force[] = ["describes", "obliges", "allows", "reserves", "punishes"];

export function isBarring(force: Force | undefined): boolean {
  return force === "forbids" || force === "needs-consent" || force === "excludes" || force === "punishes";
}

/** Null where the words rule nothing by themselves, as a bare "not". */
export function readRuling(words: Tag[], statement: Tag[]): Ruling | null {
  const negation = words.findIndex((word) => is(word, "not", "none"));
  const isNegated = negation >= 0;
  const heads: { label: Label; force: Force }[] = [];
  words.forEach(({ labels }, index) => {
    for (const label of labels) {
      const { plain, negated, needs } = HEADS[label] ?? {};
      // In "Prohibited uses: you will not" the negation has a verb of its own.
      const hasOwnVerb = plain === "forbids" && index < negation && has(words.slice(index), "may", "must", "will");
      const force = isNegated && (!hasOwnVerb || has(words, "covers")) ? negated : plain;
      if (force && (!needs || has(statement, ...needs))) heads.push({ label, force });
    }
  });
  // "is forbidden to allow" forbids, and "does not limit our right" describes. Else the last word rules.
  const head = heads.find(({ force }) => force === "forbids" || force === "describes") ?? heads.at(-1);
  // "We may refuse" refuses nothing yet.
  if (head?.label === "mustNot" && !isNegated && has(words, "may", "reserves"))
    return { force: "describes", words, isModal: true };
  if (head) return { force: head.force, words, isModal: head.label === "right" };
  const modal = words.findLast(
    (word) => is(word, "may", "must") || (is(word, "will") && has(words, "none") && has(words, "user")),
  );
  if (!modal) return null;
  return { force: isNegated ? "forbids" : is(modal, "may") ? "allows" : "obliges", words, isModal: true };
}

/** Of two rulings over the same words: "may be viewed only if …, and is otherwise forbidden". */
export function stronger(first: Ruling | null, second: Ruling): Ruling {
  // "We cannot guarantee that others will not scrape"
  if (first && has(first.words, "disclaims") && first.force === "describes") return first;
  return first && weightOf(first) >= weightOf(second) ? first : second;
}

function weightOf({ force }: Ruling): number {
  return isBarring(force) && force !== "punishes" ? Number.POSITIVE_INFINITY : WEAKEST_FIRST.indexOf(force);
}
