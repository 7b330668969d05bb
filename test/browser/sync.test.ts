import { sql } from "kysely";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { ADMIN_TOKEN, startTestService, until } from "../service/support/service.ts";
import { newFolderStore } from "../service/support/stores.ts";
import { ROBOT_BAN, store, termsPage } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";
import { launch, openView, serve } from "./support/fixtures.ts";

const click = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();
const status = (page: Page, region: string, wanted: string) =>
  page.getByRole("region", { name: region }).locator(`[data-sync-status="${wanted}"]`).first().waitFor();

async function connect(page: Page, server: string, token: string) {
  await page.getByLabel("Server address").fill(server);
  await page.getByLabel("Token").fill(token);
  await click(page, "Connect");
}

/** A service that a test can stop, and start again at the same address. */
async function restartableService() {
  const { location, drop } = await newFolderStore();
  const running = { service: await startTestService(location) };
  const port = Number(new URL(running.service.url).port);
  onTestFinished(() => running.service.stop().finally(drop));
  return Object.assign(running, {
    async start() {
      running.service = await startTestService(location, { port });
    },
  });
}

test("a clause that one person confirms is verified for a colleague, and a later change reaches both", {
  timeout: 300_000,
}, async () => {
  const site = await serve(store({ "/terms": termsPage(ROBOT_BAN) }));
  const { service } = await restartableService();
  const auditor = await (await launch()).audit(site.origin, "terms");
  await click(auditor, "Confirm");

  await openView(auditor, "Sync");
  await connect(auditor, service.url, "not-the-token");
  await auditor.getByRole("alert").waitFor();
  expect(await axeViolations(auditor)).toEqual([]);
  await connect(auditor, service.url, (await service.admin.createToken("legal")).secret);
  await click(auditor, "Preview and send");
  const preview = auditor.getByRole("region", { name: "This is what leaves the browser" });
  expect(await preview.innerText()).toMatch(new RegExp(`/robots.txt[^]*/terms[^]*${ROBOT_BAN}`));
  expect(await axeViolations(auditor)).toEqual([]);
  expect((await service.admin.get("/v1/audits")).audits).toEqual([]);
  await click(auditor, "Confirm and send");
  await status(auditor, "This audit", "verified");

  const colleague = await (await launch()).openWorkspace("sync");
  await connect(colleague, service.url, (await service.admin.createToken("web team")).secret);
  await status(colleague, "Your team's audits", "verified");
  await click(colleague, "Open");
  await colleague.getByText(/Confirmed\s+legal/).waitFor();
  await click(colleague, "Reject");
  await openView(colleague, "Sync");
  await click(colleague, "Preview and send your reviews");
  await click(colleague, "Confirm and send");
  const [{ id }] = (await service.admin.get("/v1/audits")).audits;
  await until(async () => (await service.admin.audit(id)).reviews.length === 2);

  await click(auditor, "Sync now");
  await openView(auditor, "Terms");
  await auditor.getByText(/Rejected\s+web team/).waitFor();
  await auditor.getByText(/Confirmed\s+You/).waitFor();

  await openView(auditor, "Sync");
  await click(auditor, /^Watch /);
  await until(async () => (await service.admin.watches())[0]?.checkedAt);
  site.site = store();
  await service.context.db.updateTable("watches").set({ next_at: sql`now()` }).execute();
  await until(async () => (await service.admin.changes()).changes.some(({ kind }) => kind === "site-changed"));
  await click(auditor, "Sync now");
  await auditor.getByRole("region", { name: "Watched sites" }).getByText(ROBOT_BAN).waitFor();
  expect(await axeViolations(auditor)).toEqual([]);
});

test("a confirmed audit outlasts a server that is down and a restart of the browser", {
  timeout: 300_000,
}, async () => {
  const site = await serve(store());
  const running = await restartableService();
  const extension = await launch();
  const page = await extension.audit(site.origin, "sync");
  await connect(page, running.service.url, ADMIN_TOKEN);
  await click(page, "Preview and send");
  await running.service.stop();
  await click(page, "Confirm and send");
  await status(page, "This audit", "waiting");

  await extension.restart();
  await running.start();
  await status(await extension.openWorkspace("sync"), "Your team's audits", "verified");
  expect((await running.service.admin.get("/v1/audits")).audits).toHaveLength(1);
});
