import { LIMITS } from "../../../base/limits.ts";
import { say } from "../../../base/messages/say.ts";
import { readContent, refused, type TermsText, tooLarge } from "./content.ts";

type PdfDocument = Awaited<ReturnType<typeof import("unpdf").getDocumentProxy>>;

/** A scanner's stamp or a page number is shorter than this. */
const FEWEST_PAGE_CHARACTERS = 40;

/** Lays out a PDF's text layer. */
export async function readPdf(bytes: Uint8Array): Promise<TermsText> {
  // unpdf is 2 MB, and few terms need it.
  const { getDocumentProxy, getResolvedPDFJS } = await import("unpdf");
  // Outside the `try`: a reader that does not load says nothing about the file.
  await getResolvedPDFJS();
  let pdf: PdfDocument | undefined;
  try {
    // pdf.js takes over the buffer that it is given.
    pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
    if (pdf.numPages > LIMITS.pdfPages) return refused(say("terms_pdf_too_long", { pages: LIMITS.pdfPages }));
    const pages = await readPages(pdf);
    if (!pages) return tooLarge();
    const texts = withoutRunningLines(pages);
    const read = readContent(texts.join("\n"), "text");
    return isScan(texts, bytes) ? { ...read, problem: say("terms_pdf_scan") } : read;
  } catch (error) {
    const isLocked = error instanceof Error && error.name === "PasswordException";
    return refused(isLocked ? say("terms_pdf_locked") : say("terms_pdf_broken"));
  } finally {
    await pdf?.destroy();
  }
}

/** Each page's lines, or null where the text unpacks to more than the limit. */
async function readPages(pdf: PdfDocument): Promise<string[][] | null> {
  const pages: string[][] = [];
  let length = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    const text = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : "")).join("");
    length += text.length;
    if (length > LIMITS.responseBytes) return null;
    pages.push(text.split("\n").filter((line) => line.trim() !== ""));
  }
  return pages;
}

/** Headers, footers and page numbers would cut the sentences that run over a page's end. Each is kept once, last. */
function withoutRunningLines(pages: string[][]): string[] {
  const shape = (line: string): string => line.replace(/\d+/g, "0");
  const counts = new Map<string, number>();
  for (const lines of pages) {
    for (const edge of new Set([lines[0], lines.at(-1)])) {
      if (edge) counts.set(shape(edge), (counts.get(shape(edge)) ?? 0) + 1);
    }
  }
  const running = new Map<string, string>();
  const texts = pages.map((lines) => {
    const own = lines.filter((line, index) => {
      const isEdge = index === 0 || index === lines.length - 1;
      if (!isEdge || (counts.get(shape(line)) ?? 0) < Math.max(2, pages.length / 2)) return true;
      running.set(shape(line), line);
      return false;
    });
    return own.join("\n");
  });
  return texts.with(-1, [texts.at(-1), ...running.values()].join("\n\n"));
}

function isScan(pages: string[], bytes: Uint8Array): boolean {
  const bareShare = pages.filter((text) => text.trim().length < FEWEST_PAGE_CHARACTERS).length / pages.length;
  if (bareShare > 1 / 2) return true;
  // In a file with no image, a few bare pages are only blank.
  return bareShare >= 1 / 3 && /\/Subtype\s*\/Image/.test(new TextDecoder().decode(bytes));
}
