import { z } from "zod";
import { auditInputSchema } from "../../core/audit/input.ts";
import { t } from "../i18n/translate.ts";
import { db } from "./database.ts";
import { store } from "./store.ts";

/** An edited robots.txt. */
export type Draft = z.infer<typeof draftSchema>;

export const draftSchema = z.object({
  id: z.string().min(1),
  /** The address of the file that it would replace. */
  robotsUrl: auditInputSchema.shape.url,
  /** The name of the file that it was opened from. */
  name: z.string().nullable(),
  text: z.string(),
  /** The live file when the draft was started. */
  base: z.string(),
  /** When `base` was seen. Without it, no later than `savedAt`. */
  baseAt: z.string().optional(),
  savedAt: z.iso.datetime(),
});

export type Edit = {
  draft: Draft;
  deletes: boolean;
  /** The texts that it may overwrite, because its editor has held them. Null: no draft. */
  over: (string | null)[];
};

/** What another tab had done: changed the draft, so that the edit is a second one, deleted it, or kept it from deletion. */
export type Collision = "split" | "revived" | "spared";

/** The draft that holds the edit. */
export type Saved = Pick<Draft, "id" | "name"> & { collision: Collision | null };

/** Edits that the database does not hold, as in a private window. They last while the page does. Null: deleted. */
const unstored = new Map<string, Draft | null>();

export function hasUnstoredDrafts(): boolean {
  return [...unstored.values()].some(Boolean);
}

/** Newest first. */
export async function draftsOf(robotsUrl: string): Promise<Draft[]> {
  const pending = [...unstored];
  const stored = await db.drafts.where({ robotsUrl }).toArray();
  const byId = new Map([...stored.map((draft) => [draft.id, draft] as const), ...pending]);
  return [...byId.values()]
    .filter((draft): draft is Draft => draft?.robotsUrl === robotsUrl)
    .sort((first, second) => second.savedAt.localeCompare(first.savedAt));
}

/** Adds a draft. Throws `NotStored` as `store` does, and `draftsOf` gives the draft all the same. */
export async function saveDraft(draft: Draft): Promise<void> {
  await saveEdit({ draft, deletes: false, over: [null] });
}

/** Never overwrites a text that the edit did not start from. It fails as `saveDraft` does. */
export async function saveEdit(edit: Edit): Promise<Saved> {
  const { draft, deletes } = edit;
  try {
    const saved = await store(() => write(edit));
    unstored.delete(draft.id);
    return saved;
  } catch (error) {
    unstored.set(draft.id, deletes ? null : draft);
    throw error;
  }
}

async function write({ draft, deletes, over }: Edit): Promise<Saved> {
  const { id, name } = draft;
  const stored = (await db.drafts.get(id))?.text ?? null;
  const isExpected = over.includes(stored) || stored === (deletes ? null : draft.text);
  if (deletes) {
    if (isExpected) await db.drafts.delete(id);
    return { id, name, collision: isExpected ? null : "spared" };
  }
  if (isExpected || stored === null) {
    await db.drafts.put(draft);
    return { id, name, collision: isExpected ? null : "revived" };
  }
  const second = { id: crypto.randomUUID(), name: t("draft_second", { name: name ?? t("draft_in_editor") }) };
  await db.drafts.add({ ...draft, ...second });
  return { ...second, collision: "split" };
}
