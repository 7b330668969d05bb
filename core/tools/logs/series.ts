import { DAY, HOUR } from "../../base/limits.ts";

/** In seconds. Each divides the next, so counts carry over exactly. */
const STEPS = [60, 300, 900, HOUR, 3 * HOUR, 6 * HOUR, DAY, 7 * DAY, 28 * DAY, 364 * DAY, 36_400 * DAY];
const MOST_STEPS = 100;

/** `first` is the number of the first step since 1970. */
export type Scale = { stepSeconds: number; first: number; steps: number };

/** The finest steps that cover a period, in seconds since 1970, with at most a hundred. */
export function scaleOf(from: number, to: number): Scale {
  const stepsAt = (step: number): number => Math.floor(to / step) - Math.floor(from / step) + 1;
  const stepSeconds = STEPS.find((step) => stepsAt(step) <= MOST_STEPS) ?? Math.max(...STEPS);
  return { stepSeconds, first: Math.floor(from / stepSeconds), steps: stepsAt(stepSeconds) };
}

/** Counts requests over time. Its steps grow with the period, so memory stays flat. */
export class Series {
  #step = Math.min(...STEPS);
  #counts = new Map<number, number>();

  add(time: number): void {
    const at = Math.floor(time / this.#step);
    this.#counts.set(at, (this.#counts.get(at) ?? 0) + 1);
    if (this.#counts.size > MOST_STEPS) this.#widen(STEPS.find((step) => step > this.#step) ?? this.#step);
  }

  /** The scale covers every time that was added. */
  on({ stepSeconds, first, steps }: Scale): number[] {
    this.#widen(stepSeconds);
    return Array.from({ length: steps }, (_, index) => this.#counts.get(first + index) ?? 0);
  }

  #widen(step: number): void {
    const wider = new Map<number, number>();
    for (const [at, count] of this.#counts) {
      const into = Math.floor((at * this.#step) / step);
      wider.set(into, (wider.get(into) ?? 0) + count);
    }
    [this.#step, this.#counts] = [step, wider];
  }
}
