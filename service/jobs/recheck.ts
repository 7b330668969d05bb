import type { Message } from "../../core/base/report/schema.ts";
import type { Context } from "../context.ts";
import { findAudit, findEvidence } from "../store/audit-queries.ts";
import { type CheckResult, setCheckResult } from "../store/audit-writes.ts";
import type { Task } from "../store/queue.ts";
import { writeTo } from "../store/workspace-write.ts";
import type { Handler } from "./handler.ts";
import { auditLive } from "./live-audit.ts";

/** Audits the live site, and settles an upload as `verified`, `differs` or `unreachable`. */
export const recheck: Handler = {
  async run(context: Context, task: Task, stop: AbortSignal): Promise<Message | null> {
    const audit = await findAudit(context.db, task.workspaceId, task.subject);
    const stored = audit?.status === "pending" && (await findEvidence(context.db, task.workspaceId, task.subject));
    if (!stored) return null;
    const input = await context.threads.run("inputOf", stored.bundle, { stop });
    const live = await auditLive(context, input, stop);

    const { differences, hindrance } = await context.threads.run("judgeUpload", { stored, live }, { stop });
    if (hindrance?.passing) return hindrance.said;
    if (hindrance) await settle(context, task, { status: "unreachable", problem: hindrance.said });
    else await settle(context, task, { status: differences.length > 0 ? "differs" : "verified", differences });
    return null;
  },

  giveUp: (context, task, problem) => settle(context, task, { status: "unreachable", problem }),
};

async function settle({ db, settings }: Context, { workspaceId, subject }: Task, result: CheckResult): Promise<void> {
  const settled = await writeTo(db, workspaceId, (write) => setCheckResult(write, subject, result));
  if (settled) settings.log.info({ workspaceId, auditId: subject, status: result.status }, "audit checked");
}
