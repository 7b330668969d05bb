// The built command, measured from outside.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { serveSite } from "../support/fake-web.ts";
import { store } from "../support/sites.ts";
import { type Figure, median, ratio } from "./figure.ts";

const COMMAND = "dist/cli.js";
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

export async function usageOf(args: string[], input: Iterable<string>) {
  const child = spawn(process.execPath, ["--import", REPORT_USAGE, COMMAND, ...args]);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
    pipeline(input, child.stdin),
  ]);
  assert.equal(status, 0, stderr);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.trim().split("\n").at(-1) ?? "");
  return { stdout, megabytes: (maxRSS * 1024) / 1e6, seconds: (userCPUTime + systemCPUTime) / 1e6 };
}

export function measureStartUp(): Figure[] {
  const timeOf = (...args: string[]) => {
    const start = performance.now();
    execFileSync(process.execPath, args);
    return performance.now() - start;
  };
  const runs = Array.from({ length: 21 }, () => ({ help: timeOf(COMMAND, "--help"), node: timeOf("-e", "0") }));
  return [
    ratio(
      "`wouldread --help`, beside Node's own start",
      median(runs.map(({ help }) => help)),
      median(runs.map(({ node }) => node)),
      2,
    ),
  ];
}

export async function measureManySites(): Promise<Figure[]> {
  const sites = await Promise.all(Array.from({ length: 1000 }, () => serveSite(store())));
  const peakFor = async (count: number) => {
    const list = sites.slice(0, count).map(({ origin }) => `${origin}\n`);
    const { stdout, megabytes } = await usageOf(["audit", "-", "--pace", "0", "--json"], list);
    assert.equal(stdout.match(/"schemaVersion"/g)?.length, count);
    return megabytes;
  };
  try {
    return [ratio("Peak memory, 1,000 sites beside 100", await peakFor(1000), await peakFor(100), 2, "MB")];
  } finally {
    await Promise.all(sites.map(({ close }) => close()));
  }
}
