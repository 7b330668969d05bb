import type { Bundle } from "../../core/audit/bundle.ts";
import { InputError } from "../../core/base/input-error.ts";
import { say } from "../../core/base/messages/say.ts";
import { siteIdOf } from "../../core/base/site-id.ts";
import { bundleForSync } from "../storage/audit-reviews.ts";
import { loadBundle } from "../storage/audits.ts";
import { syncedCopyOf } from "./outbox.ts";
import type { SyncSettings } from "./settings.ts";
import { copiesBySite, type Differing, differingDecisions } from "./unsent.ts";

/** What a preview shows, and all that leaves the browser once the user confirms it. */
export type Sending = Differing & {
  /** The whole `bundle`, or only `reviews` and `withdrawn`. */
  kind: "audit" | "decisions";
  auditId: string;
  workspaceId: string;
  url: string;
  bundle: Bundle;
  /** Withdrawals that a server of an earlier release cannot take. */
  unsendable: number;
};

/** With no `kind`, an audit that the server has already gives only the decisions that it lacks. */
export async function previewSending(
  settings: SyncSettings,
  auditId: string,
  kind?: Sending["kind"],
): Promise<Sending> {
  const { workspaceId, serverId } = settings;
  const stored = await loadBundle(auditId);
  if (!stored) throw new InputError(say("sync_copy_deleted"));
  const bundle = await bundleForSync(stored);
  const { url } = bundle.input;
  const subject = { auditId, workspaceId, url, bundle };
  const isWhole = kind ? kind === "audit" : !(await syncedCopyOf(auditId, workspaceId));
  if (isWhole) return { ...subject, kind: "audit", reviews: bundle.reviews, withdrawn: [], unsendable: 0 };

  const siteId = siteIdOf(url);
  const auditIds = (await copiesBySite(workspaceId)).get(siteId) ?? [];
  const alsoOn = bundle.reviews.map(({ target }) => target);
  const { reviews, withdrawn } = await differingDecisions(settings, siteId, { auditIds, alsoOn });
  const taken = serverId ? { withdrawn, unsendable: 0 } : { withdrawn: [], unsendable: withdrawn.length };
  return { ...subject, kind: "decisions", reviews, ...taken };
}

/** The body of the request. */
export function exactContent({ kind, bundle, reviews, withdrawn }: Sending): string {
  return JSON.stringify(kind === "audit" ? bundle : { reviews, withdrawn });
}
