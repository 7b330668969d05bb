import browser from "webextension-polyfill";
import { z } from "zod";
import { jobSchema } from "./audit-job.ts";
import { runAudit } from "./runner.ts";

const PROMPT_MILLISECONDS = 5 * 60_000;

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
  // Where the browser will not open it, the badge shows that the result is there.
  if (waiting.fromPopup) await reopenPopup().catch(() => undefined);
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

async function reopenPopup(): Promise<void> {
  const open = await browser.runtime.getContexts({ contextTypes: ["POPUP"] });
  if (open.length === 0) await browser.action.openPopup();
}
