import { availableParallelism } from "node:os";
import { MessageChannel } from "node:worker_threads";
import { Piscina } from "piscina";
import type { Source } from "../../core/evidence/exchange.ts";
import type { Settings } from "../settings.ts";
import { Meter, type Usage } from "./meter.ts";
import type { Order, Tasks } from "./worker.ts";

type ThreadSettings = Pick<
  Settings,
  "workerFile" | "replayDeadlineMs" | "replayPatienceMs" | "replayHeapMb" | "concurrency" | "log"
>;

/** `source` answers the task's requests to a site, from this thread. */
type Options = { stop?: AbortSignal; source?: Source };

export const UPLOAD_THREADS: number = Math.min(4, availableParallelism());

/** A task used up its processor time or its heap, and would do so again. */
export class TooCostly extends Error {}

/** A task got too little processor time to finish, and may do so later. */
export class TooBusy extends Error {}

/** Runs what costs time or memory in worker threads. A task that passes a limit is stopped with its thread. */
export class Threads {
  readonly #settings: ThreadSettings;
  readonly #pool: Piscina;
  readonly #meter = new Meter();

  constructor(settings: ThreadSettings) {
    this.#settings = settings;
    this.#pool = new Piscina({
      filename: settings.workerFile.href,
      minThreads: 0,
      // One for each job and each upload in its turn, so no task waits here.
      maxThreads: UPLOAD_THREADS + settings.concurrency,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: settings.replayHeapMb },
    });
    this.#pool.on("error", (err) => settings.log.error({ err }, "a worker thread failed"));
  }

  /** Runs one of worker.ts's tasks. Its input and its result are copied, so they must be plain data. */
  async run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    { stop, source }: Options = {},
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    stop?.throwIfAborted();
    const { replayDeadlineMs, replayPatienceMs } = this.#settings;
    const end = new AbortController();
    const onStop = (): void => end.abort(stop?.reason);
    stop?.addEventListener("abort", onStop);

    const usage: Usage = { isWaiting: false, processorMs: 0, clockMs: 0 };
    const unfollow = this.#meter.follow(usage, () => {
      if (usage.processorMs >= replayDeadlineMs) end.abort(new TooCostly());
      else if (usage.clockMs >= replayPatienceMs) end.abort(new TooBusy());
    });
    const { port1: ours, port2: port } = new MessageChannel();
    ours.on("message", async (asked: Parameters<Source>) => {
      usage.isWaiting = true;
      ours.postMessage(await source?.(...asked).catch((error: unknown) => end.abort(error)));
      usage.isWaiting = false;
    });

    try {
      const order: Order = { name, input, port };
      return await this.#pool.run(order, { signal: end.signal, transferList: [port] });
    } catch (error) {
      end.signal.throwIfAborted();
      const outOfMemory = error instanceof Error && "code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY";
      throw outOfMemory ? new TooCostly() : error;
    } finally {
      unfollow();
      ours.close();
      stop?.removeEventListener("abort", onStop);
    }
  }

  stop(): Promise<void> {
    this.#meter.stop();
    return this.#pool.destroy();
  }
}
