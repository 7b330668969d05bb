import { LIMITS } from "../../base/limits.ts";
import { say } from "../../base/messages/say.ts";
import { bansAll, isBan } from "../../base/report/bans.ts";
import type { Clause, Message } from "../../base/report/schema.ts";
import type { Permission } from "./clause.ts";
import { listClauses } from "./clauses.ts";
import { isGarbled, spoiltWordBesideRobots } from "./garbled.ts";
import { detectLanguages } from "./language.ts";
import type { Layout } from "./layout/blocks.ts";
import { type TermsText, tooLong } from "./layout/content.ts";
import { splitSentences } from "./layout/sentences.ts";
import type { CrawlerNames } from "./names.ts";

/** Ten words in a row, or a line in a script that has no spaces. */
const RUN_OF_PROSE = /(?:(?<!\S)\p{L}{1,30},?\s+){10}|[\u0E00-\u0EFF\u3040-\u9FFF]{20}/u;

export function analyzeDocument({ layout, problem: readingProblem }: TermsText, names: CrawlerNames): TermsAnalysis {
  const sentences = splitSentences(layout);
  if (!sentences) return analyzeDocument(tooLong(), names);
  const { main, ofSentences, isReadable } = detectLanguages(layout.text, sentences);
  const { clauses, permissions, isCut } = listClauses({ text: layout.text, sentences, languages: ofSentences, names });
  const found = { language: main?.code ?? null, clauses, ...(permissions.length > 0 && { permissions }) };
  const cut = isCut ? say("terms_clauses_cut", { clauses: LIMITS.termsClauses }) : null;
  // A ban in the part that was read stands. Any milder verdict would be a guess about the rest.
  if (clauses.some(bansAll)) return { verdict: "ban", problem: cut, ...found };
  const word = spoiltWordBesideRobots(layout.text, sentences, ofSentences);
  const problem = readingProblem ?? findProblem(layout, isReadable) ?? (word && say("terms_spoilt_word", { word }));
  // What was not read may bar the crawlers that this ban leaves alone.
  if (clauses.some(isBan)) return { verdict: "ban", problem: problem || cut, ...found };
  if (problem) return { verdict: "unreadable", problem, ...found };
  const verdict = clauses.some(({ needsReview }) => !needsReview) ? "restricted" : "none";
  return { verdict, problem: cut, ...found };
}

/** A legal notice or a comment may hold only names and addresses, which are in no language and refuse nothing. */
export function analyzeNotice(content: TermsText, names: CrawlerNames): TermsAnalysis {
  const analysis = analyzeDocument(content, names);
  if (analysis.verdict !== "unreadable" || content.problem) return analysis;
  const { text, blocks } = content.layout;
  const hasProse = blocks.some(({ start, end, isFrame }) => !isFrame && RUN_OF_PROSE.test(text.slice(start, end)));
  return hasProse ? analysis : { ...analysis, verdict: "none", problem: null };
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
  /** The sentences that allow a use outright, where there are any. */
  permissions?: Permission[];
};
