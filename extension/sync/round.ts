import { say } from "../../core/base/messages/say.ts";
import { SyncError } from "../../core/tools/sync/sync-error.ts";
import { errorText } from "../i18n/translate.ts";
import type { ConnectionState } from "../storage/sync.ts";
import { settingsFrom } from "./connect.ts";
import { changeConnection } from "./connection-state.ts";
import { NoConsent } from "./consent.ts";
import { refreshLists, settleDecisions } from "./lists.ts";
import { sendOutbox } from "./outbox.ts";
import { pullChanges } from "./pull.ts";
import { isConnected, openSession } from "./session.ts";
import { type SyncSettings, saveSettings } from "./settings.ts";

/** Takes in the server's changes, sends what is due, and keeps how it went. Only one may run at a time. */
export async function runRound(saved: SyncSettings, due: { dueBy: number }): Promise<void> {
  let settings = saved;
  try {
    settings = await identify(saved);
    const session = openSession(settings);
    // First, because a restored server must be repaired before anything is sent.
    await pullChanges(session);
    await refreshLists(session);
    await settleDecisions(session);
    if (await sendOutbox(session, due)) await pullChanges(session);
    await changeConnection(settings.workspaceId, { status: "ok", problem: null, lastSuccessAt: Date.now() });
  } catch (error) {
    if (!(await isConnected(saved))) return;
    await changeConnection(settings.workspaceId, stateAfter(error));
    throw error;
  }
}

/** The server may have been upgraded since the last round, or another may have its address. */
async function identify(saved: SyncSettings): Promise<SyncSettings> {
  const settings = await settingsFrom(saved, await openSession(saved).client.info());
  const changed = (["workspaceId", "workspaceName", "tokenName"] as const).some((key) => settings[key] !== saved[key]);
  if (changed && (await isConnected(saved))) await saveSettings(settings);
  return settings;
}

function stateAfter(error: unknown): Pick<ConnectionState, "status" | "problem"> {
  if (error instanceof NoConsent) return { status: "no-consent", problem: error.said };
  if (!(error instanceof SyncError)) {
    return { status: "failing", problem: say("sync_stopped_here", { problem: errorText(error) }) };
  }
  return { status: error.said.key === "service_unauthorized" ? "token-refused" : "failing", problem: error.said };
}
