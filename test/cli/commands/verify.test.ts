import { expect, it } from "vitest";
import { auditSite } from "../../support/audits.ts";
import { ROBOT_BAN, store, termsPage } from "../../support/sites.ts";
import { scratch, wouldread } from "../run.ts";

it("never calls another version's bundle verified, and with --strict fails on a ban that it leaves out", async () => {
  const files = scratch();
  const bundle = { ...(await auditSite(store({ "/terms": termsPage(ROBOT_BAN) }))).bundle, engine: "0.0.9" };
  const whole = files.write("whole.json", JSON.stringify(bundle));
  Object.assign(bundle.report.terms, { verdict: "none", clauses: [] });
  const edited = files.write("edited.json", JSON.stringify(bundle));
  const results = await Promise.all([
    wouldread("verify", whole, "--strict"),
    wouldread("verify", edited),
    wouldread("verify", edited, "--strict"),
  ]);
  expect(results.map(({ status }) => status)).toEqual([0, 0, 1]);
  expect(results.map(({ stdout }) => stdout.includes(ROBOT_BAN))).toEqual([false, true, true]);
  for (const { stdout } of results) expect(stdout).not.toMatch(/verified/i);
});
