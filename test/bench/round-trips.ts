import { setTimeout as sleep } from "node:timers/promises";
import { fakeFetch, ORIGIN } from "../support/fake-web.ts";
import { type Figure, median, ratio } from "./figure.ts";
import { typicalStore } from "./typical-store.ts";

// The built library, as users run it.
const { audit }: typeof import("../../core/index.ts") = await import(
  new URL("../../dist/core.js", import.meta.url).href
);

const ROUND_TRIP_MS = 50;

/** Wall time of an audit at its default pace, beside the time that it has to wait for the site. */
export async function measureRoundTrips(): Promise<Figure[]> {
  const times: number[] = [];
  let requests = 0;
  for (let run = 0; run < 5; run++) {
    const site = fakeFetch(typicalStore);
    const started = performance.now();
    await audit(ORIGIN, { fetch: (...request) => sleep(ROUND_TRIP_MS).then(() => site.fetch(...request)) });
    times.push(performance.now() - started);
    requests = site.requests.length;
  }
  return [ratio("An audit, beside its round trips of 50 ms", median(times), requests * ROUND_TRIP_MS, 1.5)];
}
