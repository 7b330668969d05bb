import type { Bundle } from "../../core/audit/bundle.ts";
import type { Message, Report } from "../../core/base/report/schema.ts";
import { lacksEvidence } from "../../core/tools/diff/causes.ts";
import { changesOutcome, contradicts } from "../../core/tools/diff/reports.ts";
import type { Difference } from "../../core/tools/diff/schema.ts";
import { splitDifferences } from "../../core/tools/diff/schema.ts";
import type { Watch } from "../../core/tools/sync/schema.ts";
import type { Context } from "../context.ts";
import { storeAudit } from "../store/audit-writes.ts";
import { packAudit } from "../store/packed-audit.ts";
import type { Task } from "../store/queue.ts";
import { findWatch, noteRun } from "../store/watches.ts";
import { announce, writeTo } from "../store/workspace-write.ts";
import type { Handler } from "./handler.ts";
import { type Hindrance, hindrances, newHindrances, silence } from "./hindrance.ts";
import { auditLive } from "./live-audit.ts";
import { baseline, changesOfSite } from "./watch-changes.ts";

/** Audits a watched site. Its first audit is stored, and so is each one that changes a verdict, a stance or the terms. */
export const watch: Handler = {
  async run(context: Context, task: Task, stop: AbortSignal): Promise<Message | null> {
    const watched = await findWatch(context.db, task.workspaceId, task.subject);
    if (!watched) return null;
    const earlier = watched.auditId ? await baseline(context.db, task.workspaceId, watched.auditId) : null;
    const live = await auditLive(context, { url: watched.url }, stop);

    const found = earlier ? await changesOfSite(context.db, task.workspaceId, earlier, live) : [];
    if (earlier && !found.some(isWorthKeeping)) return noteOnly(context, task).then(() => null);
    const differences = earlier && onlyFillsGaps(earlier.report, found) ? [] : found;

    // A site that is down for a while has not changed. One that now refuses or challenges has.
    const hindrance = silence(live.har) ?? passingFailure(earlier, live);
    if (hindrance?.passing) return hindrance.said;
    await (hindrance ? noteOnly(context, task, hindrance.said) : keep(context, task, watched, live, differences));
    return null;
  },

  giveUp: noteOnly,
};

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

/** With nothing to compare, only a failure that puts off a crawler counts: a broken icon must not stop the watch. */
function passingFailure(earlier: Bundle | null, live: Bundle): Hindrance | undefined {
  const isDeferred = Object.values(live.report.crawlers).some(({ verdict }) => verdict === "deferred");
  const met = earlier ? newHindrances(earlier.har, live.har) : isDeferred ? hindrances(live.har) : [];
  return met.find(({ passing }) => passing);
}

function noteOnly({ db }: Context, { workspaceId, subject }: Task, problem?: Message): Promise<void> {
  return writeTo(db, workspaceId, (write) => noteRun(write, subject, { problem }));
}

async function keep(
  { db }: Context,
  task: Task,
  watched: Watch,
  live: Bundle,
  differences: Difference[],
): Promise<void> {
  const audit = await packAudit(live, live.report);
  await writeTo(db, task.workspaceId, async (write) => {
    // The watch may have gone meanwhile, or another run may have reported this very change.
    const now = await findWatch(write.db, task.workspaceId, watched.id);
    if (!now || (now.auditId !== null && now.auditId !== watched.auditId)) return;
    const { id: auditId } = await storeAudit(write, audit, null);
    await noteRun(write, watched.id, { auditId });
    if (differences.length === 0) return;
    const { id: watchId, url } = watched;
    await announce(write, {
      kind: "site-changed",
      watchId,
      auditId,
      url,
      at: live.report.auditedAt,
      ...splitDifferences(differences),
    });
  });
}
