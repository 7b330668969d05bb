import { InputError } from "../base/input-error.ts";
import { say } from "../base/messages/say.ts";
import { rosterWith } from "../crawlers/roster.ts";
import type { TermsAnalysis } from "../read/terms/document.ts";
import { analyzeDocument } from "../read/terms/document.ts";
import { readContent } from "../read/terms/layout/content.ts";

/** Finds the clauses that ban or restrict crawlers in a terms document. Markdown is text. */
export function analyzeTerms(content: string, options: { format: "html" | "text" }): TermsAnalysis {
  const format = options?.format;
  if (typeof content !== "string" || (format !== "html" && format !== "text")) {
    throw new InputError(say("terms_bad_call"));
  }
  return analyzeDocument(readContent(content, format), rosterWith().names);
}
