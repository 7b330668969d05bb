import type { CheerioAPI } from "cheerio/slim";
import { LIMITS } from "../../../base/limits.ts";
import { say } from "../../../base/messages/say.ts";
import type { Message } from "../../../base/report/schema.ts";
import { parseHtml } from "../../html.ts";
import type { Layout } from "./blocks.ts";
import { layOutHtml } from "./html.ts";
import { layOutText } from "./text.ts";

/** What could be read of a document. With a `problem`, that is nothing or only a part. */
export type TermsText = { layout: Layout; problem: Message | null };

export function readContent(content: string, format: "html" | "text"): TermsText {
  if (content.length > LIMITS.responseBytes) return tooLarge();
  if (format === "html") return readPage(parseHtml(content));
  const layout = layOutText(content);
  return layout ? { layout, problem: null } : tooLong();
}

export function readPage($: CheerioAPI | null): TermsText {
  if (!$) return refused(say("terms_too_complex"));
  const layout = layOutHtml($);
  return layout ? { layout, problem: null } : tooLong();
}

export function refused(problem: Message): TermsText {
  return { layout: { text: "", blocks: [] }, problem };
}

export function tooLarge(): TermsText {
  return refused(say("terms_too_large", { megabytes: LIMITS.responseBytes / 1e6 }));
}

export function tooLong(): TermsText {
  return refused(say("terms_too_long", { sentences: LIMITS.termsSentences }));
}
