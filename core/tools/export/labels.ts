// The report's fixed words as a person reads them, shared by the terminal and the HTML report.

import { groupBy } from "../../base/collections.ts";
import { underscored } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import { termsKey } from "../../base/messages/terms-key.ts";
import { readableAddress } from "../../base/readable.ts";
import { isVerdictOnUse, type PurposeTally, tallyParts } from "../../base/report/answers.ts";
import { bansAll, isBan, type JudgedTerms } from "../../base/report/bans.ts";
import type {
  Agent,
  Clause,
  Message,
  Offer,
  PlacedClause,
  Report,
  TermsDocument,
  Uses,
  Visit,
} from "../../base/report/schema.ts";
import type { ClauseKind, Verdict } from "../../base/report/vocabulary.ts";
import { NO_TIME } from "../../evidence/exchange.ts";

export type Translate = (message: Message) => string;

export const inEnglish: Translate = ({ message }) => message;

/** So that colour is never the only sign of a verdict. */
export const VERDICT_SIGNS: Record<Verdict, string> = {
  reads: "✓",
  partial: "◐",
  blocked: "✕",
  deferred: "↻",
  "nothing-to-read": "○",
  unknown: "?",
};

export function verdictLabel(verdict: Verdict): Message {
  return say(`reports_verdict_${underscored(verdict)}`);
}

/** A control token reads nothing, so its verdict is worded as the use's. */
export function agentLabel({ verdict, trigger }: Pick<Agent, "verdict" | "trigger">): Message {
  return isVerdictOnUse(verdict, trigger) ? say(`agents_use_${verdict}`) : verdictLabel(verdict);
}

export function tallyLabel(tally: PurposeTally, t: Translate = inEnglish): string {
  return tallyParts(tally)
    .map(([key, values]) => t(say(key, values)))
    .join(", ");
}

/** Crawlers that one thing decides in the same way, each lot with its first member. */
export function alikeAgents(agents: [string, Agent][]): { names: string[]; agent: Agent }[] {
  const likeness = ([, agent]: [string, Agent]): string => {
    const [reason] = agent.verdict === "reads" ? [] : agent.reasons;
    return JSON.stringify([agentLabel(agent).key, reason?.key, reason?.basis, reason?.evidence]);
  };
  return [...groupBy(agents, likeness).values()].flatMap((alike) =>
    alike[0] ? { names: alike.map(([name]) => name), agent: alike[0][1] } : [],
  );
}

export function termsLabel(terms: JudgedTerms): Message {
  return say(termsKey(terms));
}

export function kindLabel(kind: ClauseKind): Message {
  return say(`reports_kind_${underscored(kind)}`);
}

export function clauseLabels(clause: Pick<Clause, "kinds" | "needsReview"> & Detailed): Message[] {
  const review = clause.needsReview ? [say("reports_kind_needs_review")] : [];
  return [...clause.kinds.map(kindLabel), ...review, ...detailLabels(clause)];
}

type Detailed = Pick<Clause, "uses" | "names" | "exempts">;

/** Whom and what a clause names. */
export function detailLabels({ uses, names, exempts }: Detailed): Message[] {
  return [
    ...(names ? [say("reports_clause_names", { names: names.join(", ") })] : []),
    ...(exempts ? [say("reports_clause_exempts", { names: exempts.join(", ") })] : []),
    ...(uses?.includes("ai-training") ? [say("reports_clause_ai_training")] : []),
  ];
}

export function stopsLabel(clause: PlacedClause): Message {
  if (clause.stops.length > 0) return say("reports_stops", { crawlers: clause.stops.join(", ") });
  return say(bansAll(clause) ? "reports_would_stop" : "reports_stops_none");
}

const FOUND_BY = {
  user: "reports_found_user",
  "audited-page": "reports_found_page",
  sitemap: "reports_found_sitemap",
  platform: "reports_found_platform",
} as const;

/** What became of a terms document, and how it was found where no page links it. */
export function documentLabels({ url, verdict, problem, foundBy }: TermsDocument, clauses: PlacedClause[]): Message[] {
  const found = Object.entries(FOUND_BY).flatMap(([way, key]) => (way === foundBy ? say(key) : []));
  // A clause that two documents share is listed under one of them.
  const own = clauses.filter((clause) => clause.url === url && isBan(clause));
  return [...found, problem ?? termsLabel({ verdict, ...(own.length > 0 && { clauses: own }) })];
}

export function pageLabel({ allowed, read, unknown, refusedBy }: Visit["page"]): Message {
  if (unknown.includes("allowed")) return say("reports_page_unknown");
  if (allowed && unknown.includes("read")) return say("reports_page_maybe_read");
  if (read) return say("reports_page_read");
  if (refusedBy?.kind === "robots-line")
    return say("reports_page_refused_by", { line: refusedBy.line, text: refusedBy.text.trim() });
  return say(allowed ? "reports_page_allowed" : "reports_page_refused");
}

export function statusLabel(status: number | null): Message {
  return status === null ? say("reports_no_answer") : say("reports_answered", { status });
}

export function offerLabel({ display, percent, checked }: Offer): Message {
  if (checked === false) return say("reports_offer_unchecked");
  if (display === "hidden") return say("reports_offer_hidden");
  return percent === null ? say("reports_offer_sale") : say("reports_offer_discount", { percent });
}

export function priceOf({ price, currency }: Offer): string {
  return `${price.toFixed(2)} ${currency ?? ""}`.trim();
}

export function useLabels(uses: Uses): { use: Message; answer: Message }[] {
  return (["search", "snippet", "followLinks", "aiAnswers", "training"] as const).map((use) => ({
    use: say(`reports_use_${use}`),
    answer: say(uses[use] ? "reports_yes" : "reports_no"),
  }));
}

/** When the audit ran and what it stood on. */
export function auditFacts({ auditedAt, site, robots }: Report): Message[] {
  const [date, time] = [auditedAt.slice(0, 10), auditedAt.slice(11, 16)];
  return [
    ...(auditedAt === NO_TIME ? [] : [say("reports_audited_at", { date, time })]),
    ...(site.platformName ? [say("reports_platform", { platform: site.platformName })] : []),
    say(`reports_robots_${robots.state}`),
    ...(robots.problem ? [robots.problem] : []),
  ];
}

/** An address for a person, without the origin, where that is the audited one. */
export function shortUrl(url: string, auditedUrl: string): string {
  const origin = URL.parse(auditedUrl)?.origin ?? null;
  return readableAddress(origin && url.startsWith(`${origin}/`) ? url.slice(origin.length) : url);
}
