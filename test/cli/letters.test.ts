import { expect, it, onTestFinished } from "vitest";
import { APPLEBOT, hit } from "../core/tools/logs/made-up-log.ts";
import { serveSite } from "../support/fake-web.ts";
import { store } from "../support/sites.ts";
import { scratch, wouldread } from "./run.ts";

const ENCODED = "/%C5%BC%C3%B3%C5%82w";
const RULE = `Disallow: ${ENCODED}/tajny`;
const ROBOTS = `User-agent: *\n${RULE}\n`;

it("an audit shows a path's letters to a person, and keeps it encoded for a program", async () => {
  const site = await serveSite(store({ [ENCODED]: { status: 503 } }));
  onTestFinished(async () => void (await site.close()));
  const audit = async (...flags) => (await wouldread("audit", `${site.origin}/żółw`, "--pace", "0", ...flags)).stdout;
  const [text, html, json, csv] = await Promise.all([
    audit("--full"),
    audit("--format", "html", "--full"),
    audit("--json"),
    audit("--format", "csv"),
  ]);
  for (const shown of [text, html.replace(/href="[^"]*"/g, "")]) {
    expect(shown).toContain("/żółw");
    expect(shown.split("\n").filter((line) => line.includes("%C5"))).toEqual([]);
  }
  expect(html).toContain(`href="${site.origin}${ENCODED}"`);
  for (const kept of [json, csv]) {
    expect(kept).toContain(ENCODED);
    expect(kept).not.toContain("żółw");
  }
});

it("decisions and logs show letters, and quote robots.txt as it is written", async () => {
  const files = scratch();
  const robots = files.write("robots.txt", ROBOTS);
  const log = files.write("access.log", hit(0, APPLEBOT, `${ENCODED}/tajny`));
  for (const call of [
    ["robots", robots, `${ENCODED}/tajny`],
    ["logs", log, "--robots", robots],
  ]) {
    const { stdout } = await wouldread(...call);
    expect(stdout).toContain(RULE);
    expect(stdout).toContain("/żółw/tajny");
    expect(stdout.replaceAll(RULE, "")).not.toContain("%C5");
  }
});
