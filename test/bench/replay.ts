import assert from "node:assert/strict";
import { fakeFetch, ORIGIN } from "../support/fake-web.ts";
import { type Figure, processorMs } from "./figure.ts";
import { typicalStore } from "./typical-store.ts";

// The built library, as users run it.
const { record, replay }: typeof import("../../core/index.ts") = await import(
  new URL("../../dist/core.js", import.meta.url).href
);

export async function measureReplay(): Promise<Figure[]> {
  const { input, har, report } = await record(ORIGIN, { fetch: fakeFetch(typicalStore).fetch, paceMs: 0 });
  assert.equal(report.crawlers.PurrScoutBot.offers?.length, 200);
  const { entries } = har.log;
  const kilobytes = entries.reduce((sum, { response }) => sum + (response.content.size ?? 0), 0) / 1000;
  const detail = `${kilobytes.toFixed(0)} kB of answers`;
  return [
    { name: "Requests for a typical store", value: entries.length, unit: "", atMost: 15, detail },
    {
      name: "Its replay, processor time",
      value: await processorMs(10, () => replay(input, har)),
      unit: "ms",
      atMost: 100,
      detail,
    },
  ];
}
