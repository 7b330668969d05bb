import { errorText } from "../../i18n/translate.ts";
import { noteEdit } from "../../storage/draft-journal.ts";
import { type Collision, type Draft, draftsOf, type Edit, saveEdit } from "../../storage/drafts.ts";
import { Held } from "../../ui/held.ts";

/** The file on the site, as an audit found it. */
export type LiveFile = { robotsUrl: string; text: string; seenAt: string };

export type DraftState = {
  /** Undefined while the text is the live file's. */
  current: Draft | undefined;
  saving: boolean;
  /** Why the last edit was not saved. */
  unsaved: string | null;
  /** What another tab did to this draft. */
  news: Collision | "deleted" | null;
};

/** What one editor holds. It saves every edit, and follows other tabs' while it has none of its own to save. */
export class OpenDraft {
  readonly key = crypto.randomUUID();
  readonly state: Held<DraftState>;
  /** Puts another tab's text into the editor. */
  show: ((text: string) => void) | undefined;
  readonly #live: LiveFile;
  #id: string;
  #over: Edit["over"];
  /** Undo brings a deleted draft back with its own name and base. */
  #deleted: Draft | undefined;
  /** Counts keystrokes and edits, so that a save can tell whether it is the last. */
  #changes = 0;
  #queue: Promise<void> = Promise.resolve();

  constructor(live: LiveFile, current?: Draft, news: DraftState["news"] = null) {
    this.#live = live;
    this.#id = current?.id ?? crypto.randomUUID();
    this.#over = [current?.text ?? null];
    this.state = new Held<DraftState>({ current, saving: false, unsaved: null, news });
  }

  get isUntouched(): boolean {
    return this.#changes === 0;
  }

  /** Lets an edit to the text of this deleted draft bring it back. */
  holding(deleted: Draft): this {
    this.#deleted = deleted;
    return this;
  }

  /** The editor has changed, and `edit` is still to come. */
  typing(): void {
    this.#changes++;
    if (!this.state.value.saving) this.#update({ saving: true });
  }

  /** Ends when the edit is saved, or has failed. */
  edit(text: string, name: string | null = null): Promise<void> {
    const change = ++this.#changes;
    const { robotsUrl, text: base, seenAt } = this.#live;
    const { current, news } = this.state.value;
    const earlier = current ?? (this.#deleted?.text === text ? this.#deleted : undefined);
    const start = earlier ? { baseAt: earlier.savedAt, ...earlier } : { robotsUrl, name, base, baseAt: seenAt };
    const draft = { ...start, id: this.#id, text, savedAt: new Date().toISOString() };
    const edit = { draft, deletes: text === base, over: this.#over };
    if (edit.deletes) this.#deleted = current ?? this.#deleted;
    noteEdit(this.key, edit);
    // A save that fails leaves the stored text as it was, so its own need not be remembered.
    if (!this.state.value.unsaved) this.#over = [...this.#over, edit.deletes ? null : text];
    this.#update({ current: edit.deletes ? undefined : draft, saving: true, news: news === "split" ? news : null });
    return this.#inTurn(() => this.#save(edit, change));
  }

  /** Takes over what another tab has stored. */
  follow(): Promise<void> {
    return this.#inTurn(() => this.#follow());
  }

  async #save(edit: Edit, change: number): Promise<void> {
    try {
      // An earlier save may have moved the text to a second draft meanwhile.
      const name = edit.draft.id === this.#id ? edit.draft.name : (this.state.value.current?.name ?? null);
      const draft = { ...edit.draft, id: this.#id, name };
      const { collision, ...holder } = await saveEdit({ ...edit, draft, over: this.#over });
      const { current, news } = this.state.value;
      const saving = change !== this.#changes;
      const stored = edit.deletes ? null : edit.draft.text;
      this.#id = holder.id;
      this.#over = saving ? [...this.#over, stored] : [stored];
      if (!saving) noteEdit(this.key, null);
      this.#update({ current: current && { ...current, ...holder }, saving, unsaved: null, news: collision ?? news });
      if (collision === "spared") await this.#follow();
    } catch (error) {
      this.#update({ saving: change !== this.#changes, unsaved: errorText(error) });
    }
  }

  async #follow(): Promise<void> {
    const stored = (await draftsOf(this.#live.robotsUrl)).find(({ id }) => id === this.#id);
    const { current, saving, unsaved, news } = this.state.value;
    if (saving || unsaved || stored?.text === current?.text) return;
    this.#over = [stored?.text ?? null];
    if (!stored) this.#deleted = current;
    this.show?.(stored?.text ?? this.#live.text);
    this.#update({ current: stored, news: stored ? (news === "deleted" ? null : news) : "deleted" });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(work).catch((error) => this.#update({ unsaved: errorText(error) }));
    return this.#queue;
  }

  #update(changes: Partial<DraftState>): void {
    this.state.set({ ...this.state.value, ...changes });
  }
}
