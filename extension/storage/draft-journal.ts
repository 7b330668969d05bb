// A page that closes takes its open transactions with it, so each edit is first noted where writing is synchronous.
import { z } from "zod";
import { readJson } from "../../core/read/page/json.ts";
import { type Collision, draftSchema, type Edit, saveEdit } from "./drafts.ts";
import { inPrivateWindow } from "./private-window.ts";

const PREFIX = "edit:";

const editSchema: z.ZodType<Edit> = z.object({
  draft: draftSchema,
  deletes: z.boolean(),
  over: z.array(z.string().nullable()),
});

/** Notes an editor's newest edit, or with null that it is saved. */
export function noteEdit(editorId: string, edit: Edit | null): void {
  localStorage.removeItem(PREFIX + editorId);
  if (!edit || inPrivateWindow()) return;
  try {
    localStorage.setItem(PREFIX + editorId, JSON.stringify(edit));
  } catch {
    // Past the browser's quota, the save itself still goes ahead.
  }
}

/** Saves the edits of this file that were cut off, and says whether one met another tab's. */
export async function finishEdits(robotsUrl: string): Promise<Collision | null> {
  let collision: Collision | null = null;
  const notes = (inPrivateWindow() ? [] : notedKeys()).flatMap((key) => {
    const noted = localStorage.getItem(key);
    const edit = readJson(noted ?? "", editSchema);
    return edit?.draft.robotsUrl === robotsUrl ? { key, noted, edit } : [];
  });
  notes.sort((first, second) => first.edit.draft.savedAt.localeCompare(second.edit.draft.savedAt));
  for (const { key, noted, edit } of notes) {
    const saved = await saveEdit(edit).catch(() => null);
    if (saved && localStorage.getItem(key) === noted) localStorage.removeItem(key);
    collision = saved?.collision ?? collision;
  }
  return collision;
}

export function forgetEdits(): void {
  for (const key of notedKeys()) localStorage.removeItem(key);
}

function notedKeys(): string[] {
  return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
}
