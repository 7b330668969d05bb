import { say } from "../../core/base/messages/say.ts";
import type { Context } from "../context.ts";
import { Problem, tooCostly, unavailable } from "../problem.ts";
import { Slots } from "../slots.ts";
import { TooBusy, TooCostly, UPLOAD_THREADS } from "../threads/threads.ts";
import type { Accepted } from "./examine.ts";

/** Replays uploads in worker threads, a few at once. Workspaces take turns. */
export class Replayer {
  readonly #context: Pick<Context, "threads" | "settings">;
  readonly #slots = new Slots(UPLOAD_THREADS);
  readonly #waiting = new Map<string, ((free: () => void) => void)[]>();

  constructor(context: Pick<Context, "threads" | "settings">) {
    this.#context = context;
  }

  /** Throws `Problem` for a bundle that is not to be stored. */
  async accept(workspaceId: string, body: Uint8Array): Promise<Accepted> {
    const { threads, settings } = this.#context;
    const free = await new Promise<() => void>((start) => {
      this.#waiting.set(workspaceId, [...(this.#waiting.get(workspaceId) ?? []), start]);
      this.#startNext();
    });
    try {
      const examined = await threads.run("examine", { body, allowPrivate: settings.allowPrivate });
      if ("refusal" in examined) throw new Problem(examined.refusal);
      return examined;
    } catch (error) {
      if (error instanceof TooBusy) throw unavailable(say("service_busy"));
      throw error instanceof TooCostly ? tooCostly() : error;
    } finally {
      free();
      this.#startNext();
    }
  }

  #startNext(): void {
    const workspaceId = this.#slots.next(this.#waiting.keys());
    if (workspaceId === undefined) return;
    const line = this.#waiting.get(workspaceId) ?? [];
    line.shift()?.(this.#slots.take(workspaceId));
    if (line.length === 0) this.#waiting.delete(workspaceId);
  }
}
