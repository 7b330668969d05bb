// What one run of a watch comes to. It needs no database, and takes and gives plain data.
import type { Bundle, Review } from "../../core/audit/bundle.ts";
import { asReason } from "../../core/base/messages/fill.ts";
import { say } from "../../core/base/messages/say.ts";
import type { Message } from "../../core/base/report/schema.ts";
import type { Difference } from "../../core/tools/diff/schema.ts";
import type { Wish } from "../../core/tools/wishes/schema.ts";
import { type PackedAudit, packAudit, unpackBundle } from "../store/packed-audit.ts";
import type { Baseline } from "../store/watch-baselines.ts";
import { type Hindrance, hindrances, newHindrances, silence } from "./hindrance.ts";
import { asIfWatched, asOfToday, type Comparison, changesOfSite, type Knowledge } from "./watch-changes.ts";
import { whyUnread } from "./watch-terms.ts";
import { followWishes, type WishNews } from "./watch-wishes.ts";

export type Run = { live: Bundle; baseline?: Baseline; reviews: Review[]; wishes: Wish[]; unmet: Wish[] };

export type Seen = WishNews & {
  differences: Difference[];
  /** Why the terms could not be read. */
  problem: Message | null;
  /** Another try may well read them. */
  isPassing: boolean;
  /** Set where the run is worth storing. An audit that is not `whole` lacks terms that the site may well have. */
  kept?: { audit: PackedAudit; isWhole: boolean; baseline: Baseline };
};

export async function judgeRun({ live, baseline, reviews, wishes, unmet }: Run): Promise<Seen | Hindrance> {
  const silent = silence(live.har);
  if (silent) return silent;
  const earlier = baseline && (await knowledgeIn(baseline, live));
  const first: Comparison = { known: live, walled: null, lost: null, differences: [], isNewer: false };
  const { known, walled, lost, differences, isNewer } = earlier ? await changesOfSite(earlier, live, reviews) : first;
  const isFirst = !baseline || baseline.isBorrowed;

  // A site that is down for a while has not changed. One that now refuses or challenges has.
  const met = earlier && isNewer ? newHindrances(earlier.known.har, known.har) : isFirst ? deferrals(known) : [];
  const outage = met.find(({ passing }) => passing);
  if (outage) return outage;

  const unread = lost ?? whyUnread(live.report);
  const news = followWishes(wishes, unmet, (walled ?? known).report);
  const seen = {
    ...news,
    differences,
    problem: unread && say(lost ? "watch_terms_kept" : "watch_terms_unread", asReason(unread)),
    isPassing: unread !== null && hindrances(live.har).some(({ passing }) => passing),
  };
  if (!isFirst && !isNewer && news.brokenWishes.length === 0) return seen;

  const audit = await packAudit(live, live.report);
  const packed = known === live ? audit : await packAudit(known, known.report);
  const isWhole = !lost && !(unread && live.report.terms.verdict === "not-found");
  const next = { known: packed.bundle, walled: walled && audit.bundle, isBorrowed: false };
  return { ...seen, kept: { audit, isWhole, baseline: next } };
}

async function knowledgeIn({ known, walled, isBorrowed }: Baseline, live: Bundle): Promise<Knowledge> {
  const bundle = await unpackBundle(known);
  return {
    known: await (isBorrowed ? asIfWatched(bundle, live) : asOfToday(bundle)),
    walled: walled && (await asOfToday(await unpackBundle(walled))),
  };
}

/** With no change to explain, only a failure that puts off a crawler counts: a broken icon must not stop the watch. */
function deferrals({ report, har }: Bundle): Hindrance[] {
  return Object.values(report.crawlers).some(({ verdict }) => verdict === "deferred") ? hindrances(har) : [];
}
