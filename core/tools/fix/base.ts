import type { Bundle } from "../../audit/bundle.ts";
import { wrongFormat } from "../../audit/lint/format.ts";
import { InputError } from "../../base/input-error.ts";
import { LIMITS } from "../../base/limits.ts";
import { say } from "../../base/messages/say.ts";
import { savedExchanges } from "../../evidence/har/har.ts";
import { isPolicyAlone } from "../../read/robots/managed.ts";
import { parseRobots } from "../../read/robots/parse.ts";

export type Audited = Pick<Bundle, "input" | "report" | "har">;

/** The owner's whole file. A report holds only the part that counts, and a draft made from that would lose the rest. */
export function baseText({ input, report, har }: Audited): string {
  const { state, url, text } = report.robots;
  if (state === "draft") return input.robotsTxt ?? text;
  if (state === "missing") return "";
  if (state !== "found") throw new InputError(say("fix_not_read", { url }));

  if (isPolicyAlone(text)) return "";

  const file = parseRobots(text);
  const format = wrongFormat(file);
  if (format?.rule === "robots/not-utf8") throw new InputError(say("robots_utf16"));
  if (format && file.groups.length === 0) return "";

  const large = savedExchanges(har).find(
    ({ body }) => body.length > LIMITS.robotsBytes && parseRobots(body).text === text,
  );
  if (large?.failure) throw new InputError(say("fix_too_large"));
  return large ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(large.body) : text;
}
