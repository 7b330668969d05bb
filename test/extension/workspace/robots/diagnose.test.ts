import { expect, it } from "vitest";
import { rosterWith } from "../../../../core/crawlers/roster.ts";
import { diagnose } from "../../../../extension/workspace/robots/diagnose.ts";
import { auditSite } from "../../../support/audits.ts";
import { ROBOT_BAN, store, termsPage } from "../../../support/sites.ts";

it("advises on a conflict without pointing to texts that the editor does not show", async () => {
  const draft = "User-agent: GPTBot\nAllow: /\n";
  const { report } = await auditSite(store({ "/robots.txt": draft, "/terms": termsPage(ROBOT_BAN) }));
  expect(diagnose(draft, report, rosterWith()).find(({ rule }) => rule === "rights/conflict").fix).toMatchObject({
    message: "Decide which one you mean, and take the other away.",
    intents: [{ kind: "block", agent: "GPTBot" }],
  });
});
