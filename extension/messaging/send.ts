import browser from "webextension-polyfill";
import type { handlers } from "../background/handlers.ts";
import { t } from "../i18n/translate.ts";
import { inPrivateWindow } from "../storage/private-window.ts";
import type { Envelope, Reply } from "./handler.ts";

type Handlers = typeof handlers;
type Output<Name extends keyof Handlers> = Awaited<ReturnType<Handlers[Name]>>;

/** Calls a handler of the background. What it throws arrives as an Error whose message is ready to show. */
export async function send<Name extends keyof Handlers>(
  name: Name,
  input: Parameters<Handlers[Name]>[0],
): Promise<Output<Name>> {
  const envelope: Envelope = { name, input, privateWindow: inPrivateWindow() };
  const reply: Reply<Output<Name>> | undefined = await browser.runtime.sendMessage(envelope);
  if (!reply) throw new Error(t("run_old_background"));
  if (!reply.ok) throw new Error(reply.error);
  return reply.value;
}
