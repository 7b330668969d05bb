import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type BrowserContext, chromium, type Page, type Worker } from "playwright-core";
import type { Report } from "../../../core/base/report/schema.ts";
import type { RunResult } from "../../../extension/audit/run.ts";
import { siteAccess } from "../../../extension/audit/site-access.ts";
import { ensureChromium } from "../../../scripts/chromium.ts";

/** In the pages that the browser runs these callbacks in. */
declare const chrome: {
  developerPrivate: {
    addHostPermission(id?: string, pattern?: string): Promise<void>;
    updateProfileConfiguration(update: { inDeveloperMode: boolean }): Promise<void>;
    updateExtensionConfiguration(update: { extensionId: string; incognitoAccess: boolean }): Promise<void>;
  };
  permissions: {
    request(wanted: { origins: string[] }): Promise<boolean>;
    getAll(): Promise<{ origins: string[] }>;
  };
  runtime: {
    sendMessage(message: unknown): Promise<{ value?: RunResult }>;
    onMessage: { hasListeners(): boolean };
  };
};

/** Any file of chrome://extensions has `developerPrivate`, and the page itself takes a second to draw. */
const SETTINGS_API_PAGE = "chrome://extensions/strings.m.js";

/**
 * The address bar's lists are web pages, which every start would load. They are turned off as in chrome://flags,
 * because a `--disable-features` of ours would replace Playwright's.
 */
const LOCAL_STATE = { browser: { enabled_labs_experiments: ["webui-omnibox-popup@2", "webui-omnibox-aim-popup@2"] } };

export type LaunchOptions = {
  /** The browser's own language, such as "pl". */
  locale?: string;
  colorScheme?: "light" | "dark";
  /** Names that resolve, each to a loopback address. No other name does. */
  hosts?: Record<string, string>;
  args?: string[];
  /** An X display, on which the browser gets a real window. */
  display?: string;
};

export function chromiumArgs({ locale = "en-US", hosts = {}, args = [] }: LaunchOptions = {}): string[] {
  const names = Object.entries(hosts).map(([name, address]) => `MAP ${name} ${address}`);
  const rules = [...names, "MAP * ~NOTFOUND", "EXCLUDE 127.0.0.*", "EXCLUDE localhost"];
  return [
    `--load-extension=${resolve(".output/chrome-mv3")}`,
    `--lang=${locale}`,
    `--host-resolver-rules=${rules.join(", ")}`,
    "--enable-unsafe-extension-debugging",
    "--remote-debugging-port=0",
    "--disable-gpu",
    "--force-prefers-reduced-motion",
    "--disable-quic",
    "--no-proxy-server",
    "--screen-info={1600x1000}",
    "--window-size=1400,900",
    ...args,
  ];
}

/** A worker is announced before it has its APIs and has run its script. */
async function listening(worker: Worker): Promise<Worker> {
  const listens = () => typeof chrome === "object" && chrome.runtime?.onMessage.hasListeners();
  for (let tries = 0; tries < 600; tries++) {
    if (await worker.evaluate(listens)) return worker;
    await sleep(50);
  }
  throw new Error("The extension's background did not start");
}

/** Chromium with the built extension, in a profile of its own. */
export class Extension {
  context!: BrowserContext;
  worker!: Worker;
  id!: string;
  readonly profile = mkdtempSync(join(tmpdir(), "wouldread-"));
  private readonly options: LaunchOptions;

  private constructor(options: LaunchOptions) {
    this.options = options;
  }

  static async launch(options: LaunchOptions = {}): Promise<Extension> {
    const extension = new Extension(options);
    writeFileSync(join(extension.profile, "Local State"), JSON.stringify(LOCAL_STATE));
    await extension.start();
    return extension;
  }

  private async start(): Promise<void> {
    const { locale = "en-US", colorScheme = "light", display } = this.options;
    this.context = await chromium.launchPersistentContext(this.profile, {
      executablePath: ensureChromium(),
      colorScheme,
      // With no GPU, a turning spinner costs as much as the audit that it waits for.
      reducedMotion: "reduce",
      headless: !display,
      viewport: display ? null : { width: 1200, height: 800 },
      env: { ...process.env, LANGUAGE: locale.replace("-", "_"), ...(display && { DISPLAY: display }) },
      ignoreDefaultArgs: ["--disable-extensions"],
      args: chromiumArgs(this.options),
    });
    this.worker = await listening(
      this.context.serviceWorkers()[0] ?? (await this.context.waitForEvent("serviceworker")),
    );
    this.id = new URL(this.worker.url()).host;
  }

  /** Quits the browser and starts it again on the same profile. */
  async restart(): Promise<void> {
    await this.context.close();
    await this.start();
  }

  async close(): Promise<void> {
    await this.context.close();
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Stands in for "Allow" on the browser's prompt: the next request for this site is granted with no prompt. */
  async approve(url: string): Promise<void> {
    const page = await this.openTab(SETTINGS_API_PAGE);
    await page.evaluate(
      ([id, pattern]) => chrome.developerPrivate.addHostPermission(id, pattern),
      [this.id, siteAccess(url).pattern],
    );
    await page.close();
  }

  /** Grants the site of `url`, as if the user had allowed it earlier. */
  async grant(url: string): Promise<void> {
    const { pattern } = siteAccess(url);
    const { origins } = await this.worker.evaluate(() => chrome.permissions.getAll());
    if (origins.includes(pattern)) return;
    await this.approve(url);
    const page = await this.openBarePage();
    await page.evaluate((pattern) => chrome.permissions.request({ origins: [pattern] }), pattern);
    await page.close();
  }

  /** A tab that has the extension's APIs and nothing to draw. */
  private openBarePage(): Promise<Page> {
    return this.openTab(`chrome-extension://${this.id}/manifest.json`);
  }

  async openTab(url: string): Promise<Page> {
    const page = await this.context.newPage();
    await page.goto(url);
    return page;
  }

  /** The workspace in a full tab, at a view and with route parameters such as `{ url }`. */
  openWorkspace(view = "crawlers", params: Record<string, string> = {}): Promise<Page> {
    return this.openTab(`chrome-extension://${this.id}/workspace.html#/${view}?${new URLSearchParams(params)}`);
  }

  /** Grants a site, audits `url` from the workspace, and gives that page at `view` when the audit has ended. */
  async audit(url: string, view = "crawlers"): Promise<Page> {
    await this.grant(url);
    const page = await this.openWorkspace(view, { url });
    await this.runAudit(page, url);
    return page;
  }

  /** Grants a site, audits `url`, and gives the report. */
  async report(url: string): Promise<Report> {
    await this.grant(url);
    const page = await this.openBarePage();
    const report = await this.runAudit(page, url);
    await page.close();
    return report;
  }

  private async runAudit(page: Page, url: string): Promise<Report> {
    const message = { name: "audit.run", input: { url: new URL(url).href }, privateWindow: false };
    const reply = await page.evaluate((message) => chrome.runtime.sendMessage(message), message);
    assert(reply.value?.status === "done", `The audit did not end well: ${JSON.stringify(reply)}`);
    return reply.value.audit.report;
  }

  /** Turns on "Allow in Incognito". That reloads the extension, which outside developer mode stays disabled. */
  async allowInPrivateWindows(): Promise<void> {
    const page = await this.openTab(SETTINGS_API_PAGE);
    const reloaded = this.context.waitForEvent("serviceworker");
    await page.evaluate(async (extensionId) => {
      await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true });
      await chrome.developerPrivate.updateExtensionConfiguration({ extensionId, incognitoAccess: true });
    }, this.id);
    this.worker = await listening(await reloaded);
    await page.close();
  }

  /** Clicks the toolbar button on a tab, and gives the real popup. */
  async openPopup(tab: Page): Promise<Page> {
    await tab.bringToFront();
    const browser = await this.context.browser()?.newBrowserCDPSession();
    assert(browser);
    const { targetInfos } = await browser.send("Target.getTargets", { filter: [{ type: "tab" }] });
    const targetId = targetInfos.findLast(({ url }) => url === tab.url())?.targetId;
    assert(targetId, `no tab shows ${tab.url()}`);
    await browser.send("Extensions.triggerAction", { id: this.id, targetId });
    return this.attach("popup.html");
  }

  /** An open popup or side panel. They appear only to a connection that is made after they open. */
  async attach(file: "popup.html" | "sidepanel.html"): Promise<Page> {
    const address = `chrome-extension://${this.id}/${file}`;
    const [port] = readFileSync(join(this.profile, "DevToolsActivePort"), "utf8").split("\n");
    for (let tries = 0; tries < 100; tries++) {
      const connection = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
      const page = connection
        .contexts()
        .flatMap((context) => context.pages())
        .find((open) => open.url().startsWith(address));
      if (page) {
        await page.emulateMedia({ colorScheme: this.options.colorScheme ?? "light", reducedMotion: "reduce" });
        return page;
      }
      await connection.close();
      await sleep(100);
    }
    throw new Error(`${file} did not open`);
  }
}
