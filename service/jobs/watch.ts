import type { Message } from "../../core/base/report/schema.ts";
import { siteIdOf } from "../../core/base/site-id.ts";
import { splitDifferences } from "../../core/tools/diff/schema.ts";
import type { SiteChange, Watch } from "../../core/tools/sync/schema.ts";
import type { Context } from "../context.ts";
import { storeAudit } from "../store/audit-writes.ts";
import { decisionsOf } from "../store/decisions.ts";
import type { Task } from "../store/queue.ts";
import { baselineOf, saveBaseline } from "../store/watch-baselines.ts";
import { findWatch, noteRun, type RunNote, unmetWishes } from "../store/watches.ts";
import { announce, type Write, writeTo } from "../store/workspace-write.ts";
import type { Handler } from "./handler.ts";
import { auditLive } from "./live-audit.ts";
import type { Seen } from "./watch-result.ts";
import { tellWebhooks } from "./webhook.ts";

/** Audits a watched site. Its first audit is stored, and so is each one that finds a change or a broken wish. */
export const watch: Handler = {
  async run(context: Context, task: Task, stop: AbortSignal): Promise<Message | null> {
    const { db, threads, settings } = context;
    const { workspaceId } = task;
    const watched = await findWatch(db, workspaceId, task.subject);
    if (!watched) return null;
    const { id, url, wishes = [] } = watched;
    const baseline = await baselineOf(db, workspaceId, watched);
    const earlierInput = baseline && (await threads.run("inputOf", baseline.known, { stop }));
    const live = await auditLive(context, { url, termsUrls: earlierInput?.termsUrls }, stop);

    const { reviews } = await decisionsOf(db, workspaceId, siteIdOf(url));
    const run = { live, baseline, reviews, wishes, unmet: await unmetWishes(db, id) };
    const result = await threads.run("judgeRun", run, { stop });
    if ("said" in result) {
      if (result.passing) return result.said;
      return giveUp(context, task, result.said).then(() => null);
    }
    // The last try goes on without the terms, since the rest of the site may have changed.
    if (result.isPassing && task.attempt < settings.backoffSeconds.length) return result.problem;
    await writeTo(db, workspaceId, async (write) => {
      // The watch may have gone meanwhile, or another run may have reported this very change.
      const now = await findWatch(write.db, workspaceId, id);
      if (now?.checkedAt === watched.checkedAt) await keep(context, write, now, result);
    });
    return null;
  },

  giveUp,
};

function giveUp(context: Context, { workspaceId, subject }: Task, problem: Message): Promise<void> {
  return writeTo(context.db, workspaceId, async (write) => {
    const watched = await findWatch(write.db, workspaceId, subject);
    if (watched) await endRun(context, write, watched, { problem });
  });
}

async function keep(context: Context, write: Write, watched: Watch, seen: Seen): Promise<void> {
  const { kept, differences, brokenWishes, problem, unmet } = seen;
  if (!kept) return endRun(context, write, watched, { problem, unmet });
  const { id: watchId, url } = watched;
  const { id: auditId } = await storeAudit(write, { ...kept.audit, problem: kept.isWhole ? null : problem }, null);
  await saveBaseline(write.db, watchId, kept.baseline);
  if (differences.length > 0 || brokenWishes.length > 0) {
    const change: SiteChange = {
      kind: "site-changed",
      watchId,
      auditId,
      url,
      at: kept.audit.report.auditedAt,
      ...splitDifferences(differences),
      ...(brokenWishes.length > 0 && { brokenWishes }),
    };
    await announce(write, change);
    await tellWebhooks(context, write, { type: "site.changed", timestamp: change.at, data: change });
  }
  await endRun(context, write, watched, { auditId, problem, unmet });
}

/** Webhooks hear of a problem when it begins, and not again until the watch has read the site. */
async function endRun(context: Context, write: Write, watched: Watch, note: RunNote): Promise<void> {
  await noteRun(write, watched.id, note);
  if (!note.problem || watched.problem) return;
  const data = { watchId: watched.id, url: watched.url, problem: note.problem };
  await tellWebhooks(context, write, { type: "watch.failing", timestamp: new Date().toISOString(), data });
}
