import { setTimeout as sleep } from "node:timers/promises";
import { UnwatchedBrowser } from "../browser/support/unwatched.ts";
import { serveSite } from "../support/fake-web.ts";
import { type Figure, median } from "./figure.ts";
import { typicalStore } from "./typical-store.ts";

const RUNS = 9;

/** The store's robots.txt decides no verdict, so the first one needs the homepage too. */
export async function measurePopup(): Promise<Figure[]> {
  const browser = await UnwatchedBrowser.launch("http://127.0.0.1/");
  const runs: number[][] = [];
  try {
    for (let run = 0; run < RUNS; run++) runs.push(await timeOneClick(browser));
  } finally {
    await browser.close();
  }
  const figure = (name: string, times: number[], atMost: number): Figure => {
    const detail = `${Math.min(...times).toFixed(0)} to ${Math.max(...times).toFixed(0)} ms over ${RUNS} sites`;
    return { name, value: median(times), unit: "ms", atMost, detail };
  };
  return [
    figure(
      "From the click to the first verdict, background asleep",
      runs.map(([first]) => first),
      300,
    ),
    figure(
      "From the click to four verdicts, background asleep",
      runs.map(([, four]) => four),
      1000,
    ),
  ];
}

/** A new port is a new site, so no stored result can show first. */
async function timeOneClick(browser: UnwatchedBrowser): Promise<number[]> {
  const server = await serveSite(typicalStore);
  const clickedAt = await browser.clickWhileAsleep(`${server.origin}/`);
  // Attaching is heavy, so it waits until the audit is over.
  await sleep(2000);
  const shownAt = await browser.lastLookAtPopup(async () => {
    while (document.querySelectorAll("[data-verdict]").length < 4) await new Promise((next) => setTimeout(next, 100));
    // The popup marks each change in its count of verdicts.
    const marks = performance.getEntriesByName("verdicts") as PerformanceMark[];
    return [1, 4].map((count) => performance.timeOrigin + marks.filter(({ detail }) => detail >= count)[0].startTime);
  });
  await server.close();
  return shownAt.map((time) => time - clickedAt);
}
