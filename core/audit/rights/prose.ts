// The three channels of prose: the terms, the legal notice and the comments of robots.txt.
import { groupBy } from "../../base/collections.ts";
import { LIMITS } from "../../base/limits.ts";
import { isBan } from "../../base/report/bans.ts";
import type { Clause, Message } from "../../base/report/schema.ts";
import { type Channel, type ClauseKind, USES, type Use } from "../../base/report/vocabulary.ts";
import type { Roster } from "../../crawlers/roster.ts";
import { citeClause, noticeIn, type ReadDocument } from "../../evidence/terms-document.ts";
import { findLegalNotice } from "../../read/page/legal-notice.ts";
import { noticesIn } from "../../read/signals/comments.ts";
import { analyzeNotice } from "../../read/terms/document.ts";
import { readContent } from "../../read/terms/layout/content.ts";
import type { TermsSurvey } from "../survey/terms.ts";
import { problemAt, termsGaps } from "../survey/terms-report.ts";
import { useOf } from "./audience.ts";
import type { Reading, Saying, Site } from "./channel.ts";

type Prose = Pick<ReadDocument, "url" | "clauses" | "permissions" | "verdict" | "problem">;

const BESIDE_SEARCH: Use[] = ["ai-answers", "ai-training", "mining", "prices"];

const USES_OF_KIND: Partial<Record<ClauseKind, Use[]>> = {
  robots: BESIDE_SEARCH,
  scraping: BESIDE_SEARCH,
  "data-extraction": BESIDE_SEARCH,
  "tdm-reservation": ["ai-training", "mining", "prices"],
  "price-monitoring": ["prices"],
};

export async function readProse(site: Site, survey: TermsSurvey): Promise<Reading[]> {
  const { robots, roster, robotsGaps, pageGaps } = site;
  const notice = await legalNotice(site);
  // Some sites have one page for both.
  const terms = survey.documents.filter(({ url }) => url !== notice?.url);
  const unreadTerms = termsGaps({ ...survey, documents: terms }).map(({ said }) => said);
  const comments = {
    url: robots.url,
    ...analyzeNotice(readContent(noticesIn(robots.file.text), "text"), roster.names),
  };
  return [
    reading("terms", terms, unreadTerms, roster),
    reading("legal-notice", notice ? [notice] : [], notice ? unreadIn(notice) : pageGaps.slice(0, 1), roster),
    reading("robots-comment", [comments], [...robotsGaps, ...unreadIn(comments)], roster),
  ];
}

async function legalNotice({ pages: [first], evidence, roster }: Site): Promise<Prose | null> {
  const url = first?.fact(findLegalNotice);
  return url ? noticeIn(await evidence.open(url), roster.names, first) : null;
}

function unreadIn({ url, verdict, problem }: Prose): Message[] {
  return verdict === "unreadable" && problem ? [problemAt(url, problem)] : [];
}

function reading(channel: Channel, documents: Prose[], gaps: Message[], roster: Roster): Reading {
  const sayings = documents.flatMap(({ url, clauses, permissions = [] }): Saying[] => [
    ...clauses.flatMap((clause) => refusalsIn(clause, url, roster)),
    ...permissions.flatMap(({ uses, ...words }) =>
      uses.map((use): Saying => ({ use, says: "yes", evidence: citeClause({ ...words, url }) })),
    ),
  ]);
  // The widest first, and one more than a report lists, so that it can say that there are more.
  const narrowness = ({ crawlers, exempts }: Saying): number => (crawlers ? 2 : exempts ? 1 : 0);
  const byKind = groupBy(
    sayings.toSorted((first, second) => narrowness(first) - narrowness(second)),
    ({ use, says }) => `${use} ${says}`,
  );
  const kept = [...byKind.values()].flatMap((alike) => alike.slice(0, LIMITS.statementsOfKind + 1));
  return { channel, uses: USES, at: () => kept, gaps };
}

function refusalsIn(clause: Clause, url: string, roster: Roster): Saying[] {
  const { kinds, uses = [], usesOnly, names, exempts } = clause;
  const refusal = { says: "no", evidence: citeClause({ ...clause, url }), ...(exempts && { exempts }) } as const;
  if (names && isBan(clause)) {
    return USES.flatMap((use) => {
      const crawlers = names.filter((name) => useOf(roster.forToken(name)) === use);
      return crawlers.length > 0 ? { ...refusal, use, crawlers } : [];
    });
  }
  const barred = [...uses, ...(usesOnly ? [] : kinds.flatMap((kind) => USES_OF_KIND[kind] ?? []))];
  return [...new Set(barred)].map((use) => ({ ...refusal, use }));
}
