import { useRef, useState } from "preact/hooks";
import { WISH_LIMITS } from "../../../core/tools/wishes/schema.ts";
import { errorText, t } from "../../i18n/translate.ts";
import type { SiteState } from "../../site/state.ts";
import { changeSite, type SiteRecord, siteRecord } from "../../storage/sites.ts";
import { NotStored } from "../../storage/store.ts";
import { useTyped } from "../../ui/use-typed.ts";
import { type Change, changeSchema, differences, type Stated, undone } from "./change.ts";

export type Wishes = {
  stated: Stated;
  /** A change is being written, so `stated` is about to be out of date. */
  busy: boolean;
  /** Why the wishes last only as long as this page. */
  unsaved: string | undefined;
  error: string | null;
  /** The last change, for the notice that offers to undo it. */
  last: Change | null;
  /** Says whether it was made. */
  change: (edit: (stated: Stated) => Stated) => Promise<boolean>;
  undo: () => void;
  dismiss: () => void;
};

/** By site, the records that the database does not hold, as in a private window. */
const unstored = new Map<string, { record: SiteRecord; why: string }>();

/** The wishes of one site, which must stay the same while the component lives. */
export function useWishes(site: SiteState): Wishes {
  // What a change took away can still be brought back after a reload.
  const [loss, setLoss] = useTyped<Change | null>(`wishes-lost:${site.id}`, null, changeSchema);
  const [last, setLast] = useState(loss);
  const [writes, setWrites] = useState(0);
  const [error, setError] = useState<string | null>(null);
  // The site's state follows the database a moment later.
  const [written, setWritten] = useState<{ stated: Stated; over: SiteState }>();
  const newest = useRef(site);
  newest.current = site;

  function tell(change: Change | null): void {
    setLast(change);
    setLoss(change && differences(change).removed.length > 0 ? change : null);
  }

  async function apply(edit: (stated: Stated) => Stated, isNews: boolean): Promise<boolean> {
    setWrites((count) => count + 1);
    setError(null);
    try {
      const change = await write(site.id, edit);
      setWritten({ stated: change.after, over: newest.current });
      tell(isNews ? change : null);
      return true;
    } catch (thrown) {
      setError(errorText(thrown));
      return false;
    } finally {
      setWrites((count) => count - 1);
    }
  }

  const held = unstored.get(site.id);
  return {
    stated: held?.record ?? (written?.over === site ? written.stated : site.record),
    busy: writes > 0,
    unsaved: held?.why,
    error,
    last,
    change: (edit) => apply(edit, true),
    undo: () => last && apply((now) => undone(now, last), false),
    dismiss: () => tell(null),
  };
}

async function write(id: string, edit: (stated: Stated) => Stated): Promise<Change> {
  let before: Stated = { wishes: [] };
  function edited(stored: SiteRecord): SiteRecord {
    before = unstored.get(id)?.record ?? stored;
    const after = edit(before);
    if (after.wishes.length > WISH_LIMITS.wishes) throw new Error(t("want_too_many", { most: WISH_LIMITS.wishes }));
    return { ...after, id };
  }

  let after: SiteRecord;
  try {
    after = await changeSite(id, edited);
    unstored.delete(id);
  } catch (error) {
    if (!(error instanceof NotStored)) throw error;
    after = edited(await siteRecord(id));
    unstored.set(id, { record: after, why: error.message });
  }
  return { before: statedIn(before), after: statedIn(after) };
}

function statedIn({ robots, ignore, wishes }: Stated): Stated {
  return { ...(robots && { robots }), ...(ignore && { ignore }), wishes };
}
