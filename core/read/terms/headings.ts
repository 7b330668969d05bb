import type { Block } from "./layout/blocks.ts";
import type { Range, Sentence } from "./layout/sentences.ts";
import { isAlike, type Look, lookOf } from "./lead-ins.ts";

/** Follows which title each block stands under. */
export class Headings {
  private section: Range | null = null;
  /** A short item of a list, which is a title only to what is nested in it or follows it as prose. */
  private item: { range: Range; look: Look } | null = null;

  note(text: string, title: Sentence): void {
    const look = lookOf(text, title.block);
    const isItem = !title.block.isHeading && (look.depth > 0 || look.marker !== "");
    this.item = isItem ? { range: title, look } : null;
    if (!isItem) this.section = title;
  }

  over(text: string, block: Block): Range | null {
    const look = this.item && lookOf(text, block);
    if (this.item && look && (isAlike(look, this.item.look) || look.depth < this.item.look.depth)) this.item = null;
    return this.item?.range ?? this.section;
  }
}
