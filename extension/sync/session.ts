import { SyncClient } from "../../core/tools/sync/client.ts";
import { POSITION_HEADER } from "../../core/tools/sync/site-schema.ts";
import { SyncError } from "../../core/tools/sync/sync-error.ts";
import { assertConsent } from "./consent.ts";
import { notePosition } from "./position.ts";
import { type SyncSettings, syncSettings } from "./settings.ts";

/** A client whose every request needs the user's standing consent, and whose writes' positions are kept. */
export type Session = SyncSettings & { client: SyncClient; lastPosition: () => string | null };

export function openSession(settings: SyncSettings): Session {
  let position: string | null = null;

  async function send(address: RequestInfo | URL, init?: RequestInit): Promise<Response> {
    await assertAllowed(settings);
    const response = await fetch(address, init);
    await assertAllowed(settings);
    position = response.headers.get(POSITION_HEADER);
    if (position) await notePosition(settings.workspaceId, position);
    return response;
  }

  return { ...settings, client: new SyncClient({ ...settings, fetch: send }), lastPosition: () => position };
}

export async function isConnected({ server, token }: SyncSettings): Promise<boolean> {
  const now = await syncSettings();
  return now?.server === server && now.token === token;
}

/** Disconnecting, deleting everything or taking back the consent ends a round that is under way. */
async function assertAllowed(settings: SyncSettings): Promise<void> {
  if (!(await isConnected(settings))) throw new Error("Sync was turned off.");
  await assertConsent();
}

/** Lets the service's own 404 pass, and not that of a proxy before it. */
export function unlessGone(error: unknown): undefined {
  if (!(error instanceof SyncError) || error.status !== 404 || error.said.key === "sync_not_a_service") throw error;
}

/** A refused token is no fault of what was sent, which goes out once the user has entered a new one. */
export function mayPass(error: SyncError): boolean {
  return error.passing || error.status === 401;
}
