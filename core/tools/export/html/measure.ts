// How much of a printed page some markup takes. The file has no script to measure it, so this errs on the large side.
// The figures follow from the print rules in style.ts, and test/browser/printed-report.test.ts holds the two together.

import { decodeHTML } from "entities/decode";
import { say } from "../../../base/messages/say.ts";
import type { Translate } from "../labels.ts";
import { type Content, html, type Markup } from "./markup.ts";

/** An A4 page inside its margins, in lines and in ems of the text. */
export const PAGE_LINES = 69;
const LINE_EMS = 60;
const CUT_MARK_EMS = 12;
/** An emoji. It stands for every script that `WIDTHS` lacks. */
const WIDEST = 1.25;

/** What an element adds to its text: its margins and rules in lines, its indent in ems, and its type's size. */
const BOXES: Record<string, { gap: number; indent?: number; size?: number }> = {
  h1: { gap: 0.2, size: 1.9 },
  h2: { gap: 1, size: 1.3 },
  blockquote: { gap: 0.4, indent: 1.4 },
  pre: { gap: 0.9, indent: 6 },
  review: { gap: 0.2, indent: 1.4 },
  notice: { gap: 1.2, indent: 2 },
  item: { gap: 0.5 },
  provenance: { gap: 1.2 },
};

const WIDTHS: [RegExp, number][] = [
  [/[ iljtfrI.,:;'!|/()-]/, 0.29],
  [/[mwMW@%—…жмфшщыюЖМФШЩЫЮ]/, 0.9],
  [/[\p{Lu}&]/u, 0.73],
  [/[ -\u052f‘-„]/, 0.56],
];

const knownWidths = new Map<string, number>();

function widthOf(letter: string): number {
  let width = knownWidths.get(letter);
  if (width === undefined) {
    width = WIDTHS.find(([letters]) => letters.test(letter))?.[1] ?? WIDEST;
    knownWidths.set(letter, width);
  }
  return width;
}

function wrap(text: string, ems: number): number {
  let [lines, left] = [0, 0];
  for (const word of text.match(/[^ \t\r\n]+/g) ?? []) {
    const width = [...word].reduce((sum, letter) => sum + widthOf(letter), 0);
    if (width > left) {
      lines += Math.ceil(width / ems);
      left = Math.ceil(width / ems) * ems;
    }
    left -= width + widthOf(" ");
  }
  return lines;
}

/** The lines that our own markup takes in this share of the page's width. */
export function linesOf(content: Content, share: number = 1): number {
  const blocks = html`${content}`.source.split(/(?=<(?:p|div|h1|h2|blockquote|pre|br)[ >])/);
  return blocks.reduce((sum, block) => {
    const [, tag = "", name = ""] = /^<(\w+)(?: class="(\w+))?/.exec(block) ?? [];
    const { gap = 0, indent = 0, size = 1 } = BOXES[name] ?? BOXES[tag] ?? {};
    const text = decodeHTML(block.replace(/<[^>]*>/g, ""));
    return sum + gap + size * wrap(text, (LINE_EMS * share - indent) / size);
  }, 0);
}

export type Measured = { markup: Markup; lines: number };

export function measured(markup: Markup): Measured {
  return { markup, lines: linesOf(markup) };
}

/** The height of a table whose columns have these shares of the width. */
export function tableLines(rows: Content[][], shares: number[]): number {
  const padding = 0.012;
  const heights = rows.map((cells) => cells.map((cell, index) => linesOf(cell, (shares[index] ?? 1) - padding)));
  return heights.reduce((sum, cells) => sum + Math.max(...cells) + 0.35, 0);
}

/** How many of the letters fit into this width. */
function fitting(letters: string[], ems: number): number {
  let left = ems;
  const over = letters.findIndex((letter) => {
    left -= widthOf(letter);
    return left < 0;
  });
  return over < 0 ? letters.length : over;
}

/** The text, or as much of it as fills about `lines`, with a count of the rest. `endShare` of that is its end. */
export function clip(text: string, lines: number, t: Translate, endShare: number = 0): Markup {
  if (text.length * WIDEST <= lines * LINE_EMS) return html`${text}`;
  const letters = [...text];
  if (fitting(letters, lines * LINE_EMS) === letters.length) return html`${text}`;
  const ems = lines * LINE_EMS - CUT_MARK_EMS;
  const start = letters
    .slice(0, fitting(letters, ems * (1 - endShare)))
    .join("")
    .replace(/\s\S{0,20}$/u, "");
  const end = letters
    .slice(letters.length - fitting(letters.toReversed(), ems * endShare))
    .join("")
    .replace(/^\S{0,20}\s/u, "");
  const count = letters.length - [...start, ...end].length;
  return html`${start} ${cutMark(t(say("reports_cut_text", { count })))}${end && ` ${end}`}`;
}

export function cutMark(words: string): Markup {
  return html`<span class="cut">[${words}]</span>`;
}
