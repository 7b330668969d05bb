// A user's file as text: UTF-8, or what a byte-order mark says, since Windows PowerShell's `>` writes UTF-16.
// A page and a robots.txt have rules of their own.
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type Pieces, withOpening } from "./bytes.ts";
import { InputError } from "./input-error.ts";
import { say } from "./messages/say.ts";

/** What stands in the text for a letter that was not saved as UTF-8. */
export const LOST_LETTER = "\uFFFD";

const LONGEST_BYTE_ORDER_MARK = 3;

/** Text from Node's `readFile(path, "utf8")` still has its mark. */
export function fileText(file: Uint8Array | string): string {
  return typeof file === "string" ? file.replace(/^\uFEFF/, "") : legacyHookDecode(file, "utf-8");
}

/** The same for a file that is too large to hold. */
export async function* fileTextPieces(pieces: Pieces): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const piece of withOpening(pieces, LONGEST_BYTE_ORDER_MARK)) {
    decoder ??= new TextDecoder(getBOMEncoding(piece) ?? "utf-8");
    yield decoder.decode(piece, { stream: true });
  }
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

/** For a file of settings, where a path with a lost letter would match nothing. */
export function refuseLostLetters(text: string): void {
  const offset = text.indexOf(LOST_LETTER);
  if (offset >= 0) throw new InputError(say("files_not_utf8", { line: lineAt(text, offset) }));
}
