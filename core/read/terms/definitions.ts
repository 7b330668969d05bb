import { has, is, OTHER_MATTER, overlay } from "./parse/tags.ts";
import type { Label, Tag } from "./tagger.ts";

const QUOTED_TERM = /["“„«]\s?(\p{Lu}[\p{L} -]{2,40}?)\s?["”“»]/u;
const MOST_TERMS = 20;
/** How far, in characters, a definition's first telling word may stand from its term. */
const REACH = 80;

/** The names that a document gives to crawlers and scraping, as in `bots and spiders (“Prohibited Tools”)`. */
export class Definitions {
  private readonly labels = new Map<string, Label>();

  /** The tags of a statement that starts at `offset`, with each defined term tagged as what it stands for. */
  apply(text: string, offset: number, tags: Tag[]): Tag[] {
    this.learn(text, offset, tags);
    let result = tags;
    for (const [term, label] of this.labels) {
      const at = text.indexOf(term);
      if (at >= 0) result = overlay(result, { labels: [label], start: offset + at, end: offset + at + term.length });
    }
    return result;
  }

  private learn(text: string, offset: number, tags: Tag[]): void {
    const found = QUOTED_TERM.exec(text);
    if (!found || this.labels.size >= MOST_TERMS) return;
    const { 0: quoted, 1: term = "", index } = found;
    const [start, end] = [offset + index, offset + index + quoted.length];
    const own = tags.filter((tag) => tag.start >= start && tag.end <= end && !is(tag, "word"));
    const isOneWord = !term.includes(" ");
    if (isOneWord && own.length > 0 && !has(own, "tool", "program", "automated")) return;
    const isExplained = tags.some((tag) => is(tag, "means") && tag.start >= end && tag.start <= end + 12);
    const isBracketed = text.slice(Math.max(0, index - 24), index).includes("(") && text[end - offset] === ")";
    if (!isExplained && !isBracketed) return;
    const [from, to] = isExplained ? [end, end + REACH] : [start - REACH, start];
    const definition = tags.filter((tag) => tag.start >= from && tag.start < to);
    if (has(definition, "operator", ...OTHER_MATTER.filter((label) => label !== "otherProperty"))) return;
    if (has(tags, "abuse") || has(own, "site", "content")) return;
    const label = standsFor(definition);
    if (label) this.labels.set(term, label);
  }
}

function standsFor(definition: Tag[]): Label | undefined {
  if (has(definition, "scraping", "scrape")) return "scraping";
  const isMachine =
    has(definition, "robot") ||
    (has(definition, "automated") && has(definition, "tool", "program", "script", "access"));
  return (
    (["dataMining", "crawler", "bot"] as const).find((label) => has(definition, label)) ??
    (isMachine ? "bot" : undefined)
  );
}
