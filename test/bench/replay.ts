import assert from "node:assert/strict";
import { load } from "cheerio";
import { fakeFetch, ORIGIN } from "../support/fake-web.ts";
import { type Figure, inTurns, ratio } from "./figure.ts";
import { typicalStore } from "./typical-store.ts";

// The built library, as users run it.
const { record, replay }: typeof import("../../core/index.ts") = await import(
  new URL("../../dist/core.js", import.meta.url).href
);

/** A whole audit without the network: every crawler, the terms, the rights and the findings. */
export async function measureReplay(): Promise<Figure[]> {
  const { input, har, report } = await record(ORIGIN, { fetch: fakeFetch(typicalStore).fetch, paceMs: 0 });
  assert.equal(report.crawlers.PurrScoutBot.offers?.length, 200);
  assert.deepEqual((await replay(input, har)).report, report);

  const answers = har.log.entries.map(({ response }) => response.content);
  const kilobytes = answers.reduce((sum, { size = 0 }) => sum + size, 0) / 1000;
  const detail = `${kilobytes.toFixed(0)} kB of answers`;
  const pages = answers
    .filter(({ mimeType }) => mimeType?.includes("html"))
    .map(({ text = "" }) => Buffer.from(text, "base64").toString());
  const times = await inTurns(
    31,
    () => replay(input, har),
    () => pages.map((html) => load(html)),
  );
  return [
    { name: "Requests for a typical store", value: answers.length, unit: "", atMost: 15, detail },
    ratio("Its replay, beside a bare cheerio parse of its pages", ...times, 3),
  ];
}
