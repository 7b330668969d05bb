import { useRef, useState } from "preact/hooks";
import type { Roster } from "../../../core/crawlers/roster.ts";
import { wishesOfIntents, withWishes } from "../../../core/tools/wishes/edit.ts";
import type { Wish } from "../../../core/tools/wishes/schema.ts";
import { useTyped } from "../../ui/use-typed.ts";
import { without } from "../wishes/change.ts";
import { isSameMend, type Mend, mendSchema } from "./mends.ts";

const NONE: Mend[] = [];

export type Mends = {
  list: Mend[];
  /** Counts the user's changes, each of which calls for a new fix. */
  edits: number;
  edit: (edited: (mends: Mend[]) => Mend[]) => void;
  /** Drops those that the fix on show no longer counts on. */
  forget: (spent: Mend[]) => void;
};

/** This tab's mends for a site. One that came with a wish goes with that wish. */
export function useMends(siteId: string, wishes: Wish[], roster: Roster): Mends {
  const [kept, keep] = useTyped(`mends:${siteId}`, NONE, mendSchema.array());
  const [edits, setEdits] = useState(0);
  const newest = useRef(kept);
  newest.current = kept;

  function set(mends: Mend[]): void {
    newest.current = mends;
    keep(mends);
  }

  const isWished = ({ intent }: Mend): boolean =>
    without(withWishes(wishes, wishesOfIntents([intent], roster).wishes), wishes).length === 0;
  return {
    list: kept.filter(isWished),
    edits,
    edit(edited): void {
      set(edited(newest.current));
      setEdits((count) => count + 1);
    },
    forget: (spent) => set(newest.current.filter((mend) => !spent.some((one) => isSameMend(one, mend)))),
  };
}
