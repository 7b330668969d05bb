import { sql } from "kysely";
import type { ReviewTarget } from "../../core/audit/bundle.ts";
import type { Report } from "../../core/base/report/schema.ts";
import { isOneOfFour } from "../../core/base/report/vocabulary.ts";
import { clauseKey } from "../../core/tools/diff/clauses.ts";
import type { AuditStatus, FindingPage, FindingSubject } from "../../core/tools/sync/schema.ts";
import { reviewsOf } from "./decisions.ts";
import type { Database } from "./tables.ts";

type Place = { workspace_id: string; position: number; audit_id: string; site: string; status: AuditStatus };
type Entry = { crawlers: string[]; subject: FindingSubject };

export type FindingFilter = {
  site?: string;
  crawler?: string;
  status?: AuditStatus;
  cursor?: string;
  limit: number;
};

// A statement takes a limited number of values.
const ROWS_AT_ONCE = 500;

/** One row for each thing that a person can confirm: a finding or a clause. */
export async function insertFindings(db: Database, place: Place, report: Report): Promise<void> {
  // Ordinals count down, so that one descending index gives the newest audit first and each in its report's order.
  const rows = entriesOf(report).map(({ crawlers, subject }, index, all) => ({
    ...place,
    ordinal: all.length - index,
    crawlers,
    subject: JSON.stringify(subject),
  }));
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await db
      .insertInto("findings")
      .values(rows.slice(start, start + ROWS_AT_ONCE))
      .execute();
  }
}

export async function listFindings(db: Database, workspaceId: string, filter: FindingFilter): Promise<FindingPage> {
  const { site, crawler, status, cursor, limit } = filter;
  let query = db
    .selectFrom("findings")
    .selectAll()
    .where((eb) => eb.and({ workspace_id: workspaceId, site, status }))
    .orderBy("position", "desc")
    .orderBy("ordinal", "desc")
    .limit(limit + 1);
  if (crawler) query = query.where(sql<boolean>`${crawler} = any(crawlers)`);
  if (cursor) {
    const [position, ordinal] = cursor.split("-");
    query = query.where(sql<boolean>`(position, ordinal) < (${position}::bigint, ${ordinal}::integer)`);
  }
  const found = await query.execute();
  const page = found.slice(0, limit);
  const reviews = await reviewsOf(db, workspaceId, [...new Set(page.map((row) => row.audit_id))]);
  const last = page.at(-1);
  return {
    findings: page.map((row) => ({
      auditId: row.audit_id,
      site: row.site,
      status: row.status,
      crawlers: row.crawlers.filter(isOneOfFour),
      subject: row.subject,
      reviews: (reviews.get(row.audit_id) ?? []).filter(({ target }) => isAbout(target, row.subject)),
    })),
    cursor: last && found.length > limit ? `${last.position}-${last.ordinal}` : null,
  };
}

function entriesOf({ findings, terms }: Report): Entry[] {
  return [
    ...findings.map(
      (finding): Entry => ({
        crawlers: [...finding.crawlers, ...(finding.agents ?? [])],
        subject: { kind: "finding", finding },
      }),
    ),
    ...terms.clauses.map(
      ({ stops, url, leadIn, quote, kinds, needsReview }): Entry => ({
        crawlers: stops,
        subject: { kind: "clause", clause: { url, leadIn, quote, kinds, needsReview } },
      }),
    ),
  ];
}

function isAbout(target: ReviewTarget, subject: FindingSubject): boolean {
  if (subject.kind === "finding") return target.kind === "finding" && target.id === subject.finding.id;
  return target.kind === "clause" && clauseKey(target) === clauseKey(subject.clause);
}
