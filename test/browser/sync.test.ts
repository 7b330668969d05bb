import { cp, rm } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { ADMIN_TOKEN, startTestService, until } from "../service/support/service.ts";
import { newFolderStore } from "../service/support/stores.ts";
import { banOf, ROBOT_BAN, robots, store, termsPage } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";
import { firefoxPath, runInFirefox } from "./support/firefox.ts";
import { badgeOf, launch, openView, serve } from "./support/fixtures.ts";

const click = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();
const status = (page: Page, region: string, wanted: string) =>
  page.getByRole("region", { name: region }).locator(`[data-sync-status="${wanted}"]`).first().waitFor();
const part = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const mark = (page: Page, reason?: RegExp) =>
  page.getByRole("navigation").getByRole("link", { name: reason ?? /^Sync Needs attention/ });
const focused = (page: Page) => page.evaluate(() => document.activeElement.ariaLabel);
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).first().press("Enter");
const linkOf = (page: Page) => part(page, "Share links").getByRole("link").first().getAttribute("href");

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
    folder: location.folder,
    async start() {
      running.service = await startTestService(location, { port });
    },
  });
}

test("a team shares, reviews and watches a site, and is told what needs a look", { timeout: 300_000 }, async () => {
  const site = await serve(store({ "/terms": termsPage(ROBOT_BAN) }));
  const { service } = await restartableService();
  const extension = await launch();
  const auditor = await extension.audit(site.origin, "terms");
  await click(auditor, "Confirm");

  await openView(auditor, "Sync");
  await connect(auditor, site.origin, "not-the-token");
  await auditor
    .getByRole("alert")
    .getByText(/not .* a wouldread service/)
    .waitFor();
  expect(await axeViolations(auditor)).toEqual([]);
  const legal = await service.admin.createToken("legal");
  await connect(auditor, service.url, legal.secret);
  await click(auditor, "Preview and send");
  const preview = part(auditor, "This is what leaves the browser");
  expect(await preview.innerText()).toMatch(new RegExp(`/robots.txt[^]*/terms[^]*${ROBOT_BAN}`));
  expect((await service.admin.get("/v1/audits")).audits).toEqual([]);
  await press(auditor, "Confirm and send");
  await status(auditor, "This audit", "verified");
  expect(await focused(auditor)).toBe("This audit");

  await auditor.getByLabel("Valid for").selectOption("7 days");
  await click(auditor, "Make a share link");
  const link = await linkOf(auditor);
  expect(await part(auditor, "Share links").innerText()).toMatch(/Made by legal.*Expires.*private address/s);
  const [{ createdAt, expiresAt }] = await service.admin.links();
  expect((Date.parse(expiresAt) - Date.parse(createdAt)) / 86_400_000).toBeCloseTo(7);

  await click(auditor, /^Watch /);
  await part(auditor, "Other audits of this site on the server").getByText("audited by the service").waitFor();
  expect(await part(auditor, "This audit").innerText()).toContain("sent by legal");

  const colleague = await (await launch()).openWorkspace("sync");
  await connect(colleague, service.url, (await service.admin.createToken("web team")).secret);
  await status(colleague, site.host, "verified");
  await part(colleague, site.host).getByText("Made by legal").waitFor();
  expect(await (await fetch(link)).text()).not.toContain("Rejected");
  await click(colleague, "Open");
  await colleague.getByText(/Confirmed\s+legal/).waitFor();
  await click(colleague, "Reject");
  await openView(colleague, "Sync");
  await click(colleague, "Preview and send your reviews");
  await click(colleague, "Confirm and send");
  await until(async () => (await (await fetch(link)).text()).includes("Rejected"));
  await click(auditor, "Sync now");

  const tab = await extension.openTab(site.origin);
  const verdict = await until(() => badgeOf(extension, tab));
  await openView(auditor, "Terms");
  await auditor.getByText(/Rejected\s+web team/).waitFor();
  await auditor.getByText(/Confirmed\s+You/).waitFor();
  await click(auditor, "Withdraw");
  await mark(auditor, /changed 1 review and have not sent it/).waitFor();
  await tab.bringToFront();
  await expect.poll(() => badgeOf(extension, tab), { timeout: 20_000 }).toBe(`${verdict}•`);
  const popup = await extension.openPopup(tab);
  await popup.getByRole("button", { name: /^Sync Needs attention.*changed 1 review and have not sent it/ }).waitFor();
  await popup.close();
  await openView(auditor, "Sync");
  await click(auditor, "Preview and send your reviews");
  expect(await preview.innerText()).toMatch(new RegExp(`and no audit[^]*Withdrawn.*${ROBOT_BAN}`));
  expect(await axeViolations(auditor)).toEqual([]);
  expect(await (await fetch(link)).text()).toContain("Confirmed");
  await click(auditor, "Confirm and send");
  await until(async () => !(await (await fetch(link)).text()).includes("Confirmed"));
  await mark(auditor).waitFor({ state: "detached" });

  const second = await extension.openWorkspace("history");
  site.site = store();
  await service.admin.watch(site.origin, 24, [{ crawlers: ["Bingbot"], delay: 10 }]);
  await click(auditor, "Check now");
  await openView(auditor, "Data");
  await until(async () => (await service.admin.changes()).changes.some(({ kind }) => kind === "site-changed"));
  await second.evaluate(() =>
    chrome.runtime.sendMessage({ name: "sync.run", input: { retry: false }, privateWindow: false }),
  );
  await mark(second, /1 new change on watched sites/).waitFor();
  // A change counts as seen only once it has been on the screen.
  await auditor.setViewportSize({ width: 1200, height: 300 });
  await auditor.evaluate(() => {
    scrollTo(0, 0);
    location.hash = location.hash.replace("data", "sync");
  });
  await click(auditor, "Show");
  await part(auditor, "Watch").getByText(ROBOT_BAN).first().waitFor();
  expect(await part(auditor, "Watch").innerText()).toMatch(/is not met\. The gap between requests is .* not 10 s/);
  await mark(second).waitFor({ state: "detached" });
  await tab.bringToFront();
  await expect.poll(() => badgeOf(extension, tab), { timeout: 20_000 }).not.toContain("•");

  await service.admin.revokeToken(legal.id);
  await click(colleague, "Sync now");
  await colleague.getByText("Its maker's token is revoked").waitFor();
  await press(colleague, "Revoke");
  await expect.poll(() => focused(colleague), { timeout: 20_000 }).toBe("Share links");
  expect((await fetch(link)).status).toBe(404);

  await click(auditor, "Sync now");
  await mark(second, /refuses your token/).waitFor();
  await auditor.getByLabel("New token").fill((await service.admin.createToken("legal")).secret);
  await press(auditor, "Connect");
  await auditor.getByText("This site has no live link.").waitFor();
  expect(await focused(auditor)).toBe("Connection");
  await mark(second).waitFor({ state: "detached" });
});

test("a watch's news is coloured by the owner's wishes", { timeout: 120_000 }, async () => {
  const site = await serve(store(robots(banOf("GPTBot"))));
  const { service } = await restartableService();
  const owner = await (await launch()).audit(site.origin, "fix");
  await owner.getByRole("button", { name: "No AI training" }).click();
  await openView(owner, "Sync");
  await connect(owner, service.url, ADMIN_TOKEN);
  await click(owner, /^Watch /);
  await part(owner, "Watch").getByText("last checked").waitFor();
  site.site = store();
  await click(owner, "Check now");
  const turn = part(owner, "Watch")
    .getByRole("listitem")
    .filter({ hasText: /^GPTBot/ });
  await expect
    .poll(() => turn.allTextContents(), { timeout: 60_000 })
    .toEqual([expect.stringMatching(/as you wish Blocked.*against your wish Reads the site/)]);
});

test("a confirmed audit outlasts an outage, a restart of the browser and a restore of the server", {
  timeout: 300_000,
}, async () => {
  const site = await serve(store());
  const running = await restartableService();
  const backup = `${running.folder}-backup`;
  onTestFinished(() => rm(backup, { recursive: true, force: true }));
  const extension = await launch();
  const first = await extension.audit(site.origin, "sync");
  await connect(first, running.service.url, ADMIN_TOKEN);
  await click(first, "Preview and send");
  await running.service.stop();
  await cp(running.folder, backup, { recursive: true });
  await click(first, "Confirm and send");
  await status(first, "This audit", "waiting");
  await first.getByRole("heading", { name: /^Not in sync/ }).waitFor();

  const history = await extension.openWorkspace("history", { site: site.host });
  await history.getByRole("checkbox").check();
  await click(history, /^Delete/);
  await history.getByRole("dialog").getByText("Deleting cancels the send").waitFor();

  await extension.restart();
  const page = await extension.openWorkspace("sync", { url: site.origin });
  await page.getByRole("heading", { name: /^Not in sync/ }).waitFor();
  await running.start();
  await click(page, "Sync now");
  await status(page, "This audit", "verified");
  expect((await running.service.admin.get("/v1/audits")).audits).toHaveLength(1);

  await running.service.stop();
  await rm(running.folder, { recursive: true });
  await cp(backup, running.folder, { recursive: true });
  await running.start();
  // With no click: the open view tries again by itself.
  await page.getByText("restored from a backup").waitFor();
  await click(page, "Preview and send");
  await click(page, "Confirm and send");
  await status(page, "This audit", "verified");
  await click(page, "Got it");
  await mark(page).waitFor({ state: "detached" });
});

/** Runs in Firefox, which has given no consent. */
async function openWithoutConsent(server) {
  const sync = { server, token: "a-token", tokenName: "legal", workspaceId: "team", workspaceName: "team" };
  await browser.storage.local.set({ sync });
  const { id: tabId } = await browser.tabs.create({ url: "/workspace.html#/sync" });
  for (const end = Date.now() + 60_000; Date.now() < end; await new Promise((next) => setTimeout(next, 100))) {
    const text = browser.extension.getViews({ type: "tab" })[0]?.document.body?.textContent;
    if (text?.includes("Allow again") && (await browser.action.getBadgeText({ tabId }))) {
      return { text, title: await browser.action.getTitle({ tabId }) };
    }
  }
  throw new Error("Nothing asked for consent");
}

test.skipIf(!firefoxPath && !process.env.CI)("Firefox without consent sends nothing, and asks for it", async () => {
  const server = await serve({});
  expect(await runInFirefox(openWithoutConsent, `${server.origin}/`)).toEqual({
    text: expect.stringContaining("has stopped"),
    title: expect.stringContaining("Your permission to send data is missing."),
  });
  expect(server.requests).toEqual([]);
});
