import { say } from "../../../base/messages/say.ts";
import { readableAddress } from "../../../base/readable.ts";
import type { Message } from "../../../base/report/schema.ts";
import { clauseKey } from "../../diff/clauses.ts";
import type { Translate } from "../labels.ts";
import type { Audited, SiteOutcome } from "../outcome.ts";
import { failureOf, redirectOf } from "../reach.ts";
import { clausesIn, type Entry, entriesOf } from "./entries.ts";

/** One audited site, as every part of the report sees it. */
export type Site = Audited & {
  /** Its place in the list, from 1. */
  number: number;
  entries: Entry[];
  /** By `clauseKey`, so that a verdict or finding can point to a clause and need not quote it again. */
  clauseNumbers: Map<string, number>;
  t: Translate;
};

export function siteOf(audited: Audited, number: number, t: Translate): Site {
  const entries = entriesOf(audited);
  const numbered = clausesIn(entries).map((entry) => [clauseKey(entry.clause), entry.number] as const);
  return { ...audited, number, entries, clauseNumbers: new Map(numbered.reverse()), t };
}

export function bareAddress(url: string): string {
  return readableAddress(url).replace(/^https:\/\/|\/$/g, "");
}

export function columnsOf({ listed }: SiteOutcome): string {
  const filled = listed?.columns.filter(([, value]) => value !== "") ?? [];
  return filled.map(([header, value]) => `${header}: ${value}`).join(" · ");
}

/** Why the audit saw nothing of the site, where that is so. */
export function whyUnreached(audited: Audited): Message | undefined {
  const { verdict, documents } = audited.report.terms;
  return verdict === "unreadable" && documents.length === 0 ? failureOf(audited)[0] : undefined;
}

/** What one must know to read the site's verdicts aright. */
export function caveatsOf(audited: Audited): Message[] {
  const { robots } = audited.report;
  const address = redirectOf(audited);
  return [
    failureOf(audited)[0] ?? robots.problem,
    address && say("reports_redirected", { address }),
    robots.state === "draft" && say("reports_robots_draft"),
  ].flatMap((caveat) => caveat || []);
}
