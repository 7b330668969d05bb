import type { Bundle } from "../../core/audit/bundle.ts";
import { say } from "../../core/base/messages/say.ts";
import { db } from "./database.ts";
import { store } from "./store.ts";
import { type AuditSummary, summarise } from "./summary.ts";

/** A file from a machine whose clock is further ahead would stay the site's newest audit, whatever came after it. */
const CLOCK_LEEWAY_MS = 60_000;

export type StoredEvidence = { id: string } & Pick<Bundle, "har" | "reviews">;

/** Saves the whole bundle or none of it, and gives its id. Throws `NotStored` as `store` does. */
export function saveBundle(bundle: Bundle, id: string = crypto.randomUUID()): Promise<string> {
  const { engine, input, report, har, reviews } = bundle;
  return store(async () => {
    await db.audits.put(summarise({ id, ...bundle }));
    await db.reports.put({ id, engine, input, report });
    await db.evidence.put({ id, har, reviews });
    return id;
  });
}

export function loadBundle(id: string): Promise<Bundle | undefined> {
  return db.transaction("r", db.reports, db.evidence, async () => {
    const [stored, evidence] = await Promise.all([db.reports.get(id), db.evidence.get(id)]);
    if (!stored || !evidence) return undefined;
    const { engine, input, report } = stored;
    return { bundleVersion: 1, engine, input, report, har: evidence.har, reviews: evidence.reviews };
  });
}

export function deleteAudits(ids: string[]): Promise<void> {
  return store(async () => {
    await Promise.all([db.audits, db.reports, db.evidence].map((table) => table.bulkDelete(ids)));
    await db.outbox
      .where("auditId")
      .anyOf(ids)
      .and(({ kind }) => kind === "audit")
      .modify({ nextTryAt: null, problems: [say("sync_copy_deleted")] });
  });
}

/** A site's audits, newest first, without those of drafts. */
export async function liveAuditsOf(siteId: string): Promise<AuditSummary[]> {
  const audits = (await db.audits.where({ siteId }).reverse().sortBy("auditedAt")).filter(({ draft }) => !draft);
  const isAhead = ({ auditedAt }: AuditSummary): number => Number(Date.parse(auditedAt) > Date.now() + CLOCK_LEEWAY_MS);
  return audits.sort((first, second) => isAhead(first) - isAhead(second));
}

/** The stored copy of an audit that comes from a file or a server. */
export function storedCopyOf({
  url,
  auditedAt,
  engine,
  draft,
}: Pick<AuditSummary, "url" | "auditedAt" | "engine" | "draft">): Promise<AuditSummary | undefined> {
  return db.audits
    .where("[url+auditedAt]")
    .equals([url, auditedAt])
    .and((audit) => audit.engine === engine && audit.draft === draft)
    .first();
}
