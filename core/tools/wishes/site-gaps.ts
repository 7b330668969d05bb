// What only an audit shows: walls, terms, page directives and signals.

import { asReason } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import { readableAddress } from "../../base/readable.ts";
import { answersIn } from "../../base/report/answers.ts";
import type { Citation, Message, Report } from "../../base/report/schema.ts";
import { isOneOfFour, RESERVABLE_USES } from "../../base/report/vocabulary.ts";
import { normalisePath } from "../../read/robots/pattern.ts";
import { stanceLabel } from "../export/rights.ts";
import { addressOf, audienceOf, exceededPace, type Setting } from "./demands.ts";
import { doubt, type Gap, gap, gathered, type Shortfall } from "./gap.ts";
import { wishedFor } from "./matching.ts";
import { heldTo } from "./robots-gaps.ts";
import { type AccessWish, type IndexWish, pathsOf, type TermsWish, type UseWish } from "./schema.ts";

/** Why crawlers that are welcome, and that robots.txt lets in at the wish's paths, still do not read the site. */
export function visitGaps(wish: AccessWish, report: Report, setting: Setting): Gap[] {
  const answers = answersIn(report);
  const stops = heldTo(wish, setting).flatMap((crawler) => {
    const { name } = crawler;
    const { verdict, reasons: [reason] = [] } = answers.get(name) ?? {};
    if (!reason || (verdict !== "blocked" && verdict !== "unknown" && verdict !== "deferred")) return [];
    const [cited] = reason.evidence;
    const isByRule = cited?.kind === "robots-line" && cited.url === report.robots.url;
    if (!isByRule) return reason.rule === "robots/other-search-groups" ? [] : { name, verdict, reason, line: null };
    // One of the four may need a further address, such as a catalogue, whose refusal may be the owner's wish.
    const needed = (isOneOfFour(name) ? report.crawlers[name].requests : []).findLast(
      ({ outcome, robotsLine }) => outcome === "skipped" && robotsLine === cited.line,
    );
    const isTold = !crawler.decide(setting.file, "/").allowed || exceededPace(crawler, setting.file) !== null;
    const isWanted = needed && wishedFor(setting.wishes, crawler, needed.url);
    return isWanted && !wish.paths && !isTold ? { name, verdict, reason, line: cited.line } : [];
  });
  // Dozens of crawlers meet one wall, and the first one's reason speaks for all.
  const cause = ({ verdict, reason, line }: (typeof stops)[number]): string => `${verdict} ${reason.rule} ${line}`;
  return gathered(
    stops.map((stop): Shortfall => {
      const { reason } = stops.find((other) => cause(other) === cause(stop)) ?? stop;
      const certain = stop.verdict === "blocked";
      const sentence = (agents: string): Message =>
        say(certain ? "wish_gap_stopped" : "wish_gap_unsure", { agents, ...asReason(reason) });
      const { name: crawler, line } = stop;
      return { crawler, sentence, certain, line, mendable: line !== null, evidence: reason.evidence };
    }),
  );
}

export function indexGaps(wish: IndexWish, reports: readonly Report[], setting: Setting): Gap[] {
  if (reports.length === 0) return [doubt(say("wish_gap_offline"))];
  return pathsOf(wish).flatMap((written) => {
    const [address, path] = [addressOf(written), readableAddress(written)];
    const engines = audienceOf(wish, setting).filter((one) => wishedFor(setting.wishes, one, address) !== false);
    const names = engines.map(({ name }) => name);
    const own = reports.filter(({ url }) => normalisePath(url) === normalisePath(address));
    const looks = [...own, ...(address === "/" ? reports : [])];
    const marks = looks.map((report) => noindexIn(report, own.includes(report), names)).find((found) => found !== null);
    if (!marks) return doubt(say("wish_gap_page_unread", { path }), { paths: [path] });
    const [mark] = marks;
    if (!wish.indexed)
      return marks.some(({ isForAll }) => isForAll) ? [] : gap(say("wish_gap_no_noindex", { path }), { paths: [path] });
    return mark
      ? gap(say("wish_gap_noindex", { path, text: mark.sign.text }), { paths: [path], evidence: [mark.sign] })
      : [];
  });
}

type Mark = { sign: Extract<Citation, { kind: "signal" }>; isForAll: boolean };

/** The noindex marks of the audited page, or else of the homepage. Null where the audit did not read that page. */
function noindexIn(report: Report, isAudited: boolean, engines: string[]): Mark[] | null {
  const homepages = Object.values(report.crawlers).flatMap(({ requests }) =>
    requests.flatMap(({ purpose, outcome, observed, url }) =>
      purpose === "homepage" && outcome === "read" && observed ? url : [],
    ),
  );
  const answers = answersIn(report);
  const isRead = isAudited ? [...answers.values()].some(({ page }) => page.read) : homepages.length > 0;
  const isOfHomepage = normalisePath(report.url) === "/" || !isAudited;
  const found = report.findings
    .flatMap(({ rule, evidence }) => (rule === "page/noindex" ? evidence : []))
    .filter(({ url }) => normalisePath(report.url) === "/" || homepages.includes(url) === isOfHomepage);
  const told = (isAudited ? engines : [])
    .flatMap((name) => answers.get(name)?.reasons ?? [])
    .flatMap(({ key, evidence }) => (key === "agent_outOfIndex" || key === "visit_noindex" ? evidence : []));
  const marks = [...found, ...told].flatMap((sign) =>
    sign.kind === "signal" ? { sign, isForAll: isForAll(sign.text) } : [],
  );
  return isRead || marks.length > 0 ? marks : null;
}

/** A tag or header that names no one crawler. */
function isForAll(text: string): boolean {
  return /^<meta name="\s*robots\s*"|^X-Robots-Tag: (?:[^:]*\b(?:noindex|none)\b|(?:max-|unavailable))/i.test(text);
}

export function useGaps({ use, allowed }: UseWish, { rights, robots }: Report): Gap[] {
  if (!rights) return [doubt(say("rights_not_in_report"))];
  const { stance, statements, unread: [unread] = [] } = rights[use];
  if (allowed ? stance === "allowed" || stance === "silent" : stance === "refused") return [];
  const against = statements.filter(({ says }) => says === (allowed ? "no" : "yes")).map(({ evidence }) => evidence);
  const line = against.flatMap((cited) =>
    cited.kind === "robots-line" && cited.url === robots.url ? cited.line : [],
  )[0];
  const facts = {
    evidence: against,
    line: line ?? null,
    mendable: !allowed && RESERVABLE_USES.some((one) => one === use),
  };
  // What went unread may hold the refusal that is missing.
  if (unread && against.length === 0) return [doubt(unread, facts)];
  return [gap(say("wish_gap_stance", asReason(stanceLabel(stance))), facts)];
}

export function termsGaps(wish: TermsWish, { terms: { verdict, summary, clauses } }: Report): Gap[] {
  if (verdict === wish.terms || (verdict === "not-found" && wish.terms === "none")) return [];
  const evidence = clauses
    .filter(({ kinds }) => kinds.length > 0)
    .map(({ url, leadIn, quote }): Citation => ({ kind: "clause", url, leadIn, quote }));
  return [gap(summary, { evidence, certain: verdict !== "unreadable" })];
}
