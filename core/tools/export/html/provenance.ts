// What an audit stands on: the version that made it, the policies that judged it, and its evidence.

import { groupBy } from "../../../base/collections.ts";
import { say } from "../../../base/messages/say.ts";
import { answersIn, type CrawlerAnswer } from "../../../base/report/answers.ts";
import type { Message, Report } from "../../../base/report/schema.ts";
import { isOneOfFour } from "../../../base/report/vocabulary.ts";
import { VERSION } from "../../../base/version.ts";
import { rosterWith } from "../../../crawlers/roster.ts";
import type { Translate } from "../labels.ts";
import type { Audited } from "../outcome.ts";
import { html, type Markup } from "./markup.ts";
import { clip } from "./measure.ts";
import type { Site } from "./site.ts";

/** A policy's date is that of its newest source. A report has only an id for it, so ours must have the same. */
function policyDate(name: string, { policyId, ownPolicy }: CrawlerAnswer): string | Message {
  if (ownPolicy) return say("reports_policy_own");
  const crawler = rosterWith().named(name);
  const behaviours = Object.values((crawler?.policyId === policyId && crawler?.written) || {});
  const dates = behaviours.flatMap((known) => (typeof known === "object" && "date" in known ? known.date : []));
  return dates.sort().at(-1) ?? say("reports_policy_undated");
}

/** The crawlers that share each date, or each reason for having none. `briefly` names only the four. */
function policyDates(report: Report, t: Translate, briefly: boolean): string[] {
  const all = [...answersIn(report)].map(([name, answer]) => ({ name, date: policyDate(name, answer) }));
  const wordsOf = ({ date }: (typeof all)[number]): string => (typeof date === "string" ? date : t(date));
  const isNamed = ({ name }: (typeof all)[number]): boolean => !briefly || isOneOfFour(name);
  const named = [...groupBy(all.filter(isNamed), wordsOf)].map(
    ([date, same]) => `${same.map(({ name }) => name).join(", ")}: ${date}`,
  );
  const others = groupBy(
    all.filter((crawler) => !isNamed(crawler)),
    ({ date }) => (typeof date === "string" ? "" : date.key),
  );
  const counted = [...others.values()].map((same) =>
    t(say("reports_policy_others", { count: same.length, dates: spanOf(same.map(wordsOf)) })),
  );
  return [...named, ...counted];
}

/** From the earliest to the latest of some dates or times. */
export function spanOf(dates: string[]): string {
  const sorted = dates.toSorted();
  return [...new Set([sorted[0], sorted.at(-1)])].join(" – ");
}

export function engineOf({ engine = VERSION }: Audited): string {
  return engine;
}

/** `origin` stands in for the version and the bundle. Names are cut to `lines`. */
export function provenanceHtml(site: Site, origin: string | undefined, lines: number): Markup {
  const { report, saved, t } = site;
  const bundle = saved
    ? html`${clip(t(say("reports_bundle", { file: saved.file })), lines, t)} <span class="hash">SHA-256 ${saved.sha256}</span>`
    : t(say("reports_no_bundle"));
  const made = clip(t(say("reports_made_by", { version: engineOf(site) })), lines, t);
  const dates = policyDates(report, t, lines !== Infinity).join(" · ");
  const policies = t(say("reports_policy_dates", { dates }));
  return html`<p>${origin ? clip(origin, lines * 2, t) : bundle}</p><p>${!origin && made} ${policies}</p>`;
}
