import { describe, expect, it } from "vitest";
import { productSite } from "../support/sites.ts";
import { finished, scratch, served, start, wouldread } from "./run.ts";

const RULES = "User-agent: *\nDisallow: /cart\n";
const INPUTS = {
  "shops.csv": "url\n",
  "robots.txt": RULES,
  "wouldread.yaml": "robots: robots.txt\nwishes:\n  - { crawlers: [GPTBot], allowed: false }\n",
  "gptbot.json": '["192.0.2.0/24"]',
};

describe("an output that would lose a file is refused", () => {
  it.each([
    ["audit --sites shops.csv --format html -o ./shops.csv", "./shops.csv is an input. Give --output another file."],
    ["audit SITE --robots robots.txt --save robots.txt", "robots.txt is an input. Give --save another file."],
    ["audit SITE --har gptbot.json -o gptbot.json", "gptbot.json is an input. Give --output another file."],
    ["fix SITE --block GPTBot -o a.txt --publish ./a.txt", "Give --output and --publish a file each."],
    ["fix SITE --wishes wouldread.yaml -o wouldread.yaml", "wouldread.yaml is an input. Give --output another file."],
    ["check --sarif robots.txt", "robots.txt is an input. Give --sarif another file."],
    [
      "logs - --robots robots.txt --ranges GPTBot=gptbot.json -o gptbot.json",
      "gptbot.json is an input. Give --output another file.",
    ],
  ])("%s", async (line, message) => {
    const [files, site] = [scratch(), await served({})];
    for (const [name, text] of Object.entries(INPUTS)) files.write(name, text);
    const { status, stderr } = await finished(start(line.replace("SITE", site.origin).split(" "), {}, files.path("")));
    expect([status, stderr, site.requests]).toEqual([2, `error: ${message}\n`, []]);
    expect(Object.fromEntries(files.names().map((name) => [name, files.read(name)]))).toEqual(INPUTS);
  });
});

describe("an output that loses no input is written", () => {
  async function folder() {
    const [files, { origin }] = [scratch(), await served(productSite())];
    const run = (line: string) => finished(start(line.replace("SITE", origin).split(" "), {}, files.path("")));
    return { files, origin, run };
  }

  it("a bundle that is replayed in place", async () => {
    const { run } = await folder();
    await run("audit SITE --save a.json");
    expect((await run("audit SITE --har a.json --save a.json --expect Applebot=reads")).status).toBe(0);
    expect((await run("verify a.json")).stdout).toContain("Verified");
  });

  it("a list that gets its results as columns", async () => {
    const { files, origin, run } = await folder();
    files.write("shops.csv", `url,owner\n${origin},Ada\n`);
    const line = "audit --sites shops.csv -o shops.csv";
    expect([(await run(line)).status, (await run(`${line} --resume`)).status]).toEqual([0, 0]);
    expect(files.read("shops.csv")).toMatch(/,reads,.*,Ada\b/s);
  });

  it("but not a list that would lose a line", async () => {
    const { files, origin, run } = await folder();
    const list = `url,owner\n${origin},Ada\nto be asked,Bo\n`;
    files.write("shops.csv", list);
    const { status, stderr } = await run("audit --sites shops.csv -o shops.csv");
    expect([status, files.read("shops.csv")]).toEqual([2, list]);
    expect(stderr).toContain("would lose the lines that were left out");
  });

  it.each([
    ["audit SITE --save a.json -o a.json", "a.json", "--output and --save both name a.json, so the bundle is not kept"],
    ["audit SITE --save -", "-", "--save writes a file named “-”"],
  ])("%s, with a warning", async (line, name, warning) => {
    const { files, run } = await folder();
    expect(await run(line)).toMatchObject({ status: 0, stderr: expect.stringContaining(warning) });
    expect(files.names()).toEqual([name]);
  });
});

it("refuses to read standard input twice", async () => {
  const { status, stderr } = await finished(start(["robots", "-", "--urls", "-"]), RULES);
  expect([status, stderr]).toEqual([2, "error: Only one file can come from standard input.\n"]);
});

it("calls a folder a folder", async () => {
  const folder = scratch().path("");
  expect((await wouldread("verify", folder)).stderr).toBe(`error: Cannot read ${folder}: it is a folder.\n`);
});

it("shows an address with its letters in an error and in a warning", async () => {
  const { origin } = await served({ "/robots.txt": RULES });
  const failed = await wouldread("robots", origin, "--urls", `${origin}/żółw.xml`);
  expect(failed.stderr).toContain(`error: ${origin}/żółw.xml answers with error 404`);
  const warned = await wouldread("robots", origin, "https://other.example/żółw");
  expect(warned.stderr).toContain("warning: https://other.example/żółw has a robots.txt of its own");
});

it("warns that a rule in a Windows encoding is not the one that was meant", async () => {
  const file = scratch().write("robots.txt", Buffer.from("User-agent: *\nDisallow: /café\n", "latin1"));
  const { stderr } = await wouldread("robots", file, "/café");
  expect(stderr).toContain("Line 2 holds a letter that is not saved as UTF-8");
});
