import { LIMITS } from "../../base/limits.ts";
import { say } from "../../base/messages/say.ts";
import { decodeText } from "../html.ts";
import { readContent, refused, type TermsText, tooLarge } from "./layout/content.ts";
import { readPdf } from "./layout/pdf.ts";

export type FileHint = { contentType?: string; name?: string };

const OPENING_BYTES = 1024;
const CONTROL_CHARACTER = /[^\P{Cc}\s\u0080-\u009F]/gu;
/** A text may have a stray one, as an export leaves. */
const MOST_CONTROL_CHARACTERS = 3;

/** Lays out an HTML, PDF or text file. Its own opening decides the format before its type or name does. */
export async function readTermsFile(bytes: Uint8Array, hint: FileHint): Promise<TermsText> {
  if (bytes.length > LIMITS.responseBytes) return tooLarge();
  const format = formatOf(decodeText(bytes.subarray(0, OPENING_BYTES), hint.contentType), hint);
  if (format === "other") return refused(say("terms_unknown_format"));
  return format === "pdf" ? readPdf(bytes) : readContent(decodeText(bytes, hint.contentType), format);
}

function formatOf(opening: string, { contentType = "", name = "" }: FileHint): "html" | "text" | "pdf" | "other" {
  if (/^\s*%PDF-/.test(opening)) return "pdf";
  if (/^\s*<(?:!doctype html|html|head|body)\b/i.test(opening)) return "html";
  if (/pdf/i.test(contentType) || /\.pdf$/i.test(name)) return "pdf";
  const isBinary = (opening.match(CONTROL_CHARACTER)?.length ?? 0) > MOST_CONTROL_CHARACTERS;
  if (isBinary || opening.startsWith("{\\rtf") || /^(?:image|audio|video)\//i.test(contentType)) return "other";
  if (/html/i.test(contentType) || /\.x?html?$/i.test(name)) return "html";
  return /^\s*<[a-z!?]/i.test(opening) && !/\.(?:md|markdown)$/i.test(name) ? "html" : "text";
}
