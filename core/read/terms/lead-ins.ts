import { type Block, markerOf } from "./layout/blocks.ts";
import type { Governor } from "./sentence.ts";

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
  private look: Look = { depth: 0, marker: "", isLowerCase: false };

  /** Moves on to a block, and gives its lead-in. `isProse`: it reads as a sentence of its own. */
  enter(text: string, block: Block, isProse: boolean): Governor | null {
    this.look = lookOf(text, block);
    if (block.isHeading) this.lists = [];
    for (let list = this.lists.at(-1); list; list = this.lists.at(-1)) {
      const place = placeIn(list, this.look, isProse);
      list.strays = Math.max(0, list.strays + (place === "item" && !isProse ? -1 / 2 : 1));
      if (place === "item") list.firstItem ??= this.look;
      if (place !== "outside" && (list.strays <= MOST_STRAYS || this.look.depth > list.leadIn.depth))
        return place === "item" ? list.governor : null;
      this.lists.pop();
    }
    return null;
  }

  /** The block just entered is a lead-in. */
  open({ isHeading }: Block, governor: Governor | null): void {
    const outer = this.lists.at(-1);
    const isReplaced = outer && !outer.isHeading && isAlike(outer.leadIn, this.look);
    if (isReplaced || this.lists.length >= DEEPEST_NESTING) this.lists.pop();
    this.lists.push({ governor, leadIn: this.look, firstItem: null, isHeading, strays: 0 });
  }
}

function placeIn(
  { leadIn, firstItem, isHeading }: OpenList,
  look: Look,
  isProse: boolean,
): "item" | "stray" | "outside" {
  if (look.depth !== leadIn.depth) return look.depth > leadIn.depth ? "item" : "outside";
  const isMarked = look.marker !== "" || look.depth > 0;
  const isNextOfLeadIn = isMarked && !isHeading && isAlike(look, leadIn);
  if (firstItem && !isAlike(look, firstItem)) {
    if (isNextOfLeadIn) return "outside";
    return look.isLowerCase || (isMarked && !isProse) ? "item" : "stray";
  }
  if (look.isLowerCase || (isMarked && !isNextOfLeadIn)) return "item";
  return isProse ? "stray" : "item";
}

export function isAlike(a: Look, b: Look): boolean {
  return a.depth === b.depth && a.marker === b.marker;
}

/** "(b)" and "(iv)" look alike; "4.1." and "4.1.2." do not. */
export function lookOf(text: string, { depth, start, end }: Block): Look {
  const opening = text.slice(start, Math.min(end, start + 40));
  const marker = markerOf(opening);
  return {
    depth,
    marker: marker
      .trim()
      .replace(/\d+/g, "1")
      .replace(/\p{L}+/gu, "a")
      .replace(/\\|\.$/g, ""),
    isLowerCase: /^\p{Ll}/u.test(opening.slice(marker.length)),
  };
}
