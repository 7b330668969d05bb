import { t } from "../i18n/translate.ts";
import { db } from "../storage/database.ts";
import { unseenChanges, unsentDecisions } from "./marks.ts";
import type { SyncSettings } from "./settings.ts";

/** Why Sync needs a look, a sentence for each reason. It only reads the database, so it suits a live query. */
export async function needsAttention(settings: SyncSettings | null): Promise<string[]> {
  if (!settings) return [];
  const { workspaceId } = settings;
  const [connection, changes, decisions, outbox] = await Promise.all([
    db.connections.get(workspaceId),
    unseenChanges(workspaceId),
    unsentDecisions(settings),
    db.outbox.where({ workspaceId }).toArray(),
  ]);
  const reviews = decisions.flatMap(({ queued, reviews, withdrawn }) => (queued ? [] : [...reviews, ...withdrawn]));
  const refused = outbox.filter(({ nextTryAt }) => nextTryAt === null);
  return [
    connection?.status === "token-refused" && t("syncing_mark_token"),
    connection?.status === "no-consent" && t("syncing_mark_consent"),
    Boolean(connection?.restoredAt) && t("syncing_mark_restored"),
    changes.length > 0 && t("syncing_mark_changes", { count: changes.length }),
    reviews.length > 0 && t("syncing_mark_reviews", { count: reviews.length }),
    refused.length > 0 && t("syncing_mark_refused", { count: refused.length }),
  ].filter((reason) => reason !== false);
}
