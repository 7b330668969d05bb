import { type Block, markerOf } from "./layout/blocks.ts";
import type { Governor } from "./sentence.ts";
import { isProse } from "./sentence-shape.ts";
import type { Tag } from "./tagger.ts";

/** How a block opens. Items of one list look alike. */
export type Look = { depth: number; marker: string; isLowerCase: boolean };

type OpenList = {
  governor: Governor | null;
  leadIn: Look;
  firstItem: Look | null;
  isHeading: boolean;
  /** Recent blocks that were no items, such as a note or a page's footer. Two items make up for one. */
  strays: number;
};

const DEEPEST_NESTING = 8;
const MOST_STRAYS = 2;

/** Follows which lead-in governs each block, through nested lists and through lists that are only paragraphs. */
export class LeadIns {
  private lists: OpenList[] = [];

  /** Moves on to a block, and gives its lead-in. `tags` are those of its opening words. */
  enter(text: string, block: Block, tags: Tag[]): Governor | null {
    if (block.isHeading) this.lists = [];
    if (this.lists.length === 0) return null;
    const look = lookOf(text, block);
    const isOwnSentence = isProse(tags);
    for (let list = this.lists.at(-1); list; list = this.lists.at(-1)) {
      const place = placeIn(list, look, isOwnSentence);
      list.strays = Math.max(0, list.strays + (place === "item" && !isOwnSentence ? -1 / 2 : 1));
      if (place === "item") list.firstItem ??= look;
      if (place !== "outside" && (list.strays <= MOST_STRAYS || look.depth > list.leadIn.depth))
        return place === "item" ? list.governor : null;
      this.lists.pop();
    }
    return null;
  }

  /** The block just entered is a lead-in. */
  open(text: string, block: Block, governor: Governor | null): void {
    const look = lookOf(text, block);
    const outer = this.lists.at(-1);
    const isReplaced = outer && !outer.isHeading && isAlike(outer.leadIn, look);
    if (isReplaced || this.lists.length >= DEEPEST_NESTING) this.lists.pop();
    this.lists.push({ governor, leadIn: look, firstItem: null, isHeading: block.isHeading, strays: 0 });
  }
}

function placeIn(
  { leadIn, firstItem, isHeading }: OpenList,
  look: Look,
  isOwnSentence: boolean,
): "item" | "stray" | "outside" {
  if (look.depth !== leadIn.depth) return look.depth > leadIn.depth ? "item" : "outside";
  const isMarked = look.marker !== "" || look.depth > 0;
  const isNextOfLeadIn = isMarked && !isHeading && isAlike(look, leadIn);
  if (firstItem && !isAlike(look, firstItem)) {
    if (isNextOfLeadIn) return "outside";
    return look.isLowerCase || (isMarked && !isOwnSentence) ? "item" : "stray";
  }
  if (look.isLowerCase || (isMarked && !isNextOfLeadIn)) return "item";
  return isOwnSentence ? "stray" : "item";
}

export function isAlike(a: Look, b: Look): boolean {
  return a.depth === b.depth && a.marker === b.marker;
}

/** "(b)" and "(iv)" look alike; "4.1." and "4.1.2." do not. */
export function lookOf(text: string, { depth, start, end }: Block): Look {
  const opening = text.slice(start, Math.min(end, start + 40));
  const marker = markerOf(opening);
  const shape =
    marker === ""
      ? ""
      : marker
          .trim()
          .replace(/\d+/g, "1")
          .replace(/\p{L}+/gu, "a")
          .replace(/\\|\.$/g, "");
  return { depth, marker: shape, isLowerCase: /^\p{Ll}/u.test(opening.slice(marker.length)) };
}
