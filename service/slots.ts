/**
 * A replica's slots for one kind of work, shared among workspaces. A free slot goes to the one that holds the fewest,
 * then to the one that was served longest ago. The last `reserve` go only to one that holds none.
 */
export class Slots {
  readonly #reserve: number;
  readonly #workspaces = new Map<string, { held: number; servedAt: number }>();
  #free: number;
  #served = 0;

  constructor(count: number, reserve = 0) {
    this.#free = count;
    this.#reserve = reserve;
  }

  get free(): number {
    return this.#free;
  }

  /** Which of the waiting workspaces may take a slot now, if any. */
  next(waiting: Iterable<string>): string | undefined {
    const [first] = [...waiting]
      .map((id) => ({ id, ...this.#of(id) }))
      .sort((one, other) => one.held - other.held || one.servedAt - other.servedAt);
    return first && this.#free > (first.held === 0 ? 0 : this.#reserve) ? first.id : undefined;
  }

  /** Gives the function that frees the slot. */
  take(workspaceId: string): () => void {
    const workspace = this.#of(workspaceId);
    this.#workspaces.set(workspaceId, workspace);
    workspace.servedAt = ++this.#served;
    workspace.held++;
    this.#free--;
    return () => {
      workspace.held--;
      this.#free++;
    };
  }

  #of(workspaceId: string): { held: number; servedAt: number } {
    return this.#workspaces.get(workspaceId) ?? { held: 0, servedAt: 0 };
  }
}
