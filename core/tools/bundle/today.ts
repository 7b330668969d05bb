import { asReason } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import { answersIn } from "../../base/report/answers.ts";
import type { Message, Report } from "../../base/report/schema.ts";
import { USES } from "../../base/report/vocabulary.ts";
import { shortList } from "../../base/shorten.ts";
import { lacksEvidence, unsavedUrls } from "../diff/causes.ts";
import { diffClauses, withLeadIn } from "../diff/clauses.ts";
import { isJudgedWhole } from "../diff/documents.ts";
import { onlyRecut } from "../diff/rewording.ts";
import { diffRobots } from "../diff/robots.ts";

export type Today = {
  /** Where today's analysis of the evidence gives other verdicts, clauses, stances or robots.txt lines than the report. */
  disagreements: Message[];
  /** What today's analysis cannot say, because it needs a page that the evidence lacks. */
  unchecked: Message[];
};

const LISTED = 50;

/** Holds another version's report against today's on the same evidence. Their wording and findings may differ freely. */
export function compareWithToday(claimed: Report, today: Report): Today {
  const parts = [compareTerms, compareVerdicts, compareRights].map((compare) => compare(claimed, today));
  const all = [...parts.flatMap(({ disagreements }) => disagreements), ...compareRobots(claimed, today)];
  const more = all.length > LISTED ? [say("verify_more", { count: all.length - LISTED })] : [];
  const unchecked = parts.flatMap((part) => part.unchecked);
  if (unchecked.length > 0) unchecked.push(say("verify_lacks", { urls: shortList(unsavedUrls(today)) }));
  return { disagreements: [...all.slice(0, LISTED), ...more], unchecked };
}

function compareTerms({ terms: claimed }: Report, today: Report): Today {
  const { terms } = today;
  const unsaved = new Set(unsavedUrls(today));
  // A page that the report says it read is no page that only a later version wants.
  const withheld = claimed.documents.filter((document) => isJudgedWhole(document) && unsaved.has(document.url));
  const clauses = diffClauses(claimed.clauses, terms.clauses);
  const [removed = [], added = []] = ["removed", "added"].map((way) => clauses.filter(({ change }) => change === way));
  const recut = onlyRecut(removed, added);
  const disagreements = [
    ...withheld.map(({ url }) => say("verify_withheld", { url })),
    ...clauses
      .filter((difference) => !recut.has(difference))
      .map(({ change, clause }) => say(`verify_clause_${change}`, { url: clause.url, quote: withLeadIn(clause) })),
  ];
  if (claimed.verdict === terms.verdict) return { disagreements, unchecked: [] };
  if (terms.verdict === "unreadable" && Object.values(terms.summary.values).some((value) => unsaved.has(String(value))))
    return { disagreements, unchecked: [say("verify_unchecked_terms")] };
  const verdicts = { claimed: claimed.verdict, today: terms.verdict };
  return {
    disagreements: [say("verify_terms", { ...verdicts, ...asReason(terms.summary) }), ...disagreements],
    unchecked: [],
  };
}

function compareVerdicts(claimed: Report, today: Report): Today {
  const answers = answersIn(claimed);
  const disagreements: Message[] = [];
  const open: string[] = [];
  for (const [crawler, { verdict, reasons }] of answersIn(today)) {
    const was = answers.get(crawler)?.verdict ?? verdict;
    if (was === verdict || !reasons[0]) continue;
    if (verdict === "unknown" && lacksEvidence(today)) open.push(crawler);
    else disagreements.push(say("verify_verdict", { crawler, claimed: was, today: verdict, ...asReason(reasons[0]) }));
  }
  const unchecked = open.length > 0 ? [say("verify_unchecked_verdicts", { crawlers: open.join(", ") })] : [];
  return { disagreements, unchecked };
}

function compareRights(claimed: Report, today: Report): Today {
  const disagreements: Message[] = [];
  const open: string[] = [];
  for (const use of USES) {
    const [was, now] = [claimed.rights?.[use], today.rights?.[use]];
    if (!was || !now || was.stance === now.stance) continue;
    if (now.stance === "unknown" && lacksEvidence(today)) open.push(use);
    else disagreements.push(say("verify_right", { use, claimed: was.stance, today: now.stance }));
  }
  return {
    disagreements,
    unchecked: open.length > 0 ? [say("verify_unchecked_rights", { uses: open.join(", ") })] : [],
  };
}

function compareRobots(claimed: Report, today: Report): Message[] {
  return diffRobots(claimed.robots, today.robots).map((difference) => {
    if (difference.kind === "robots-state")
      return say("verify_robots_state", { claimed: difference.before, today: difference.after });
    if (difference.kind !== "robots-line") return say("verify_robots_other");
    return say(`verify_robots_${difference.change}`, { line: difference.line, text: difference.text });
  });
}
