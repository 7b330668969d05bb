import { setTimeout as sleep } from "node:timers/promises";
import { UnwatchedBrowser } from "../browser/support/unwatched.ts";
import { type Site, serveSite } from "../support/fake-web.ts";
import { banOf, robots } from "../support/sites.ts";
import { type Figure, median } from "./figure.ts";
import { storeRobots, typicalStore } from "./typical-store.ts";

const RUNS = 9;

export async function measurePopup(): Promise<Figure[]> {
  const withBan = await timeClicks({ ...typicalStore, ...robots(`${storeRobots}\n\n${banOf("AppWatchBot")}`) });
  const open = await timeClicks(typicalStore);
  return [
    figure("From the click to four verdicts, background asleep", open.four, 1000),
    figure("To the first verdict, where robots.txt decides one", withBan.first, 300),
    figure("To the first verdict, where it needs the homepage", open.first, 300),
  ];
}

function figure(name: string, times: number[], atMost: number): Figure {
  const detail = `${Math.min(...times).toFixed(0)} to ${Math.max(...times).toFixed(0)} ms over ${RUNS} clicks`;
  return { name, value: median(times), unit: "ms", atMost, detail };
}

async function timeClicks(site: Site): Promise<{ first: number[]; four: number[] }> {
  const browser = await UnwatchedBrowser.launch("http://127.0.0.1/");
  const runs: number[][] = [];
  try {
    for (let run = 0; run < RUNS; run++) runs.push(await timeOneClick(browser, site));
  } finally {
    await browser.close();
  }
  return { first: runs.map(([first]) => first), four: runs.map(([, four]) => four) };
}

/** A new port is a new site, so no stored result can show first. */
async function timeOneClick(browser: UnwatchedBrowser, site: Site): Promise<number[]> {
  const server = await serveSite(site);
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
