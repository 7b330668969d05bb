import { asReason } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import type { Message, Report, Rights } from "../../base/report/schema.ts";
import { CRAWLER_NAMES, type CrawlerName, type TermsVerdict } from "../../base/report/vocabulary.ts";
import type { Gap } from "../../evidence/describe.ts";
import { narrowBan, type ReadDocument } from "../../evidence/terms-document.ts";
import type { TermsSurvey } from "./terms.ts";

export function reportTerms(survey: TermsSurvey, visits: Report["crawlers"], rights: Rights): Report["terms"] {
  const { documents } = survey;
  const stopped = stoppedByQuote(visits);
  const { verdict, summary } = judge(survey);
  const isRefusedElsewhere = Object.values(rights)
    .flatMap(({ statements }) => statements)
    .some(({ says, channel }) => says === "no" && (channel === "legal-notice" || channel === "robots-comment"));
  return {
    verdict,
    summary: verdict !== "ban" && isRefusedElsewhere ? say("rights_elsewhere", asReason(summary)) : summary,
    documents: documents.map(({ url, verdict, language, problem, foundBy }) => ({
      ...{ url, verdict, language, problem },
      ...(foundBy && { foundBy }),
    })),
    clauses: documents.flatMap(({ url, clauses }) =>
      clauses.map((clause) => ({ ...clause, url, stops: clause.needsReview ? [] : stopped(url, clause.quote) })),
    ),
  };
}

/** Each reason why there may be terms that we did not see. */
export function termsGaps({ documents, homepageGap, searchGap }: TermsSurvey): Gap[] {
  // Beside terms that were read, a stand-in may be all that hides the document with the ban.
  const hasTerms = documents.some(({ verdict }) => verdict !== "not-found");
  const unread = documents.filter(({ verdict, isStandIn }) => verdict === "unreadable" || (isStandIn && hasTerms));
  return [...unread.map(gapIn), homepageGap, searchGap].filter((gap) => gap !== null);
}

function gapIn({ url, gap, problem }: ReadDocument): Gap | null {
  if (gap || !problem) return gap ?? null;
  return { said: problemAt(url, problem), next: say("next_byHand"), evidence: [] };
}

export function problemAt(url: string, problem: Message): Message {
  return "url" in problem.values ? problem : say("audit_termsProblem", { url, ...asReason(problem) });
}

function judge(survey: TermsSurvey): { verdict: TermsVerdict; summary: Message } {
  const { documents, homepageGap, searchGap } = survey;
  const found = (wanted: TermsVerdict): ReadDocument | undefined => documents.find(({ verdict }) => verdict === wanted);
  if (found("ban"))
    return { verdict: "ban", summary: narrowBan(documents.flatMap(({ clauses }) => clauses)) ?? say("audit_termsBan") };

  const [gap] = termsGaps(survey);
  if (gap) {
    const key = gap === homepageGap || gap === searchGap ? "audit_termsUnsearched" : "audit_termsUnread";
    return { verdict: "unreadable", summary: say(key, asReason(gap.said)) };
  }
  const gone = documents.find((document) => document.verdict === "not-found" && document.further.length === 0)?.problem;
  if (found("restricted")) return { verdict: "restricted", summary: say("audit_termsRestricted") };
  if (found("none"))
    return { verdict: "none", summary: gone ? say("audit_termsNoneSoFar", asReason(gone)) : say("audit_termsNone") };
  return {
    verdict: "not-found",
    summary:
      gone ?? found("not-found")?.problem ?? say(survey.hasSearched ? "audit_termsNowhere" : "audit_termsNoHomepage"),
  };
}

/** A clause stops the crawlers whose reasons cite it. */
function stoppedByQuote(visits: Report["crawlers"]): (url: string, quote: string) => CrawlerName[] {
  const cited = new Set<string>();
  for (const name of CRAWLER_NAMES) {
    for (const citation of visits[name].reasons.flatMap(({ evidence }) => evidence)) {
      if (citation.kind === "clause") cited.add(`${name} ${citation.url} ${citation.quote}`);
    }
  }
  return (url, quote) => CRAWLER_NAMES.filter((name) => cited.has(`${name} ${url} ${quote}`));
}
