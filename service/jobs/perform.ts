import { say } from "../../core/base/messages/say.ts";
import type { Message } from "../../core/base/report/schema.ts";
import type { Context } from "../context.ts";
import { endJob, handBack, type Job } from "../store/due-jobs.ts";
import { Outage } from "../store/outage.ts";
import type { Task } from "../store/queue.ts";
import { TooBusy, TooCostly } from "../threads/threads.ts";
import type { Handler } from "./handler.ts";
import { recheck } from "./recheck.ts";
import { watch } from "./watch.ts";
import { webhook } from "./webhook.ts";

const HANDLERS: Record<Task["kind"], Handler> = { recheck, watch, webhook };

// A site that brings a replica down must not do so for ever.
const MOST_INTERRUPTIONS = 5;

/** Runs a job, and then ends it, queues its next try or hands it back. */
export async function perform(context: Context, job: Job, stop: AbortSignal): Promise<void> {
  const { db, queue, settings } = context;
  const { task } = job;
  const handler = HANDLERS[task.kind];
  const giveUp = async (problem: Message): Promise<void> => {
    await handler.giveUp(context, task, problem);
    await endJob(db, job);
  };
  if (job.interruptions >= MOST_INTERRUPTIONS) return giveUp(say("recheck_gave_up"));
  try {
    const failure = await handler.run(context, task, stop).catch(busyAsFailure);
    const waitSeconds = (handler.backoffSeconds?.(context) ?? settings.backoffSeconds)[task.attempt];
    if (!failure) await endJob(db, job);
    else if (waitSeconds === undefined) await giveUp(failure);
    else await queue.replace(job, { ...task, attempt: task.attempt + 1 }, waitSeconds);
  } catch (error) {
    if (stop.aborted) return handBack(db, job, 0);
    if (error instanceof TooCostly) return giveUp(say("recheck_too_costly"));
    if (error instanceof Outage) await handBack(db, job, settings.leaseSeconds);
    throw error;
  }
}

function busyAsFailure(error: unknown): Message {
  if (error instanceof TooBusy) return say("recheck_busy");
  throw error;
}
