import type { Bundle, Review } from "../../core/audit/bundle.ts";
import { replay } from "../../core/audit/index.ts";
import type { Message, Report } from "../../core/base/report/schema.ts";
import { isOfThisEngine } from "../../core/tools/bundle/verify.ts";
import { diffBundles } from "../../core/tools/diff/audits.ts";
import { lacksEvidence } from "../../core/tools/diff/causes.ts";
import { changesOutcome, contradicts, diffReports } from "../../core/tools/diff/reports.ts";
import type { Difference } from "../../core/tools/diff/schema.ts";
import { borrowedEvidence, homepageOf } from "./watch-evidence.ts";
import { keepUnreadTerms } from "./watch-terms.ts";

/**
 * What a watch last knew. `walled` is the audit that met a wall on the homepage, while that stands: it has the
 * verdicts, and `known` the terms behind the wall.
 */
export type Knowledge = { known: Bundle; walled: Bundle | null };

export type Comparison = Knowledge & {
  /** Why terms that were known could not be read. */
  lost: Message | null;
  /** Empty where nothing is news. */
  differences: Difference[];
  /** The baseline is out of date, with or without news. */
  isNewer: boolean;
};

/** An earlier release's evidence is judged again, so that an upgrade is never reported as the site's change. */
export async function asOfToday(bundle: Bundle): Promise<Bundle> {
  return isOfThisEngine(bundle) ? bundle : replay(bundle.input, bundle.har);
}

export async function asIfWatched(borrowed: Bundle, live: Bundle): Promise<Bundle> {
  return replay(live.input, borrowedEvidence(borrowed.har, live.har));
}

export async function changesOfSite(earlier: Knowledge, live: Bundle, reviews: Review[]): Promise<Comparison> {
  const { known, lost } = await keepUnreadTerms(earlier.known, live);
  const later = { known, walled: known !== live && homepageOf(live).isWalled ? live : null };
  const { changes } = await diffBundles(earlier.known, known, reviews);
  const ofKnown = changes.map(({ cause, ...difference }): Difference => difference);
  const found =
    earlier.walled || later.walled
      ? [...turnsAtWall(earlier, later), ...ofKnown.filter((one) => !isTurn(one))]
      : ofKnown;
  const isNewer = found.some(isWorthKeeping);
  const isNews = isNewer && !onlyFillsGaps(earlier.known.report, found);
  return { ...later, lost, differences: isNews ? found : [], isNewer };
}

function isTurn(difference: Difference): difference is Extract<Difference, { crawler: string }> {
  return "crawler" in difference;
}

/** A wall turns verdicts, but it does not let in a crawler that the terms behind it stop. */
function turnsAtWall(earlier: Knowledge, later: Knowledge): Difference[] {
  const isBanned = (crawler: string): boolean =>
    [earlier, later].every(({ known }) =>
      known.report.terms.clauses.some(({ stops }) => stops.some((name) => name === crawler)),
    );
  return diffReports((earlier.walled ?? earlier.known).report, (later.walled ?? later.known).report)
    .filter(isTurn)
    .filter(({ crawler }) => !isBanned(crawler));
}

function isWorthKeeping(difference: Difference): boolean {
  return changesOutcome(difference) || ["text", "document", "right"].includes(difference.kind);
}

/** An earlier release fetched fewer pages. What they add is a new baseline, unless it is a clause or an edit, which is news. */
function onlyFillsGaps(earlier: Report, differences: Difference[]): boolean {
  const isNews = (difference: Difference): boolean =>
    ["clause", "reworded", "text"].includes(difference.kind) ||
    contradicts(difference) ||
    (difference.kind === "right" && difference.before !== "unknown");
  return lacksEvidence(earlier) && !differences.some(isNews);
}
