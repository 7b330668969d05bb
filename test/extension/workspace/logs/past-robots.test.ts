import "../../empty-database.ts";
import { expect, test, vi } from "vitest";
import { record } from "../../../../core/audit/index.ts";
import { saveBundle } from "../../../../extension/storage/audits.ts";
import { pastRobots } from "../../../../extension/workspace/logs/past-robots.ts";
import { fakeFetch, ORIGIN } from "../../../support/fake-web.ts";
import { banOf, store } from "../../../support/sites.ts";

vi.mock("webextension-polyfill", () => import("../../fake-browser.ts"));

const [OLD, NEW] = [banOf("CCBot"), banOf("GPTBot")];

async function audited(day: number, answer, { origin = ORIGIN, saved = true, ...options } = {}) {
  vi.setSystemTime(Date.UTC(2020, 0, day));
  const { fetch } = fakeFetch(store({ "/robots.txt": answer }), origin);
  const bundle = await record(`${origin}/`, { fetch, paceMs: 0, ...options }).finally(() => vi.useRealTimers());
  return { ...bundle, id: saved ? await saveBundle(bundle) : "unsaved" };
}

const daysByText = (past) =>
  Object.fromEntries(
    past.versions.map(({ text, seenAt }) => [text, seenAt.map((at) => new Date(at).getUTCDate()).sort()]),
  );

test("History gives each live file once, with its times, and no draft, outage or other site", async () => {
  await audited(1, { status: 404 });
  const past = await audited(2, OLD);
  await audited(3, { status: 500 });
  await audited(4, OLD);
  const draft = await audited(5, OLD, { robotsTxt: banOf("*") });
  await audited(6, banOf("*"), { origin: "https://blog.store.example" });
  await audited(7, NEW);
  for (const shown of [past, draft])
    expect(daysByText(await pastRobots(shown))).toEqual({ "": [1], [OLD]: [2, 4], [NEW]: [7] });
});

test("an unsaved audit counts, and a draft alone gives nothing to judge by", async () => {
  expect(daysByText(await pastRobots(await audited(1, OLD, { saved: false })))).toEqual({ [OLD]: [1] });
  expect(await pastRobots(await audited(2, OLD, { robotsTxt: NEW }))).toBeUndefined();
});
