import { requestAccess } from "../../audit/permissions.ts";
import { type SiteAccess, siteAccess } from "../../audit/site-access.ts";
import { t } from "../../i18n/translate.ts";
import { send } from "../../messaging/send.ts";
import { enqueue, type NewSite } from "../../storage/queue.ts";

/** Asks in one prompt for all the sites and those that they led to, and queues them. Call it in a click, before any `await`. */
export async function askAndQueue(sites: (NewSite & { wanted?: SiteAccess[] })[]): Promise<void> {
  const patterns = new Set(
    sites.flatMap(({ url, wanted = [] }) => [siteAccess(url), ...wanted]).map(({ pattern }) => pattern),
  );
  if (!(await requestAccess([...patterns]))) throw new Error(t("queue_refused"));
  await enqueue(sites);
  await send("queue.run", {});
}
