import { asReason } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import { isReading } from "../../base/report/answers.ts";
import { bans, bansAll } from "../../base/report/bans.ts";
import type { Finding, PlacedClause, Report } from "../../base/report/schema.ts";
import { CRAWLER_NAMES } from "../../base/report/vocabulary.ts";
import { isSearchEngine } from "../../crawlers/policy/crawler.ts";
import { citeClause, narrowBan } from "../../evidence/terms-document.ts";
import { type Audited, finding } from "./finding.ts";

const BLOCK_PURRSCOUT = {
  advice: say("finding_blockPurrScout"),
  intents: [{ kind: "block", agent: "PurrScoutBot" } as const],
};

function bansOn(crawlers: string[], { clauses }: Report["terms"]): PlacedClause[] {
  return clauses.filter((clause) => crawlers.some((crawler) => bans(clause, crawler)));
}

export function banNotEnforced({ terms, crawlers, roster }: Audited): Finding[] {
  const readers = CRAWLER_NAMES.filter(
    (name) => name !== "PurrScoutBot" && isReading(crawlers[name].verdict) && bansOn([name], terms).length > 0,
  );
  if (readers.length === 0) return [];
  const clauses = bansOn(readers, terms);
  const [narrow, names] = [narrowBan(clauses), { crawlers: readers.join(", ") }];
  return [
    finding({
      rule: "terms/ban-not-enforced",
      severity: "warning",
      said: narrow
        ? say("finding_narrowBanNotEnforced", { ...names, ...asReason(narrow) })
        : say("finding_banNotEnforced", names),
      crawlers: readers,
      evidence: clauses.map(citeClause),
      advice: say("finding_banNotEnforcedFix"),
      intents: readers.filter((name) => !isSearchEngine(roster.four[name])).map((agent) => ({ kind: "block", agent })),
    }),
  ];
}

export function banOutOfReach({ terms, crawlers }: Audited): Finding[] {
  const clauses = bansOn(["PurrScoutBot"], terms);
  if (!clauses[0] || !isReading(crawlers.PurrScoutBot.verdict)) return [];
  const [narrow, { url }] = [narrowBan(clauses), clauses[0]];
  const said = narrow
    ? say("finding_narrowBanOutOfReach", { url, ...asReason(narrow) })
    : say("finding_banOutOfReach", { url });
  return [
    finding({
      rule: "terms/ban-out-of-reach",
      severity: "error",
      said,
      crawlers: ["PurrScoutBot"],
      evidence: clauses.map(citeClause),
      ...BLOCK_PURRSCOUT,
    }),
  ];
}

export function banFirstVisitOnly({ crawlers }: Audited): Finding[] {
  const {
    reasons: [deciding],
    requests,
  } = crawlers.PurrScoutBot;
  // Without a catalogue, or with one that robots.txt refuses too, nothing hangs on the clause.
  const termsAlone = requests.some(({ purpose, rule }) => purpose === "catalogue" && rule === "purrscout/terms-ban");
  if (!deciding || !termsAlone) return [];
  return [
    finding({
      rule: "terms/ban-first-visit-only",
      severity: "warning",
      said: say("finding_banFirstVisitOnly"),
      crawlers: ["PurrScoutBot"],
      evidence: deciding.evidence,
      ...BLOCK_PURRSCOUT,
    }),
  ];
}

export function clausesNeedReview({ terms }: Audited): Finding[] {
  const evidence = terms.clauses.filter(({ needsReview }) => needsReview).map(citeClause);
  if (evidence.length === 0 || terms.clauses.some(bansAll)) return [];
  const [said, advice] = [say("finding_needsReview"), say("finding_needsReviewFix")];
  return [
    finding({ rule: "terms/needs-review", severity: "note", said, crawlers: ["PurrScoutBot"], evidence, advice }),
  ];
}
