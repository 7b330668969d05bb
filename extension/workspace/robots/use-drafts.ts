import { useEffect, useRef, useState } from "preact/hooks";
import { type Collision, type Draft, draftsOf, hasUnstoredDrafts } from "../../storage/drafts.ts";
import { useLiveQuery } from "../../storage/use-live-query.ts";
import { askBeforeLeaving } from "../../ui/ask-before-leaving.ts";
import { useHeld } from "../../ui/held.ts";
import { type DraftState, type LiveFile, OpenDraft } from "./open-draft.ts";

/** The drafts as the view opened, and what became of edits that an earlier page had left unsaved. */
export type SavedDrafts = { all: Draft[]; collision: Collision | null };

export type Drafts = DraftState & {
  all: Draft[];
  opened: OpenDraft;
  /** Null opens the live file, and leaves the drafts as they are. */
  open: (id: string | null) => void;
  add: (text: string, name: string) => void;
  /** Stores a deleted draft again, and opens it. */
  restore: (draft: Draft) => void;
};

askBeforeLeaving(hasUnstoredDrafts);

/** The drafts of one file, in step with other tabs, starting with the newest open. */
export function useDrafts(live: LiveFile, saved: SavedDrafts): Drafts {
  const [opened, setOpened] = useState(() => new OpenDraft(live, saved.all[0], saved.collision));
  const state = useHeld(opened.state);
  const { current } = state;
  const stored = useRef(saved.all);
  // The database does not announce a draft that it could not store, so opening another asks again.
  stored.current = useLiveQuery(() => draftsOf(live.robotsUrl), [opened]).value ?? stored.current;
  const all = [...(current ? [current] : []), ...stored.current.filter(({ id }) => id !== current?.id)];
  const hadNone = useRef(saved.all.length === 0 ? opened : null);

  useEffect(() => {
    const [first] = stored.current;
    if (first && hadNone.current === opened && opened.isUntouched) setOpened(new OpenDraft(live, first));
    else void opened.follow();
  }, [stored.current, opened]);

  function start(next: OpenDraft, text: string, name: string | null): void {
    void next.edit(text, name);
    setOpened(next);
  }

  return {
    ...state,
    all,
    opened,
    open: (id) =>
      setOpened(
        new OpenDraft(
          live,
          all.find((draft) => draft.id === id),
        ),
      ),
    add: (text, name) => start(new OpenDraft(live), text, name),
    restore: (draft) => start(new OpenDraft(live).holding(draft), draft.text, draft.name),
  };
}
