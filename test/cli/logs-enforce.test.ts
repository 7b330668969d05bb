import { expect, it } from "vitest";
import { hit, ROBOTS } from "../core/tools/logs/made-up-log.ts";
import { scratch, wouldread } from "./run.ts";

const LOG = [hit(0, "GPTBot/1.4", "/private/a"), hit(1, "ChatGPT-User/1.0", "/private/a")].join("\n");

function logs(log: string, ...flags: string[]) {
  const files = scratch();
  return wouldread("logs", files.write("access.log", log), "--robots", files.write("robots.txt", ROBOTS), ...flags);
}

it("prints the rule alone, with its notes apart, or adds it to the JSON", async () => {
  const { status, stdout, stderr } = await logs(LOG, "--enforce", "Nginx");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^(?:(?:#|set |if \().*\n|\n)+$/);
  for (const words of ["The rule is for GPTBot.", "fake a name", "server block", "name them: ChatGPT-User"]) {
    expect(stderr).toContain(words);
  }
  const json = JSON.parse((await logs(LOG, "--enforce", "nginx", "--json")).stdout);
  expect(json).toMatchObject({ lines: 2, enforcement: { server: "nginx", crawlers: ["GPTBot"], rule: stdout } });
});

it("turns away those named instead, and says what that costs", async () => {
  const { stdout, stderr } = await logs(LOG, "--enforce", "caddy", "--turn-away", "ChatGPT-User, ccbot");
  expect(stdout).toContain("# ChatGPT-User, CCBot\n");
  expect(stderr).toContain("warning: ChatGPT-User fetches a page when a person asks");
});

it("writes no rule with nobody to turn away", async () => {
  const result = await logs(hit(0, "GPTBot/1.4", "/"), "--enforce", "apache");
  expect(result).toMatchObject({ status: 0, stdout: "", stderr: expect.stringContaining("no rule is written") });
});

it.each([
  ["--enforce iis", "not one of nginx, apache, caddy, cloudflare"],
  ["--enforce apache --output .htaccess", "cannot be used with"],
  ["--turn-away GPTBot", "needs --enforce"],
  ["--enforce nginx --turn-away GTPBot", "is not a crawler"],
])("refuses %s", async (flags, words) => {
  const result = await logs(LOG, ...flags.split(" "));
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
});
