// `wouldread logs` with every crawler on, on a log like a busy shop's.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createWriteStream, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { rosterWith } from "../../core/crawlers/roster.ts";
import { hit } from "../core/tools/logs/made-up-log.ts";
import { usageOf } from "./commands.ts";
import { type Figure, median, ratio } from "./figure.ts";

const LINES = 500_000;
const ROBOTS = `User-agent: *
Crawl-delay: 2
${["/cart", "/checkout", "/account", "/search", "/*?sort=", "/*/compare$"].map((path) => `Disallow: ${path}`).join("\n")}

User-agent: GPTBot
User-agent: Bytespider
Disallow: /
`;

/**
 * Two requests a second: 25% from all crawlers, 5% from 300 other bots, the rest from 5,000 browsers on 20,000
 * addresses. They ask for 50,000 products, the popular ones more often.
 */
function* shopLog(isDone: (lines: number, bytes: number) => boolean) {
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const skewed = (count: number) => Math.floor(random() ** 3 * count);
  const crawlers = rosterWith().all.map(
    ({ token }) => `Mozilla/5.0 (compatible; ${token}/1.0; +https://a.example/bot)`,
  );
  const agent = (draw: number) => {
    if (draw < 0.25) return crawlers[skewed(crawlers.length)];
    if (draw < 0.3) return `Mozilla/5.0 (compatible; Other${skewed(300)}Bot/2.1; +https://b.example/about)`;
    return `Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.${skewed(5000)}.0 Safari/537.36`;
  };
  const path = (draw: number) => {
    if (draw < 0.02) return "/robots.txt";
    if (draw < 0.1) return `/search?q=word${skewed(5000)}`;
    return draw < 0.5 ? `/assets/picture-${skewed(5000)}.webp` : `/products/a-thing-for-the-house-${skewed(50_000)}`;
  };
  for (let lines = 0, bytes = 0; !isDone(lines, bytes); ) {
    const piece = Array.from({ length: 250 }, () => {
      const visitor = skewed(20_000);
      const address = `10.1.${visitor >> 8}.${visitor & 255}`;
      return `${hit(lines++ / 2, agent(random()), path(random()), random() < 0.05 ? 404 : 200, address)}\n`;
    }).join("");
    bytes += piece.length;
    yield piece;
  }
}

function goAccessSeconds(log: string, report: string) {
  const command = ["goaccess", log, "--log-format=COMBINED", "--no-global-config", "--no-progress", "-o", report];
  const env = { ...process.env, LC_ALL: "C", TIMEFORMAT: "%U %S" };
  const { status, stderr } = spawnSync("bash", ["-c", 'time "$@"', "-", ...command], { env, encoding: "utf8" });
  assert.equal(status, 0, stderr);
  assert.equal(JSON.parse(readFileSync(report, "utf8")).general.valid_requests, LINES);
  const [user, system] = stderr.trim().split(/\s/).slice(-2).map(Number);
  return user + system;
}

async function besideGoAccess(folder: string, options: string[]): Promise<Figure[]> {
  const name = "Processor time for a 500,000-line log, beside GoAccess";
  if (spawnSync("goaccess", ["--version"]).error) {
    console.log(`| ${name} | skipped | | Install goaccess. |`);
    return [];
  }
  const log = join(folder, "access.log");
  await pipeline(
    shopLog((lines) => lines >= LINES),
    createWriteStream(log),
  );
  const [ours, theirs] = [[], []];
  for (let run = 0; run < 3; run++) {
    const { stdout, seconds } = await usageOf(["logs", log, ...options], []);
    const { lines, unreadable, agents } = JSON.parse(stdout);
    assert.deepEqual([lines, unreadable.count, Object.keys(agents).length > 40], [LINES, 0, true]);
    ours.push(seconds * 1000);
    theirs.push(goAccessSeconds(log, join(folder, "report.json")) * 1000);
  }
  return [ratio(name, median(ours), median(theirs), 0.55)];
}

export async function measureLogs(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), "wouldread-"));
  try {
    writeFileSync(join(folder, "robots.txt"), ROBOTS);
    const options = ["--robots", join(folder, "robots.txt"), "--json"];
    const speed = await besideGoAccess(folder, options);
    const gigabyte = shopLog((_, bytes) => bytes >= 1e9);
    const { megabytes, seconds } = await usageOf(["logs", "-", ...options], gigabyte);
    const detail = `${seconds.toFixed(0)} s of processor time`;
    return [...speed, { name: "Peak memory for a 1 GB log", value: megabytes, unit: "MB", atMost: 200, detail }];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
