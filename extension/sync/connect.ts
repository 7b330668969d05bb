import { InputError } from "../../core/base/input-error.ts";
import { say } from "../../core/base/messages/say.ts";
import { SyncClient } from "../../core/tools/sync/client.ts";
import { serverUrl } from "../../core/tools/sync/connection.ts";
import type { ServerInfo } from "../../core/tools/sync/schema.ts";
import { SyncError } from "../../core/tools/sync/sync-error.ts";
import { t } from "../i18n/translate.ts";
import { db } from "../storage/database.ts";
import { inPrivateWindow } from "../storage/private-window.ts";
import { NotStored, store } from "../storage/store.ts";
import { assertConsent } from "./consent.ts";
import { rekey, workspaceKey } from "./identity.ts";
import { type SyncSettings, saveSettings } from "./settings.ts";

const PROBE_MS = 3000;

/** Turns sync on, once the server has accepted the token. */
export async function connect(typed: string, token: string): Promise<void> {
  if (inPrivateWindow()) throw new NotStored(t("ui_storage_private"));
  const server = serverUrl(typed);
  await assertConsent();
  const info = await new SyncClient({ server, token }).info().catch(async (error) => {
    const isSilent = error instanceof SyncError && error.said.key === "sync_offline";
    throw isSilent && (await answersAtAll(server)) ? new InputError(say("sync_other_site", { server })) : error;
  });
  const sync = await settingsFrom({ server, token: token.trim() }, info);
  // The last token's refusal is not this one's.
  await store(() => db.connections.update(sync.workspaceId, { status: "ok", problem: null }));
  await saveSettings(sync);
}

/** A browser hides the answer of a site that does not invite our requests, so that it looks like none. */
function answersAtAll(server: string): Promise<boolean> {
  const signal = AbortSignal.timeout(PROBE_MS);
  return fetch(server, { method: "HEAD", mode: "no-cors", credentials: "omit", signal }).then(
    () => true,
    () => false,
  );
}

/** The settings as the server describes itself now. Rows that went by its address are moved to its own id. */
export async function settingsFrom(
  { server, token }: Pick<SyncSettings, "server" | "token">,
  info: ServerInfo,
): Promise<SyncSettings> {
  const { serverId, workspace } = info;
  const workspaceId = workspaceKey(server, info);
  if (serverId) await rekey(workspaceKey(server, { workspace }), workspaceId);
  return { server, token, tokenName: info.token.name, workspaceId, workspaceName: workspace.name, serverId };
}
