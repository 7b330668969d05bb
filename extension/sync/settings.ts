import browser from "webextension-polyfill";
import { z } from "zod";

const settingsSchema = z.object({
  server: z.string(),
  token: z.string(),
  tokenName: z.string(),
  /** The key of this server's and workspace's rows. */
  workspaceId: z.string(),
  workspaceName: z.string(),
  /** Absent for a server of an earlier release, where links and reviews belong to one audit. */
  serverId: z.string().optional(),
});

/** Kept outside the database, so that no backup holds the token. */
export type SyncSettings = z.infer<typeof settingsSchema>;

/** Null while sync is off. */
export async function syncSettings(): Promise<SyncSettings | null> {
  return settingsSchema.safeParse((await browser.storage.local.get("sync")).sync).data ?? null;
}

export function saveSettings(sync: SyncSettings): Promise<void> {
  return browser.storage.local.set({ sync });
}

export function disconnect(): Promise<void> {
  return browser.storage.local.remove("sync");
}
