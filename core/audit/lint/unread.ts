import { LOST_LETTER } from "../../base/file-text.ts";
import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { pastSizeLimit, wrongFormat } from "./format.ts";

/** Where crawlers do not read the file as its author does, for an answer that is given without the lint's remarks. */
export function whatIsUnread(file: RobotsFile): Message[] {
  const format = wrongFormat(file);
  if (format) return [format];
  const lost = file.records.find(({ key, value }) => key.endsWith("allow") && value.includes(LOST_LETTER));
  return [...pastSizeLimit(file), ...(lost ? [say("files_not_utf8", { line: lost.line })] : [])];
}
