import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "../context.ts";
import { Slots } from "../slots.ts";
import { type Job, renewLeases, takeJob, waitingWorkspaces } from "../store/due-jobs.ts";
import { tidy } from "../store/tidy.ts";
import { queueDueWatches } from "../store/watches.ts";
import { perform } from "./perform.ts";

const TIDY_MS = 600_000;

/** Works the shared queue until the function that it returns is called. That hands unfinished jobs back. */
export function startJobs(context: Context): () => Promise<void> {
  const { db, queue, settings } = context;
  const stopping = new AbortController();
  const { signal } = stopping;
  setMaxListeners(0, signal);
  const running = new Map<Job, Promise<unknown>>();
  const slots = new Slots(settings.concurrency, Math.ceil(settings.concurrency / 4));

  async function every(milliseconds: number, step: () => Promise<void>): Promise<void> {
    while (await sleep(milliseconds, true, { signal }).catch(() => false)) {
      await step().catch((err) => settings.log.error({ err }, "background work failed"));
    }
  }

  async function takeJobs(): Promise<void> {
    if (slots.free === 0) return;
    await queue.lineUpDue();
    const waiting = new Set(await waitingWorkspaces(db));
    for (let id = slots.next(waiting); id && !signal.aborted; id = slots.next(waiting)) {
      const job = await takeJob(db, id, settings.leaseSeconds);
      if (job) start(job);
      else waiting.delete(id);
    }
  }

  function start(job: Job): void {
    const free = slots.take(job.task.workspaceId);
    const done = perform(context, job, signal)
      // A job that fails is left to its lease, like one whose replica died.
      .catch((err) => settings.log.error({ err, ...job.task }, "job failed"))
      .finally(() => {
        running.delete(job);
        free();
      });
    running.set(job, done);
  }

  const loops = [
    every(settings.pollMs, takeJobs),
    every((settings.leaseSeconds * 1000) / 4, () => renewLeases(db, [...running.keys()], settings.leaseSeconds)),
    every(settings.pollMs * 4, () => queueDueWatches(db, queue)),
    every(TIDY_MS, () => tidy(db, settings.store)),
  ];
  return async () => {
    stopping.abort();
    await Promise.all(loops);
    await Promise.all(running.values());
  };
}
