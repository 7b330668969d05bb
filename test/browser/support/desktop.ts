import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type { Page } from "playwright-core";
import { findOnPath } from "../../../scripts/chromium.ts";

export const hasDesktop = Boolean(findOnPath("Xvfb") && findOnPath("xdotool"));

/** Chromium keeps "Allow" disabled for half a second. */
const PROMPT_GUARD_MS = 2000;
/** The prompt opens with the focus on "Deny". */
const KEYS = { Allow: ["Tab", "space"], Deny: ["space"] };

/** An X display of its own, for what the browser draws outside any page. */
export async function openDesktop() {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]);
  const [number] = await once(server.stdout, "data");
  const display = `:${String(number).trim()}`;
  return {
    display,
    close: () => void server.kill(),
    /** Presses the popup's button, and answers the browser's own prompt, which closes the popup. */
    async answerPrompt(popup: Page, answer: keyof typeof KEYS) {
      await Promise.all([popup.waitForEvent("close"), popup.getByRole("button", { name: "Allow and audit" }).click()]);
      await sleep(PROMPT_GUARD_MS);
      await promisify(execFile)("xdotool", ["key", "--delay", "200", ...KEYS[answer]], {
        env: { ...process.env, DISPLAY: display },
      });
    },
  };
}
