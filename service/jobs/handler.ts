import type { Message } from "../../core/base/report/schema.ts";
import type { Context } from "../context.ts";
import type { Task } from "../store/queue.ts";

/** One kind of job. Either step may run twice, after a crash. */
export type Handler = {
  /** The waits between tries, for a kind that has its own. */
  backoffSeconds?(context: Context): number[];
  /** Records its result and gives null, or gives the passing failure that calls for another try. */
  run(context: Context, task: Task, stop: AbortSignal): Promise<Message | null>;
  /** Records that there will be no more tries. */
  giveUp(context: Context, task: Task, problem: Message): Promise<void>;
};
