import { expect, test, vi } from "vitest";
import { recordRobots } from "../../../../core/tools/fix/fresh.ts";
import { fixJobs } from "../../../../extension/workspace/fix/fix-jobs.ts";
import { Planner } from "../../../../extension/workspace/fix/planner.ts";
import { auditSite } from "../../../support/audits.ts";
import { fakeFetch, ORIGIN } from "../../../support/fake-web.ts";
import { productSite } from "../../../support/sites.ts";

vi.mock("webextension-polyfill", () => import("../../fake-browser.ts"));

const FILE = "User-agent: *\nAllow: /cart\nDisallow: /cart\n";
const NO_GPT = { crawlers: ["GPTBot"], allowed: false };
const MEND = { intent: { kind: "remove-line", line: 2 }, file: FILE };

async function planning(asked, file = FILE) {
  const site = productSite({ "/robots.txt": file });
  const { bundle } = await auditSite(site);
  const jobs = fixJobs(() => bundle);
  const planner = new Planner(
    { wishes: [], mends: [], ...asked },
    {
      runner: { run: async (name, input) => jobs[name](input) },
      fetchRobots: () => recordRobots(ORIGIN, { fetch: fakeFetch(site).fetch }),
    },
  );
  const serving = (answer, occasion?) => {
    site["/robots.txt"] = answer;
    return planner.refresh(occasion);
  };
  return { planner, site, serving, plan: (await planner.refresh()).fix.plan };
}

test("a file that changes only in a comment is handed over at once, with the new comment", async () => {
  const { planner, site, plan } = await planning({ wishes: [NO_GPT] }, `# made at 10:00\n${FILE}`);
  site["/robots.txt"] = `# made at 10:01\n${FILE}`;
  expect((await planner.confirm(plan)).draft).toBe(plan.draft.replace("10:00", "10:01"));
  site["/robots.txt"] += "Disallow: /new\n";
  expect(await planner.confirm(plan)).toBeNull();
});

test("publishing an earlier copy over a later edit is not called live", async () => {
  const { serving, plan } = await planning({ wishes: [NO_GPT] });
  expect(await serving(`${FILE}Disallow: /new\n`)).toMatchObject({ hasMoved: true, live: undefined });
  expect((await serving(plan.draft)).live).toEqual({ live: false, text: expect.stringContaining("/new") });
});

test("a fix is found live after the site was down", async () => {
  const { serving, plan } = await planning({ wishes: [NO_GPT] });
  expect(await serving({ status: 503 }, "check")).toMatchObject({ isUnread: true });
  expect((await serving(plan.draft)).live.live).toBe(true);
});

test("a mend of a line ends once it is published, and is not live while the line is there", async () => {
  const { serving, plan } = await planning({ mends: [MEND] });
  expect(plan.draft).toBe("User-agent: *\n# Allow: /cart\nDisallow: /cart\n");
  const moved = await serving(`Sitemap: ${ORIGIN}/map.xml\n${FILE}`, "check");
  expect([moved.fix.mends[0].state, moved.fix.plan.diff, moved.live.live]).toEqual(["outdated", "", false]);
  const published = await serving(plan.draft);
  expect([published.fix.mends[0].state, published.fix.plan.diff, published.live.live]).toEqual(["done", "", true]);
});

test("a link that lets a crawler in does not lift a ban that the owner adds later", async () => {
  const file = "User-agent: GPTBot\nDisallow: /\n";
  const mends = [{ intent: { kind: "allow", agent: "GPTBot" }, file }];
  const { serving } = await planning({ wishes: [{ ...NO_GPT, allowed: true }], mends }, file);
  expect((await serving("User-agent: GPTBot\nDisallow: /private\n")).fix.plan.diff).toBe("");
});
