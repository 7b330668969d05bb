import { useEffect } from "preact/hooks";
import { send } from "../../messaging/send.ts";
import { type Action, useAction } from "../../ui/use-action.ts";

/** The background syncs once a minute, which is too slow for someone who is looking on. */
export const POLL_MS = { checking: 3000, idle: 15_000 };

/** Sends the outbox and takes in the server's changes. It never rejects: the connection's card shows what fails. */
export function syncQuietly(retry: boolean = true): Promise<unknown> {
  return send("sync.run", { retry }).catch(() => undefined);
}

/** Syncs again and again while the page is in view. Null stops it. */
export function usePolling(everyMs: number | null): void {
  useEffect(() => {
    if (everyMs === null) return undefined;
    let isUnderWay = false;
    const timer = setInterval(async () => {
      if (isUnderWay || document.hidden) return;
      isUnderWay = true;
      await syncQuietly(false);
      isUnderWay = false;
    }, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}

/** A change on the server, with a round of sync after it. A second click while it runs does nothing. */
export function useServerAction(): Action {
  const action = useAction();
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (action.busy) return;
    await action.run(work);
    void syncQuietly(false);
  }
  return { ...action, run };
}
