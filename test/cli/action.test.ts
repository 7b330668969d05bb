import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { findOnPath } from "../../scripts/chromium.ts";
import { scratch } from "./run.ts";

const TEXT = readFileSync("action.yml", "utf8");
const action: {
  inputs: Record<string, { default?: string }>;
  runs: { steps: { run: string; env?: Record<string, string> }[] };
} = parse(TEXT);

/** Runs the steps as GitHub's runner does, until one fails. */
function runAction(cwd: string, inputs: Record<string, string>) {
  const filled = (value: string) =>
    value.replace(/\$\{\{ inputs\.(\w+) \}\}/, (_, name) => inputs[name] ?? action.inputs[name].default ?? "");
  let stdout = "";
  for (const { run, env = {} } of action.runs.steps) {
    const own = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, filled(value)]));
    const options = {
      cwd,
      env: { ...process.env, ...own, GITHUB_ACTION_PATH: process.cwd() },
      encoding: "utf8",
    } as const;
    const step = spawnSync("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", run], options);
    stdout += step.stdout;
    if (step.status !== 0) return { status: step.status, stdout };
  }
  return { status: 0, stdout };
}

it("its script checks the wishes, and takes each input as text", () => {
  const { path, write, read, names } = scratch();
  const odd = 'my "$(touch ran)" robots.txt';
  write("wouldread.yaml", "robots: robots.txt\nwishes: [{ crawlers: [Googlebot], allowed: true }]\n");
  write("robots.txt", "User-agent: *\nDisallow: /\n");
  write(odd, "User-agent: *\nDissalow: /cart\n");
  const run = (inputs: Record<string, string>) => runAction(path(""), inputs);

  expect(run({ sarif: "out.sarif" })).toEqual({
    status: 1,
    stdout: expect.stringMatching(/^::error file=robots.txt,line=2/),
  });
  expect(JSON.parse(read("out.sarif")).runs[0].results[0].ruleId).toBe("wishes/not-met");
  const strict = { robots: odd, base: "robots.txt", offline: "true", strict: "true" };
  expect(run(strict).status).toBe(1);
  expect(run({ ...strict, ignore: "robots/bad-agent\nrobots/misspelt-directive\n" })).toEqual({
    status: 0,
    stdout: expect.stringContaining("::notice"),
  });
  expect(run({ strict: "yes" }).status).toBe(2);
  expect(names()).not.toContain("ran");
  expect(action.runs.steps.filter(({ run }) => run.includes("${{"))).toEqual([]);
});

it.skipIf(!findOnPath("actionlint"))("actionlint takes a workflow that uses it, and not one with a wrong input", () => {
  const { path, write } = scratch();
  for (const folder of [".git", ".github/workflows", "guard"]) mkdirSync(path(folder), { recursive: true });
  write("guard/action.yml", TEXT);
  function lint(inputs: string[]) {
    const steps = [{ uses: "./guard", with: Object.fromEntries(inputs.map((name) => [name, "true"])) }];
    write(
      ".github/workflows/guard.yml",
      stringify({ on: "push", jobs: { guard: { "runs-on": "ubuntu-latest", steps } } }),
    );
    return spawnSync("actionlint", ["-no-color"], { cwd: path(""), encoding: "utf8" });
  }
  expect(lint(Object.keys(action.inputs))).toMatchObject({ status: 0, stdout: "" });
  expect(lint(["robot"])).toMatchObject({ status: 1, stdout: expect.stringContaining('input "robot" is not defined') });
});
