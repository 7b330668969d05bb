import { LIMITS } from "../../base/limits.ts";
import { say } from "../../base/messages/say.ts";
import { bansAll, isBan } from "../../base/report/bans.ts";
import type { Clause, Message } from "../../base/report/schema.ts";
import { listClauses } from "./clauses.ts";
import { isGarbled, spoiltWordBesideRobots } from "./garbled.ts";
import { detectLanguages } from "./language.ts";
import type { Layout } from "./layout/blocks.ts";
import { type TermsText, tooLong } from "./layout/content.ts";
import { splitSentences } from "./layout/sentences.ts";
import type { CrawlerNames } from "./names.ts";

export function analyzeDocument({ layout, problem: readingProblem }: TermsText, names: CrawlerNames): TermsAnalysis {
  const sentences = splitSentences(layout);
  if (!sentences) return analyzeDocument(tooLong(), names);
  const { main, ofSentences, isReadable } = detectLanguages(layout.text, sentences);
  const { clauses, isCut } = listClauses({ text: layout.text, sentences, languages: ofSentences, names });
  const language = main?.code ?? null;
  const cut = isCut ? say("terms_clauses_cut", { clauses: LIMITS.termsClauses }) : null;
  // A ban in the part that was read stands. Any milder verdict would be a guess about the rest.
  if (clauses.some(bansAll)) return { verdict: "ban", language, problem: cut, clauses };
  const word = spoiltWordBesideRobots(layout.text, sentences, ofSentences);
  const problem = readingProblem ?? findProblem(layout, isReadable) ?? (word && say("terms_spoilt_word", { word }));
  // What was not read may bar the crawlers that this ban leaves alone.
  if (clauses.some(isBan)) return { verdict: "ban", language, problem: problem || cut, clauses };
  if (problem) return { verdict: "unreadable", language, problem, clauses };
  const verdict = clauses.some(({ needsReview }) => !needsReview) ? "restricted" : "none";
  return { verdict, language, problem: cut, clauses };
}

function findProblem({ text, blocks }: Layout, isReadable: boolean): Message | null {
  if (blocks.length === 0) return say("terms_empty");
  if (isGarbled(text)) return say("terms_garbled");
  return isReadable ? null : say("terms_unknown_language");
}

export type TermsAnalysis = {
  verdict: "ban" | "restricted" | "none" | "unreadable";
  /** The ISO 639-1 code of the main language, where it is one that we read. */
  language: string | null;
  /** Why the document, or the rest of one with a ban by name, is unreadable. Or else that its list of clauses is cut. */
  problem: Message | null;
  clauses: Clause[];
};
