import { t } from "../../i18n/translate.ts";
import { db } from "../../storage/database.ts";
import { useLiveQuery } from "../../storage/use-live-query.ts";

/** What a question before deleting these audits, or everything, must say of the outbox. Null where it has nothing. */
export function useCancelledSends(auditIds?: string[]): string | null {
  const entries = useLiveQuery(() => db.outbox.toArray(), []).value ?? [];
  // Reviews go out without their audit.
  const lost = entries.filter(({ auditId, kind }) => !auditIds || (auditIds.includes(auditId) && kind !== "decisions"));
  return lost.length > 0 ? t("syncing_delete_cancels", { count: lost.length }) : null;
}
