import assert from "node:assert/strict";
import robotsParser from "robots-parser";
import { type Figure, inTurns, ratio } from "./figure.ts";
import { STORE_RULES, storeRobots } from "./typical-store.ts";

// The built library, as users run it.
const { parseRobots }: typeof import("../../core/index.ts") = await import(
  new URL("../../dist/core.js", import.meta.url).href
);

const ORIGIN = "https://store.example";
const AGENT = "AppWatchBot";

/** Time to parse a file and decide a list of URLs, beside stock robots-parser on the same input. */
export async function measureRobots(): Promise<Figure[]> {
  const typical = await race(storeRobots, urls(20_000, storePath), 15);
  // One run of robots-parser over this file takes many seconds.
  const large = await race(
    largeFile(19_000),
    urls(10_000, (index) => largePath((index * 13) % 38_000)),
    1,
  );
  return [
    ratio(`A store's robots.txt of ${STORE_RULES.length} rules, beside robots-parser`, ...typical, 0.25),
    ratio("robots.txt of 19,000 rules, beside robots-parser", ...large, 0.025),
  ];
}

async function race(text: string, addresses: string[], rounds: number): Promise<[number, number]> {
  const answers: Record<string, boolean[]> = {};
  const ours = () => {
    const file = parseRobots(text);
    answers.ours = addresses.map((url) => file.check(url, AGENT).allowed);
  };
  const stock = () => {
    const file = robotsParser(`${ORIGIN}/robots.txt`, text);
    answers.stock = addresses.map((url) => file.isAllowed(url, AGENT) === true);
  };
  const times = await inTurns(rounds, ours, stock);
  assert.deepEqual(answers.ours, answers.stock, "The two parsers disagree, so times mean nothing.");
  assert.equal(new Set(answers.ours).size, 2, "The addresses must meet both answers.");
  return times;
}

function urls(count: number, pathOf: (index: number) => string): string[] {
  return Array.from({ length: count }, (_, index) => ORIGIN + pathOf(index));
}

/** What a store's pages link. A fifth is refused, half of that by a wildcard, and a tenth has an escape. */
function storePath(id: number): string {
  const paths = [
    `/products/tea-${id}`,
    `/products/tea-${id}?variant=${id}`,
    `/products/th%C3%A9-vert-${id}`,
    `/collections/c${id}`,
    `/collections/c${id}?page=2`,
    `/collections/c${id}?sort=price`,
    `/collections/c${id}/products/tea-${id}`,
    `/blog/how-to-brew-${id}`,
    `/media/tea-${id}.jpg`,
    `/account/orders/${id}`,
  ];
  return paths[id % paths.length];
}

/** One rule in ten has a wildcard, and one in seven allows. */
function largeFile(ruleCount: number): string {
  const rules = Array.from({ length: ruleCount }, (_, id) => {
    const pattern = id % 10 === 0 ? `/*v=${id}$` : `/d${id % 40}/${id}/`;
    return `${id % 7 === 0 ? "Allow" : "Disallow"}: ${pattern}\n`;
  });
  return `User-agent: *\n${rules.join("")}`;
}

function largePath(id: number): string {
  return `/d${id % 40}/${id}/blue-mug?v=${id}`;
}
