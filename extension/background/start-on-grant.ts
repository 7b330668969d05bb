import browser from "webextension-polyfill";
import { z } from "zod";
import { sleep } from "../../core/evidence/deadline.ts";
import { jobSchema } from "./audit-job.ts";
import { runAudit } from "./runner.ts";

const PROMPT_MILLISECONDS = 5 * 60_000;
const POPUP_TRIES = 4;
const POPUP_GAP_MILLISECONDS = 300;

const waitingSchema = z.object({
  job: jobSchema.extend({ privateWindow: z.boolean().optional() }),
  pattern: z.string(),
  fromPopup: z.boolean(),
  until: z.number(),
});

type Waiting = z.infer<typeof waitingSchema>;

/** Audits as soon as `pattern` is granted. A prompt can outlast the background, so the job waits in session memory. */
export async function startOnGrant(request: Omit<Waiting, "until">): Promise<void> {
  await browser.storage.session.set({ waiting: { ...request, until: Date.now() + PROMPT_MILLISECONDS } });
  await startWaitingAudit();
}

export async function startWaitingAudit(): Promise<void> {
  const waiting = await waitingAudit();
  if (!waiting || !(await browser.permissions.contains({ origins: [waiting.pattern] }))) return;
  await forgetWaitingAudit();
  void runAudit(waiting.job);
  if (waiting.fromPopup) await showAudit(waiting.job);
}

/** Whether `pattern` was just asked for and not given. A refusal raises no event, and closes the popup too. */
export async function wasRefused(pattern: string): Promise<boolean> {
  return (await waitingAudit())?.pattern === pattern;
}

export function forgetWaitingAudit(): Promise<void> {
  return browser.storage.session.remove("waiting");
}

async function waitingAudit(): Promise<Waiting | undefined> {
  const waiting = waitingSchema.safeParse((await browser.storage.session.get("waiting")).waiting).data;
  return waiting && Date.now() < waiting.until ? waiting : undefined;
}

/**
 * The prompt closes the popup, at times only after the grant, and the browser opens none until its window has the
 * focus back. Where it never does, the workspace opens: a new extension is not pinned, so nobody would see a badge.
 */
async function showAudit({ url, privateWindow }: Waiting["job"]): Promise<void> {
  for (let tries = 0; tries < POPUP_TRIES; tries++) {
    await sleep(POPUP_GAP_MILLISECONDS);
    if (await reopenPopup().catch(() => false)) return;
  }
  // Chromium would open the tab in an ordinary window.
  if (!privateWindow) await browser.tabs.create({ url: `/workspace.html#/?${new URLSearchParams({ url })}` });
}

/** Opens the popup where none is open. It rejects where the browser will not. */
async function reopenPopup(): Promise<true> {
  const open = await browser.runtime.getContexts({ contextTypes: ["POPUP"] });
  if (open.length === 0) await browser.action.openPopup();
  return true;
}
