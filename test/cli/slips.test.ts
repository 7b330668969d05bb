import { describe, expect, it } from "vitest";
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
    ["audit --sites shops.csv -o ./shops.csv", "./shops.csv is an input. Give --output another file."],
    ["audit SITE --robots robots.txt --save robots.txt", "robots.txt is an input. Give --save another file."],
    ["audit SITE --save a.json -o a.json", "Give --output and --save a file each."],
    ["audit SITE --save -", "--save takes a file's name, and “-” is none."],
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
