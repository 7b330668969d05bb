import type { Bundle } from "../../core/audit/bundle.ts";
import { savedExchanges } from "../../core/evidence/har/har.ts";
import { readTermsFile } from "../../core/read/terms/file.ts";
import type { Block, Layout } from "../../core/read/terms/layout/blocks.ts";
import { TextIndex } from "./text-index.ts";

/** Checks that 0.2.1 or earlier stored have no `isFrame` or `cell`. */
export type Paragraph = Pick<Block, "depth" | "isHeading"> &
  Partial<Pick<Block, "isFrame" | "cell">> & { text: string };

/** The words of one terms document, as they were when it was read. */
export type Copy = { url: string; paragraphs: Paragraph[]; index: TextIndex };

export function copyOf(url: string, paragraphs: Paragraph[]): Copy {
  return { url, paragraphs, index: new TextIndex(paragraphs.map(({ text }) => text)) };
}

export function paragraphsOf(layout: Layout | null): Paragraph[] {
  return (layout?.blocks ?? []).map(({ start, end, depth, isHeading, isFrame, cell }) => ({
    // A line's end after a hyphen joins a word.
    text:
      layout?.text.slice(start, end).replace(/[-\u00AD]\s*\n\s*|\s+/g, (gap) => (gap.trim() ? `${gap[0]}\n` : " ")) ??
      "",
    depth,
    isHeading,
    isFrame,
    cell,
  }));
}

/** The layout that the paragraphs were taken from, to explain them. */
export function layoutOf(paragraphs: Paragraph[]): Layout {
  let end = -1;
  const blocks = paragraphs.map(({ text, depth, isHeading, isFrame = false, cell = null }) => {
    const start = end + 1;
    end = start + text.length;
    return { start, end, depth, isHeading, isFrame, cell };
  });
  return { text: paragraphs.map(({ text }) => text).join("\n"), blocks };
}

/** The terms documents in an audit's own evidence. */
export async function savedCopies({ report, har }: Bundle): Promise<Copy[]> {
  const answers = savedExchanges(har).filter(({ status }) => status !== null && status >= 200 && status < 300);
  const copies: Copy[] = [];
  for (const { url, verdict } of report.terms.documents) {
    const answer = verdict !== "not-found" && answers.find(({ request }) => request.url === url);
    if (!answer) continue;
    const hint = { contentType: answer.headers["content-type"], name: new URL(url).pathname };
    const paragraphs = paragraphsOf((await readTermsFile(answer.body, hint)).layout);
    if (paragraphs.length > 0) copies.push(copyOf(url, paragraphs));
  }
  return copies;
}

export function copyWith(quote: string, copies: Copy[]): Copy | undefined {
  return copies.find(({ index }) => index.find({ exact: quote }));
}

/** The quote as the document writes it, which a style sheet may have drawn in other letters. */
export function ownWords(quote: string, { paragraphs, index }: Copy): string {
  const span = index.find({ exact: quote });
  if (!span) return quote;
  const { start, end } = span;
  const texts = paragraphs.slice(start.piece, end.piece + 1).map(({ text }) => text);
  return [...texts.slice(0, -1), texts.at(-1)?.slice(0, end.offset)].join(" ").slice(start.offset);
}
