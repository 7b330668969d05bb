import { performance } from "node:perf_hooks";

const SAMPLE_MS = 100;

/** What one task has had so far. Waiting for a site counts towards neither figure. */
export type Usage = { isWaiting: boolean; processorMs: number; clockMs: number };

/**
 * Tells a costly task from a busy machine. Node 20 gives processor time for the whole process alone, so it is shared
 * evenly among the threads that were at work, as the system's scheduler does.
 */
export class Meter {
  readonly #tasks = new Map<Usage, () => void>();
  readonly #timer = setInterval(() => this.#sample(), SAMPLE_MS).unref();
  #last = reading();

  /** Keeps `usage` up to date, and calls `onChange`, until the function that it returns is called. */
  follow(usage: Usage, onChange: () => void): () => void {
    this.#sample();
    this.#tasks.set(usage, onChange);
    return () => void this.#tasks.delete(usage);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #sample(): void {
    const [before, now] = [this.#last, reading()];
    this.#last = now;
    const clockMs = now.clockMs - before.clockMs;
    if (clockMs <= 0) return;
    const working = [...this.#tasks].filter(([{ isWaiting }]) => !isWaiting);
    const threads = working.length + (now.mainThreadMs - before.mainThreadMs) / clockMs;
    for (const [usage, onChange] of working) {
      usage.clockMs += clockMs;
      usage.processorMs += Math.min(clockMs, (now.processorMs - before.processorMs) / threads);
      onChange();
    }
  }
}

function reading(): { clockMs: number; processorMs: number; mainThreadMs: number } {
  const { user, system } = process.cpuUsage();
  const mainThreadMs = performance.eventLoopUtilization().active;
  return { clockMs: performance.now(), processorMs: (user + system) / 1000, mainThreadMs };
}
