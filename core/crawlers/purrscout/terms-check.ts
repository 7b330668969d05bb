import { isSameSite } from "../../base/address.ts";
import { asReason } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import { bans } from "../../base/report/bans.ts";
import type { Clause, Reason } from "../../base/report/schema.ts";
import { isBanKind } from "../../base/report/vocabulary.ts";
import type { Answer } from "../../evidence/answer.ts";
import { obstacleIn } from "../../evidence/obstacle.ts";
import { citeClause, narrowBan, type ReadDocument, termsIn } from "../../evidence/terms-document.ts";
import { rankTermsLinks } from "../../read/page/terms-links.ts";
import { describeRule } from "../rules.ts";
import type { Grounds } from "../visit/reason.ts";
import type { Stop } from "../visit/stop.ts";
import type { Trip } from "../visit/trip.ts";

const RULE = "purrscout/terms-check";
const DOCUMENTS_READ = 2;

/** What the terms do to the visit: end it, narrow it, or neither. With `unseen`, that it goes on is only assumed. */
export type TermsCheck = { stop?: Stop; restriction?: Reason; unseen?: Reason };

type Reached = ReadDocument & { isInStatedReach: boolean };

export async function checkTerms(
  trip: Trip,
  homepage: Answer,
  { hasCatalogue }: { hasCatalogue: boolean },
): Promise<TermsCheck> {
  const { documents, stop } = await readDocuments(trip, homepage);
  const cite = (wanted: (clause: Clause) => boolean): Required<Omit<Grounds, "source">> => ({
    evidence: documents.flatMap(({ url, clauses }) =>
      clauses.filter(wanted).map((clause) => citeClause({ ...clause, url })),
    ),
    basis: documents.some(({ clauses, isInStatedReach }) => isInStatedReach && clauses.some(wanted))
      ? "stated"
      : "assumed",
  });

  const binds = (clause: Clause): boolean => bans(clause, trip.crawler.name);
  const clauses = documents.flatMap((document) => document.clauses);
  if (clauses.some(binds)) {
    const narrow = narrowBan(clauses.filter(binds));
    const said = narrow
      ? say("visit_termsNarrowBan", asReason(narrow))
      : say(hasCatalogue ? "visit_termsBan" : "visit_termsBanNoShop");
    const reason = trip.reason("purrscout/terms-ban", said, cite(binds));
    if (reason.basis === "assumed") trip.note(RULE, describeRule(RULE), { basis: "assumed" });
    return { stop: { kind: "terms", verdict: "blocked", reason, answer: null } };
  }
  if (stop) return { stop };

  const unreadable = documents.find(
    ({ verdict, problem, needsScripts, gap }) =>
      (verdict === "unreadable" || (verdict === "ban" && problem)) && !needsScripts && !gap,
  );
  if (unreadable) {
    const reason = trip.reason(RULE, say("visit_termsUnreadable", { url: unreadable.url }), { basis: "assumed" });
    if (unreadable.problem) trip.note(RULE, unreadable.problem, { basis: "assumed" });
    return { stop: { kind: "terms", verdict: "unknown", reason, answer: null } };
  }

  const doubts = cite(({ needsReview }) => needsReview).evidence;
  if (doubts.length > 0) trip.note(RULE, say("visit_termsNeedReview"), { evidence: doubts, basis: "assumed" });
  const unseen = noteWhatItSaw(trip, documents);
  const restrictions = cite(({ kinds }) => !kinds.every(isBanKind));
  if (restrictions.evidence.length === 0) return { unseen };
  if (restrictions.basis === "assumed") trip.note(RULE, describeRule(RULE), { basis: "assumed" });
  return { restriction: trip.reason("purrscout/terms-restricted", say("visit_termsRestricted"), restrictions), unseen };
}

/** The linked terms page, and one document that it points to. `stop` is set where the visit cannot go on. */
async function readDocuments(trip: Trip, homepage: Answer): Promise<{ documents: Reached[]; stop?: Stop }> {
  const documents: Reached[] = [];
  let [url] = homepage.fact(rankTermsLinks);
  while (url && documents.length < DOCUMENTS_READ) {
    const leg = await trip.fetch({ url, purpose: "terms", rule: RULE, staysOnSite: true });
    const ending = leg.stop && endOfVisit(trip, leg.stop);
    if (ending) return { documents, stop: ending };
    if (leg.stop) trip.notes.push(leg.stop.reason);
    const answer = leg.stop ? leg.stop.answer : leg.answer;
    if (!answer) break;
    const document = await termsIn({ answer, obstacle: obstacleIn(answer) }, trip.assignment.roster.names, homepage);
    documents.push({ ...document, isInStatedReach: isInStatedReach(trip, answer, homepage) });
    const further = document.further.filter((link) => !trip.readUrls.has(link));
    url = further.find((link) => isSameSite(link, homepage.url)) ?? further[0];
  }
  return { documents };
}

/** The policy speaks of two requests for pages of the site, and not of subdomains, PDFs or redirects. */
function isInStatedReach({ itinerary }: Trip, answer: Answer, homepage: Answer): boolean {
  const hostOf = ({ url }: Answer): string => new URL(url).hostname.replace(/^www\./, "");
  const requests = itinerary.requests.filter(({ purpose }) => purpose === "terms");
  return requests.length <= DOCUMENTS_READ && hostOf(answer) === hostOf(homepage) && answer.page.$ !== null;
}

/** Terms that are refused or absent are only out of reach. Redirects that never end for us may end for it. */
function endOfVisit(trip: Trip, stop: Stop): Stop | null {
  if (stop.verdict === "deferred" || stop.verdict === "unknown") return stop;
  if (stop.cause !== "redirect-loop") return null;
  const said = say("visit_termsLoop", { url: stop.answer?.url ?? "" });
  return { ...stop, verdict: "unknown", reason: trip.reason(RULE, said, { ...stop.reason, basis: "assumed" }) };
}

/** Gives the assumption on which it goes on, where something other than the terms stood at their address. */
function noteWhatItSaw(trip: Trip, documents: ReadDocument[]): Reason | undefined {
  const read = documents.findLast(({ verdict }) => verdict !== "not-found" && verdict !== "unreadable");
  const bansOthers = documents.findLast(({ verdict }) => verdict === "ban");
  if (read)
    trip.note(RULE, say(bansOthers ? "visit_termsBanOthers" : "visit_termsNoBan", { url: (bansOthers ?? read).url }));
  const hidden = documents.find(({ verdict, isStandIn }) => verdict === "unreadable" || isStandIn);
  if (hidden?.needsScripts) trip.note("purrscout/homepage", say("visit_termsNeedScripts", { url: hidden.url }));
  if (hidden?.problem) {
    const grounds = { evidence: hidden.gap?.evidence, basis: "assumed" } as const;
    return trip.reason(RULE, say("visit_termsUnseen", asReason(hidden.problem)), grounds);
  }
  if (!read) trip.note(RULE, say("visit_termsOutOfReach"), { basis: "assumed" });
  return undefined;
}
