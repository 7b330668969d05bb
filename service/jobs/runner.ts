import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { say } from "../../core/base/messages/say.ts";
import type { Message } from "../../core/base/report/schema.ts";
import type { Context } from "../context.ts";
import type { Job, Task } from "../store/queue.ts";
import { tidy } from "../store/tidy.ts";
import { queueDueWatches } from "../store/watches.ts";
import { TooBusy, TooCostly } from "../threads/threads.ts";
import type { Handler } from "./handler.ts";
import { recheck } from "./recheck.ts";
import { watch } from "./watch.ts";
import { webhook } from "./webhook.ts";

const HANDLERS: Record<Task["kind"], Handler> = { recheck, watch, webhook };

// A site that brings a replica down must not do so for ever.
const MOST_INTERRUPTIONS = 5;
const TIDY_MS = 600_000;

/** Works the shared queue until the function that it returns is called. That hands unfinished jobs back. */
export function startJobs(context: Context): () => Promise<void> {
  const { db, queue, settings } = context;
  const stopping = new AbortController();
  const { signal } = stopping;
  setMaxListeners(0, signal);
  const running = new Map<Job, Promise<unknown>>();

  async function every(milliseconds: number, step: () => Promise<void>): Promise<void> {
    while (await sleep(milliseconds, true, { signal }).catch(() => false)) {
      await step().catch((err) => settings.log.error({ err }, "background work failed"));
    }
  }

  async function takeJobs(): Promise<void> {
    const room = settings.concurrency - running.size;
    for (const job of room > 0 ? await queue.take(room) : []) {
      // A job that fails is left to its lease, like one whose replica died.
      const done = perform(context, job, signal).catch((err) => settings.log.error({ err, ...job.task }, "job failed"));
      running.set(
        job,
        done.finally(() => running.delete(job)),
      );
    }
  }

  async function renewLeases(): Promise<void> {
    if (running.size > 0) await queue.renew([...running.keys()].map(({ id }) => id));
  }

  const loops = [
    every(settings.pollMs, takeJobs),
    every((settings.leaseSeconds * 1000) / 4, renewLeases),
    every(settings.pollMs * 4, () => queueDueWatches(db, queue)),
    every(TIDY_MS, () => tidy(db, settings.store)),
  ];
  return async () => {
    stopping.abort();
    await Promise.all(loops);
    await Promise.all(running.values());
  };
}

async function perform(context: Context, job: Job, stop: AbortSignal): Promise<void> {
  const { queue, settings } = context;
  const { task } = job;
  const handler = HANDLERS[task.kind];
  if (job.interruptions >= MOST_INTERRUPTIONS) {
    await handler.giveUp(context, task, say("recheck_gave_up"));
    return queue.finish(job);
  }
  try {
    const failure = await handler.run(context, task, stop).catch(busyAsFailure);
    const waitSeconds = (handler.backoffSeconds?.(context) ?? settings.backoffSeconds)[task.attempt];
    if (failure && waitSeconds !== undefined) {
      return await queue.replace(job, { ...task, attempt: task.attempt + 1 }, waitSeconds);
    }
    if (failure) await handler.giveUp(context, task, failure);
    await queue.finish(job);
  } catch (error) {
    if (stop.aborted) return queue.replace(job, task, 0);
    if (!(error instanceof TooCostly)) throw error;
    await handler.giveUp(context, task, say("recheck_too_costly"));
    await queue.finish(job);
  }
}

function busyAsFailure(error: unknown): Message {
  if (error instanceof TooBusy) return say("recheck_busy");
  throw error;
}
