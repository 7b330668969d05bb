import { expect, test } from "vitest";
import { diffBundles } from "../../../../core/tools/diff/audits.ts";
import { auditSite } from "../../../support/audits.ts";
import { productSite } from "../../../support/sites.ts";
import { home, MINING, notice, tdmFile, terms } from "../../audit/rights/sites.ts";

const audited = async (changes) => (await auditSite(productSite({ ...home({}), ...changes }))).bundle;
const mining = async (before, after) => (await diffBundles(before, after)).changes.find(({ use }) => use === "mining");
const inNotice = notice("Legal notice", `<p>${MINING}</p>`);

test("a reservation that comes or goes changes the stance, with its words", async () => {
  const [before, after] = [
    await audited(notice("Legal notice", `<p>${"We are Kettle Lane Ltd, and we sell tea. ".repeat(5)}</p>`)),
    await audited(inNotice),
  ];
  expect(await mining(before, after)).toMatchObject({ before: "silent", after: "refused", added: [{ quote: MINING }] });
  expect(await mining(after, before)).toMatchObject({ after: "silent", removed: [{ quote: MINING }] });
});

test.each([
  ["terms that answer 404", terms(MINING), { "/terms": { status: 404 } }, /404/],
  ["terms that answer 403", terms(MINING), { "/terms": { status: 403 } }, /403/],
  ["a legal notice that answers 404", inNotice, notice("Legal notice", { status: 404 }), /404/],
  ["a legal notice that is no longer linked", inNotice, {}, /no copy/],
  ["a TDMRep file that answers 500", tdmFile(["/", 1]), { "/.well-known/tdmrep.json": { status: 500 } }, /500/],
])("no refusal is lifted by %s", async (_what, refusing, failing, cause) => {
  const [before, after] = [await audited(refusing), await audited(failing)];
  const reason = { message: expect.stringMatching(cause) };
  expect(await mining(before, after)).toMatchObject({ before: "refused", after: "unknown", reason, removed: [] });
  expect(await mining(after, before)).toMatchObject({ before: "unknown", after: "refused" });
});

test("a legal notice that an older version did not fetch is no change", async () => {
  const now = await audited(inNotice);
  const entries = now.har.log.entries.filter(({ request }) => !request.url.endsWith("/about-the-firm"));
  const older = {
    ...now,
    engine: "0.0.1",
    report: { ...now.report, rights: undefined },
    har: { log: { ...now.har.log, entries } },
  };
  expect((await diffBundles(older, now)).changes).toEqual([]);
});
