import { expect, it } from "vitest";
import { auditSite } from "../../support/audits.ts";
import { store, termsPage } from "../../support/sites.ts";
import { scratch, wouldread } from "../run.ts";

async function savedWith(...clauses: string[]) {
  const files = scratch();
  const bundles = await Promise.all(clauses.map((clause) => auditSite(store({ "/terms": termsPage(clause) }))));
  return bundles.map(({ bundle }, index) => files.write(`${index}.json`, JSON.stringify(bundle)));
}

it("marks the changed words without colour, and exits with 1", async () => {
  const [older, newer] = await savedWith("Refunds take 30 days.", "Refunds take 90 \u001b[2Jdays.");
  const [same, shown, json] = await Promise.all([
    wouldread("diff", older, older),
    wouldread("diff", older, newer),
    wouldread("diff", older, newer, "--json"),
  ]);
  expect([same.status, shown.status, json.status]).toEqual([0, 1, 1]);
  expect(shown.stdout).toMatch(/Refunds take \[-30.*-\]\{\+90/);
  expect(shown.stdout).not.toContain("\u001b");
  expect(JSON.parse(json.stdout)).toMatchObject({ changes: [{ kind: "text", change: "reworded", cause: "site" }] });
});

it("names the file that is no bundle, and exits with 2", async () => {
  const [bundle] = await savedWith("");
  const { status, stderr } = await wouldread("diff", bundle, "package.json");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/package\.json: .*not a wouldread bundle/)]);
});
