import { say } from "../../../core/base/messages/say.ts";
import type { Message } from "../../../core/base/report/schema.ts";
import { siteIdOf } from "../../../core/base/site-id.ts";
import { dateOf } from "../../../core/base/time.ts";
import { changesOutcome, diffReports } from "../../../core/tools/diff/reports.ts";
import { type Difference, joinDifferences } from "../../../core/tools/diff/schema.ts";
import type { AuditDetail } from "../../../core/tools/sync/schema.ts";
import { findDetail } from "../../store/audit-queries.ts";
import { changesAfter, newestAuditIds } from "../../store/sites.ts";
import type { Database } from "../../store/tables.ts";

const showsInReport = (difference: Difference): boolean => changesOutcome(difference) || difference.kind === "right";
const isInText = ({ kind }: Difference): boolean => kind === "text";

/** What the workspace has learnt of the site since this audit, where that casts doubt on it. */
export async function whyOutdated(db: Database, workspaceId: string, audit: AuditDetail): Promise<Message | undefined> {
  const siteId = siteIdOf(audit.url);
  const [newestId = audit.id] = await newestAuditIds(db, workspaceId, [siteId]);
  const later = newestId === audit.id ? undefined : await findDetail(db, workspaceId, newestId);
  if (later && diffReports(audit.report, later.report).some(showsInReport)) {
    return say("pages_outdated_audit", { date: dateOf(later.auditedAt) });
  }
  // It agrees with this audit, and the live site did not agree with it.
  if (later?.status === "differs") return say("pages_outdated_audit", { date: dateOf(later.checkedAt ?? "") });

  // A watch may notice what this audit already has. A later report that agrees shows that, but says nothing of the text.
  const change = (await changesAfter(db, workspaceId, siteId, audit.auditedAt)).find((one) => {
    const differences = joinDifferences(one);
    const isSettled = later !== undefined && later.auditedAt >= one.at;
    return differences.some(isInText) || (!isSettled && differences.some(showsInReport));
  });
  return change && say("pages_outdated_watch", { date: dateOf(change.at) });
}
