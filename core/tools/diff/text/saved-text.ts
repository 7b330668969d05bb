import { groupBy } from "../../../base/collections.ts";
import { say } from "../../../base/messages/say.ts";
import type { Message } from "../../../base/report/schema.ts";
import type { Answer } from "../../../evidence/answer.ts";
import type { Exchange } from "../../../evidence/exchange.ts";
import { parsePage } from "../../../evidence/parsed-pages.ts";
import { termsTextOf } from "../../../evidence/terms-document.ts";
import { mainHeading } from "../../../read/page/content.ts";
import { mayBeCut } from "../../../read/page/ending.ts";
import { isHtml } from "../../../read/page/markup.ts";
import type { HtmlPage } from "../../../read/page/page.ts";
import { collapse, excerpt } from "../../../read/terms/excerpts.ts";
import { type Block, type Layout, markerOf } from "../../../read/terms/layout/blocks.ts";
import { readPage } from "../../../read/terms/layout/content.ts";
import { splitSentences } from "../../../read/terms/layout/sentences.ts";
import { dateOfTheDay, namesEdition } from "./dates.ts";
import { frameOf } from "./frame.ts";
import { joinKeys, keyOf } from "./words.ts";

export type Sentence = {
  url: string;
  heading: string | null;
  text: string;
  key: string;
  /** Where it starts and ends in its document. */
  start: number;
  end: number;
  /** The bullet or number that opens its paragraph. */
  marker: string;
  /** It is only the date of the audit, which may be the date of the terms too. */
  isToday: boolean;
};

export type SavedText = {
  sentences: Sentence[];
  /** The page's other sentences: its menus, banners and clocks. */
  aside: Sentence[];
  /** The key of all its words, those too. */
  key: string;
  /** Why this is not all of the document. */
  problem: Message | null;
};

type Line = { block: Block; text: string; key: string };

const PAGE_NUMBER =
  /^(?:page|seite|strona|página|pagina|сторінка)?[\s-]*\d+\s*(?:(?:of|von|z|sur|de|di|з|\/)\s*\d+)?[\s-]*$/i;
const SHORTEST_PARAGRAPH = 100;
const LONGEST_BANNER = 200;
const LONGEST_HEADING = 120;

/** The terms' own sentences in a saved answer. */
export async function savedText(exchange: Exchange, homepage: Answer | null): Promise<SavedText> {
  const { url } = exchange.request;
  const page = parsePage(exchange);
  const { layout: whole, problem } = await termsTextOf({ url, page, exchange });
  const unfinished = mayBeCut(page) ? say("audit_termsUnfinished", { url }) : null;
  const title = isHtml(page) ? keyOf(mainHeading(page)) : "";
  const frame = isHtml(page) ? frameOf(page) : [];
  // An empty block keeps the words on either side apart.
  for (const element of frame) Object.assign(element, { name: "hr", children: [] });
  const layout = frame.length > 0 ? readPage(page.$).layout : whole;

  const all = linesOf(whole);
  const inner = layout === whole ? all : linesOf(layout);
  const isPdf = page.text.startsWith("%PDF-");
  const clock = (line: Line, index: number, lines: Line[]): string | null =>
    dateOfTheDay(line.text, lines[index - 1]?.text ?? "", exchange.startedAt);
  const own = (page.$ ? withoutEdges(inner, title, sharedWith(homepage, all)) : inner).filter(
    (line, index, lines) =>
      clock(line, index, lines) !== "clock" && !(isPdf && index >= lines.length - 2 && PAGE_NUMBER.test(line.text)),
  );
  const kept = new Set(own.map(({ key }) => key));
  const outside = all.filter(({ key }) => !kept.has(key));
  const editions = outside.filter(({ text }) => namesEdition(text) && /\d{4}|\d[./-]\d/.test(text));
  const todays = new Set(own.filter((...line) => clock(...line) === "today").map(({ key }) => key));
  return {
    sentences: [...sentencesOf(url, whole, editions, todays), ...sentencesOf(url, layout, own, todays)],
    aside: sentencesOf(url, whole, outside, todays),
    key: joinKeys(all),
    problem: problem ?? unfinished,
  };
}

function linesOf({ text, blocks }: Layout): Line[] {
  return blocks.map((block) => {
    const words = collapse(text.slice(block.start, block.end));
    return { block, text: words, key: keyOf(words) };
  });
}

/** The lines that the page has no more often than the homepage does: the site shows them everywhere. */
function sharedWith(homepage: Answer | null, lines: Line[]): Set<string> {
  const atHome = homepage?.fact(linesByKey);
  return new Set(
    [...byKey(lines)].flatMap(([key, { length }]) => (length <= (atHome?.get(key)?.length ?? 0) ? key : [])),
  );
}

function linesByKey(page: HtmlPage): Map<string, Line[]> {
  return byKey(linesOf(readPage(page.$).layout));
}

function byKey(lines: Line[]): Map<string, Line[]> {
  return groupBy(lines, ({ key }) => key);
}

/** Menus and banners that no markup gives away stand above the title, or outside the first and last paragraph. */
function withoutEdges(lines: Line[], title: string, shared: Set<string>): Line[] {
  const isSites = ({ block, text, key }: Line): boolean =>
    (shared.has(key) && key !== title) || (block.isFrame && !block.isHeading && !text.includes("@"));
  const isParagraph = (line: Line): boolean => line.text.length >= SHORTEST_PARAGRAPH && !isSites(line);
  const [first, last] = [lines.findIndex(isParagraph), lines.findLastIndex(isParagraph)];
  if (first < 0) return lines;
  const titleAt = lines.findIndex(({ block, key }) => block.isHeading && key === title);
  const above = lines.slice(0, Math.max(0, titleAt)).filter(isParagraph);
  const start = above.length <= 1 && above.every(({ text }) => text.length <= LONGEST_BANNER) ? titleAt : 0;
  return lines.filter((line, index) => index >= start && ((index > first && index < last) || !isSites(line)));
}

function sentencesOf(url: string, { text }: Layout, lines: Line[], todays: Set<string>): Sentence[] {
  let heading: string | null = null;
  return lines.flatMap(({ block, key: lineKey, text: line }) => {
    const later = splitSentences({ text, blocks: [block] })?.slice(1) ?? [];
    const starts = [block.start, ...later.map(({ start }) => start)];
    const sentences = starts.map((start, index): Sentence => {
      const end = starts[index + 1] ?? block.end;
      const words = collapse(text.slice(start, end));
      const marker = index === 0 ? markerOf(line) : "";
      const under = block.isHeading ? null : heading;
      return {
        url,
        heading: under,
        text: words,
        key: starts.length === 1 ? lineKey : keyOf(words),
        start,
        end,
        marker,
        isToday: todays.has(lineKey),
      };
    });
    if (block.isHeading) heading = excerpt(text, block, LONGEST_HEADING);
    return sentences.filter(({ key }) => key !== "");
  });
}
