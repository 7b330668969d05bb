import type { Settings } from "./settings.ts";
import type { Queue } from "./store/queue.ts";
import type { Database } from "./store/tables.ts";
import type { Threads } from "./threads/threads.ts";

/** What the routes and the jobs work with. */
export type Context = { db: Database; queue: Queue; threads: Threads; settings: Settings };
