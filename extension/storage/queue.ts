import type { Listed } from "../../core/read/lists/listed.ts";
import type { SiteAccess } from "../audit/site-access.ts";
import { db } from "./database.ts";
import { store } from "./store.ts";

export const QUEUE_STATUSES = ["running", "waiting", "done", "failed", "cancelled"] as const;

export type QueuedSite = {
  url: string;
  position: number;
  status: (typeof QUEUE_STATUSES)[number];
  /** How often its audit was started since it was queued. */
  starts: number;
  auditId: string | null;
  error: string | null;
  /** Other sites that its audit was led to and may not fetch. */
  wanted: SiteAccess[];
  /** What each row of a list says of it. */
  rows?: Listed[];
  /** The address on another host that it sent the audit to. */
  redirectedTo?: string;
};

export type NewSite = Pick<QueuedSite, "url" | "rows">;

/** A later list's row replaces one of the same name. Another client's row of that address stays. */
function withRows(earlier: Listed[] = [], later: Listed[] = []): Listed[] {
  return [...earlier.filter((row) => !later.some(({ name }) => name === row.name)), ...later];
}

/** Adds sites at the end. One that has ended is audited again, and one that has not goes on. */
export function enqueue(sites: NewSite[]): Promise<void> {
  return store(async () => {
    const next = ((await db.queue.orderBy("position").last())?.position ?? 0) + 1;
    const known = await db.queue.bulkGet(sites.map(({ url }) => url));
    const queued = sites.map(({ url, rows: later }, index): QueuedSite => {
      const earlier = known[index];
      const rows = withRows(earlier?.rows, later);
      if (earlier && isPending(earlier)) return { ...earlier, rows };
      const position = earlier?.position ?? next + index;
      return { url, rows, position, status: "waiting", starts: 0, auditId: null, error: null, wanted: [] };
    });
    await db.queue.bulkPut(queued);
  });
}

export function isPending({ status }: QueuedSite): boolean {
  return status === "waiting" || status === "running";
}

export function pendingSites(): ReturnType<typeof db.queue.toCollection> {
  return db.queue.where("status").anyOf("waiting", "running");
}

/** Marks the first waiting site as running, and gives it. */
export function claimNext(): Promise<QueuedSite | undefined> {
  return store(async () => {
    const site = await db.queue.where("[status+position]").between(["waiting", 0], ["waiting", Infinity]).first();
    if (!site) return undefined;
    const claimed: QueuedSite = { ...site, status: "running", starts: site.starts + 1 };
    await db.queue.put(claimed);
    return claimed;
  });
}

/** Takes the sites that have ended off the list. Their audits stay in the history. */
export function clearEnded(): Promise<number> {
  return store(() => db.queue.where("status").anyOf("done", "failed", "cancelled").delete());
}
