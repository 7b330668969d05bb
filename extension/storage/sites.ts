import type { WishesFile } from "../../core/tools/wishes/schema.ts";
import { db } from "./database.ts";
import { store } from "./store.ts";

/** What the owner has said of a site. It outlives the site's audits. `robots` and `ignore` come from an imported file. */
export type SiteRecord = { id: string } & Omit<WishesFile, "site">;

export async function siteRecord(id: string): Promise<SiteRecord> {
  return (await db.sites.get(id)) ?? { id, wishes: [] };
}

/** `change` gets the record as it is now, so that no tab undoes another's change. Throws `NotStored` as `store` does. */
export function changeSite(id: string, change: (record: SiteRecord) => SiteRecord): Promise<SiteRecord> {
  return store(async () => {
    const record = { ...change(await siteRecord(id)), id };
    await db.sites.put(record);
    return record;
  });
}
