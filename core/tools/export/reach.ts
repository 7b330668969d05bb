// Whether an audit met the site that it was sent to. A dead site gives a report too, and so does one that has moved.

import type { Bundle } from "../../audit/bundle.ts";
import { reasonIn } from "../../base/messages/fill.ts";
import type { Message, Report } from "../../base/report/schema.ts";
import { webUrl } from "../../base/web-url.ts";
import { landingIn } from "../../evidence/landing.ts";
import { type Cause, obstacleOf } from "../../evidence/obstacle.ts";

type Reached = { report: Report; landedAt?: string };

/** Where the audited address led. The evidence has every hop, and the report only those that a crawler takes. */
export function landingOf({ report, har }: Bundle): string {
  return landingIn(har, report.url).url;
}

function bareHost(url: string): string | undefined {
  return URL.parse(url)?.host.replace(/^www\./, "");
}

/** The address on another host that the site sent the audit to. To www, to HTTPS or to another page is no move. */
export function redirectOf({ report, landedAt }: Reached): string | null {
  return landedAt && bareHost(landedAt) !== bareHost(report.url) ? landedAt : null;
}

/** Why robots.txt, the homepage or the audited page did not come, and what to do. A wall is an answer, and no failure. */
export function failureOf({ report, landedAt }: Reached): Message[] {
  const { url, robots, crawlers, findings, missing } = report;
  const hops = Object.values(crawlers).flatMap(({ requests }) =>
    requests.filter(({ purpose }) => purpose === "homepage"),
  );
  const main = new Set([url, webUrl("/", url), robots.url, landedAt, ...hops.map((hop) => hop.url)]);
  const gap = findings.find(
    ({ rule, evidence }) =>
      rule === "audit/not-checked" &&
      evidence.some(
        (cited) =>
          cited.kind === "response" &&
          main.has(cited.url) &&
          cited.cause !== undefined &&
          obstacleOf(cited.cause as Cause).kind !== "wall",
      ),
  );
  if (gap) return [reasonIn(gap.values) ?? gap, ...(gap.fix ? [gap.fix] : [])];
  if (robots.state === "unreachable" && robots.problem) return [robots.problem];
  return missing.filter((unsent) => main.has(unsent.url)).slice(0, 1);
}
