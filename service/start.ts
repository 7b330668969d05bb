import type { Context } from "./context.ts";
import { createApp } from "./http/app.ts";
import { listen } from "./http/listen.ts";
import { Replayer } from "./intake/replayer.ts";
import { startJobs } from "./jobs/runner.ts";
import { DEFAULTS, type Settings } from "./settings.ts";
import { reclaimJobs } from "./store/due-jobs.ts";
import { openDatabase } from "./store/open.ts";
import { Queue } from "./store/queue.ts";
import { adoptAdminToken, inventFirstToken } from "./store/workspaces.ts";
import { Threads } from "./threads/threads.ts";

export type ServiceOptions = Partial<Settings> & Pick<Settings, "store" | "workerFile" | "log">;

export type Service = {
  url: string;
  /** Set only by the start that invented it. It is stored hashed, and cannot be shown again. */
  firstToken: string | null;
  context: Context;
  /** Finishes the requests under way, hands its jobs back and closes the store. */
  stop(): Promise<void>;
};

/** Starts one replica. Throws `StartError` where its operator must mend something. */
export async function startService(options: ServiceOptions): Promise<Service> {
  const settings: Settings = { ...DEFAULTS, ...options };
  const toStop: (() => Promise<void>)[] = [];
  const stop = async (): Promise<void> => {
    for (const step of toStop.splice(0).reverse()) await step();
  };
  try {
    const db = await openDatabase(settings.store, settings.log);
    toStop.push(() => db.destroy());

    const queue = new Queue(db, settings);
    toStop.push(() => queue.stop());
    await queue.start();
    if ("folder" in settings.store) await reclaimJobs(db);

    const threads = new Threads(settings);
    toStop.push(() => threads.stop());
    const context = { db, queue, threads, settings };
    toStop.push(startJobs(context));
    const replayer = new Replayer(context);

    // A chosen token works from the first request. An invented one comes last, so no failed start can lose it.
    if (settings.adminToken) await adoptAdminToken(db, settings.adminToken);
    const { url, close } = await listen(createApp(context, replayer), settings.host, settings.port);
    toStop.push(close);
    return { url, firstToken: await inventFirstToken(db), context, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
