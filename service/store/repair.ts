import type { Removal } from "../../core/tools/sync/site-schema.ts";
import { recordRemoval, removedAt } from "./removal-log.ts";
import { removeAudit, removeLink, removeWatch } from "./removals.ts";
import { revokeTokenAgain } from "./tokens.ts";
import { removeWebhookAgain } from "./webhooks.ts";
import type { Write } from "./workspace-write.ts";

const REMOVERS = {
  audit: removeAudit,
  link: removeLink,
  watch: removeWatch,
  token: revokeTokenAgain,
  webhook: removeWebhookAgain,
};

/** Also records the removal of what the backup never had, so that no late retry brings that back. */
export async function repair(write: Write, removals: Removal[]): Promise<void> {
  for (const { kind, id, position } of removals) {
    // A removal in the future could never be known, so the audit could never be sent again.
    const first = Math.min(Number(position), Date.now());
    await REMOVERS[kind](write, id, first);
    if ((await removedAt(write, kind, id)) < first) await recordRemoval(write, kind, id, first);
  }
}
