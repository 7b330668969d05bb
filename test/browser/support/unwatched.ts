import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "undici";
import { ensureChromium } from "../../../scripts/chromium.ts";
import { chromiumArgs, Extension } from "./extension.ts";

type Target = { targetId: string; type: string; url: string };

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"];

/** A button that is not on the toolbar slides onto it first, and its popup waits for that. */
function pinButton({ profile, id }: Extension): void {
  const file = join(profile, "Default", "Preferences");
  const preferences = JSON.parse(readFileSync(file, "utf8"));
  preferences.extensions.pinned_extensions = [id];
  writeFileSync(file, JSON.stringify(preferences));
}

/**
 * Chromium with the built extension, and no debugger on its pages or its background. Playwright attaches to each as
 * it starts, which holds it up and keeps the background awake.
 */
export class UnwatchedBrowser {
  readonly #answers = new Map<number, (answer) => void>();
  readonly #child: ChildProcess;
  readonly #socket: WebSocket;
  readonly #installed: Extension;

  private constructor(child: ChildProcess, socket: WebSocket, installed: Extension) {
    [this.#child, this.#socket, this.#installed] = [child, socket, installed];
    socket.addEventListener("message", ({ data }) => {
      const answer = JSON.parse(data);
      this.#answers.get(answer.id)?.(answer);
    });
  }

  /** Starts on a profile in which the user has granted the site of `url`. */
  static async launch(url: string): Promise<UnwatchedBrowser> {
    const installed = await Extension.launch();
    await installed.grant(url);
    await installed.context.close();
    pinButton(installed);
    const args = ["--headless", "--no-sandbox", `--user-data-dir=${installed.profile}`, ...QUIET];
    const child = spawn(ensureChromium(), [...chromiumArgs({ args }), "about:blank"]);
    for await (const line of createInterface(child.stderr)) {
      const [address] = line.match(/ws:\/\/\S+/) ?? [];
      if (!address) continue;
      const socket = new WebSocket(address);
      await once(socket, "open");
      const browser = new UnwatchedBrowser(child, socket, installed);
      await browser.#waitFor("background.js");
      return browser;
    }
    throw new Error("Chromium did not start");
  }

  async close(): Promise<void> {
    this.#child.stderr?.resume();
    void this.send("Browser.close");
    await once(this.#child, "exit");
    rmSync(this.#installed.profile, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Opens `url`, stops the background, and clicks the toolbar button. Gives the time of the click. */
  async clickWhileAsleep(url: string): Promise<number> {
    await this.send("Target.createTarget", { url });
    const tab = await this.#waitFor(url, "tab");
    // The page's load wakes the background for the badge.
    await sleep(1500);
    for (let worker = await this.#find("background.js"); worker; worker = await this.#find("background.js")) {
      await this.send("Target.closeTarget", { targetId: worker.targetId });
      await sleep(1500);
    }
    const clickedAt = Date.now();
    await this.send("Extensions.triggerAction", { id: this.#installed.id, targetId: tab.targetId });
    return clickedAt;
  }

  /** Runs a function in the open popup, and closes the popup. */
  async lastLookAtPopup<Value>(look: () => Promise<Value>): Promise<Value> {
    const { targetId } = await this.#waitFor("popup.html", "page");
    const { sessionId } = await this.send("Target.attachToTarget", { targetId, flatten: true });
    // The target is listed while it still holds an empty page, which its own then replaces.
    const path = () => this.send("Runtime.evaluate", { expression: "location.pathname" }, sessionId).catch(() => null);
    for (let tries = 0; tries < 300 && (await path())?.result.value !== "/popup.html"; tries++) await sleep(100);
    const call = { expression: `(${look})()`, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await this.send("Runtime.evaluate", call, sessionId);
    assert(!exceptionDetails, result.description);
    await this.send("Target.closeTarget", { targetId });
    return result.value;
  }

  async send(method: string, params = {}, sessionId?: string) {
    const id = this.#answers.size + 1;
    const { result, error } = await new Promise<Record<string, never>>((resolve) => {
      this.#answers.set(id, resolve);
      this.#socket.send(JSON.stringify({ id, method, params, sessionId }));
    });
    assert(!error, `${method}: ${JSON.stringify(error)}`);
    return result;
  }

  async #find(urlEnd: string, type = "service_worker"): Promise<Target | undefined> {
    const { targetInfos } = await this.send("Target.getTargets", { filter: [{ type }] });
    return targetInfos.find(({ url }: Target) => url.endsWith(urlEnd));
  }

  async #waitFor(urlEnd: string, type?: string): Promise<Target> {
    for (let tries = 0; tries < 300; tries++) {
      const target = await this.#find(urlEnd, type);
      if (target) return target;
      await sleep(100);
    }
    throw new Error(`${urlEnd} did not open`);
  }
}
