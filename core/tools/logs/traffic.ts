import type { Hit } from "../../read/logs/hit.ts";
import { isoTime } from "../../read/logs/time.ts";
import type { Volume } from "./log-report.ts";
import { type Scale, Series } from "./series.ts";

/** How much one crawler or bot asked for, and when. */
export class Traffic {
  #requests = 0;
  #bytes: number | null = null;
  #last = Number.NEGATIVE_INFINITY;
  readonly #series = new Series();

  add({ time, bytes }: Hit): void {
    this.#requests++;
    if (bytes !== null) this.#bytes = (this.#bytes ?? 0) + bytes;
    this.#last = Math.max(this.#last, time);
    this.#series.add(time);
  }

  result(scale: Scale): Volume {
    const last = this.#requests > 0 ? isoTime(this.#last) : null;
    return { requests: this.#requests, bytes: this.#bytes, last, series: this.#series.on(scale) };
  }
}
