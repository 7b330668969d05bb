import { createHash } from "node:crypto";
import { readdirSync, rmSync } from "node:fs";
import Papa from "papaparse";
import { expect, it, vi } from "vitest";
import { store } from "../support/sites.ts";
import { finished, scratch, served, start, wouldread } from "./run.ts";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const table = (csv) => Papa.parse(csv.trim(), { header: true }).data;

/** Three sites in a list. The one at `hangsAt` never answers. */
async function clients() {
  const state = { hangsAt: -1 };
  const robotsAt = (index) => () => (state.hangsAt === index ? new Promise(() => {}) : "User-agent: *\nAllow: /");
  const sites = await Promise.all([0, 1, 2].map((index) => served(store({ "/robots.txt": robotsAt(index) }))));
  const files = scratch();
  const rows = sites.map(({ origin }, index) => `Client ${index};${origin};${index}0\n`);
  const list = files.write("list.csv", `Client;Website;Fee\n${rows.join("")}`);
  const argsWith = (args) => ["audit", list, "--pace", "0", "--concurrency", "1", ...args];
  async function run(hangsAt, args, signal?) {
    state.hangsAt = hangsAt;
    for (const { requests } of sites) requests.length = 0;
    const child = start(argsWith(args), {}, files.path("."));
    const result = finished(child);
    if (signal) await vi.waitUntil(() => sites[hangsAt].requests.length, 30_000).then(() => child.kill(signal));
    return { ...(await result), asked: sites.flatMap(({ requests }, index) => (requests.length ? index : [])) };
  }
  return { files, rows, whole: (...args) => run(-1, args), cutOff: (at, signal, ...args) => run(at, args, signal) };
}

function checkedBundles(files) {
  const lines = files.read("evidence/SHA256SUMS").trimEnd().split("\n");
  const sums = lines.map((line) => line.split("  "));
  for (const [sum, name] of sums) expect(sha256(files.read(`evidence/${name}`))).toBe(sum);
  return sums;
}

it("saves each site's bundle with its checksum, names both in the table, and replaces no evidence", async () => {
  const { files, whole } = await clients();
  expect((await whole("--save", "evidence/", "-o", "evidence/out.csv")).status).toBe(0);
  const sums = checkedBundles(files);
  expect(table(files.read("evidence/out.csv"))).toMatchObject(
    sums.map(([sum, bundle], index) => ({ name: `Client ${index}`, Fee: `${index}0`, bundle, "bundle sha256": sum })),
  );
  expect(readdirSync(files.path("evidence"))).toHaveLength(5);
  expect((await wouldread("verify", files.path(`evidence/${sums[2][1]}`))).status).toBe(0);
  expect(await whole("--save", "evidence")).toMatchObject({ status: 2, asked: [] });
});

it("names one site's bundle too, in a file or in a folder", async () => {
  const [{ origin }, files] = [await served(store()), scratch()];
  const audit = (save) => wouldread("audit", origin, "--pace", "0", "--format", "csv", "--save", files.path(save));
  const [inFile, inFolder] = await Promise.all([audit("one.json"), audit("evidence/")]);
  expect(table(inFile.stdout)).toMatchObject([{ bundle: "one.json", "bundle sha256": sha256(files.read("one.json")) }]);
  expect(table(inFolder.stdout)).toMatchObject([{ bundle: checkedBundles(files)[0][1] }]);
});

it("keeps finished sites through Ctrl-C, then kill -9, and does the rest", async () => {
  const { files, whole, cutOff } = await clients();
  const args = ["--save", "evidence/", "-o", "out.csv"];
  const first = await cutOff(1, "SIGINT", ...args);
  expect(first).toMatchObject({ status: 130, stderr: expect.stringContaining("1 of 3 sites finished. Add --resume") });
  const [kept, ...rest] = table(files.read("out.csv"));
  expect(rest).toMatchObject(
    [1, 2].map((at) => ({ name: `Client ${at}`, error: expect.stringMatching(/interrupted/) })),
  );
  expect(checkedBundles(files)).toHaveLength(1);

  expect((await cutOff(2, "SIGKILL", ...args, "--resume")).asked).toEqual([1, 2]);
  expect(await whole(...args, "--resume")).toMatchObject({ status: 0, asked: [2] });
  expect(table(files.read("out.csv"))).toMatchObject([kept, { error: "" }, { error: "" }]);
  expect(checkedBundles(files)).toHaveLength(3);
  expect([files.names(), readdirSync(files.path("evidence")).length]).toEqual([["evidence", "list.csv", "out.csv"], 4]);
});

it.each([
  ["out.json", (text) => JSON.parse(text).filter(({ crawlers }) => crawlers)],
  ["out.jsonl", (text) => text.match(/^\{"schemaVersion.*\}$/gm)],
  ["out.html", (text) => text.match(/<article /g)],
  ["out.txt", (text) => text.match(/reads.*Client \d$/gm)],
])("%s is whole after Ctrl-C, and after --resume", async (name, sitesIn) => {
  const { files, whole, cutOff } = await clients();
  await cutOff(2, "SIGINT", "-o", name);
  expect(sitesIn(files.read(name))).toHaveLength(2);
  expect(await whole("-o", name, "--resume")).toMatchObject({ status: 0, asked: [2] });
  expect([sitesIn(files.read(name)).length, files.names()]).toEqual([3, ["list.csv", name]]);
});

it("starts over without --resume, with a warning, but never over saved evidence", async () => {
  const { whole, cutOff } = await clients();
  await cutOff(1, "SIGTERM", "-o", "out.csv");
  const warned = expect.stringContaining("was cut off");
  expect(await whole("-o", "out.csv")).toMatchObject({ status: 0, asked: [0, 1, 2], stderr: warned });
  await cutOff(1, "SIGTERM", "--save", "evidence/");
  expect(await whole("--save", "evidence/")).toMatchObject({ status: 2, asked: [], stderr: warned });
});

it("does not mix an unfinished run with another", async () => {
  const { files, rows, whole, cutOff } = await clients();
  await cutOff(1, "SIGTERM", "-o", "out.csv");
  const refusal = (words) => ({ status: 2, asked: [], stderr: expect.stringContaining(words) });
  expect(await whole("-o", "out.csv", "--resume", "--same-origin")).toMatchObject(refusal("in --same-origin."));
  files.write("list.csv", `Client;Website;Fee\n${rows.toReversed().join("")}`);
  expect(await whole("-o", "out.csv", "--resume")).toMatchObject(refusal("in the list's addresses."));
  files.write("list.csv", `Client;Website;Fee\nRenamed ${rows.join("")}`);
  expect(await whole("-o", "out.csv", "--resume")).toMatchObject({ status: 0, asked: [1, 2] });
  expect(table(files.read("out.csv"))[0].name).toBe("Renamed Client 0");
});

it("audits again a site whose bundle is gone, or whose record was cut short", async () => {
  const { files, whole, cutOff } = await clients();
  await cutOff(2, "SIGINT", "--save", "evidence/");
  rmSync(files.path(`evidence/${checkedBundles(files)[0][1]}`));
  files.write("evidence/run.unfinished/1.gz", "");
  const resumed = await whole("--save", "evidence/", "--resume");
  expect(resumed).toMatchObject({ status: 0, asked: [0, 1, 2], stderr: expect.stringContaining("is gone") });
  expect(checkedBundles(files)).toHaveLength(3);
});

it("leaves an earlier output alone where no site was finished", async () => {
  const { files, cutOff } = await clients();
  expect((await cutOff(0, "SIGINT", "-o", files.write("out.csv", "earlier"))).status).toBe(130);
  expect([files.read("out.csv"), files.names()]).toEqual(["earlier", ["list.csv", "out.csv"]]);
});

it("closes what it prints after Ctrl-C, and says what a resumed run needs", async () => {
  const { files, whole, cutOff } = await clients();
  const { stdout, stderr } = await cutOff(1, "SIGINT", "--format", "json");
  expect([JSON.parse(stdout).length, stderr]).toEqual([1, expect.stringContaining("--output or --save")]);
  expect(await whole("--resume")).toMatchObject({ status: 2, asked: [] });
  expect(files.names()).toEqual(["list.csv"]);
});
