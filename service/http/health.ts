import { createRoute } from "@hono/zod-openapi";
import { sql } from "kysely";
import { z } from "zod";
import { DeadlinePassed, withDeadline } from "../../core/evidence/deadline.ts";
import type { Context } from "../context.ts";
import { Outage } from "../store/outage.ts";
import type { Database } from "../store/tables.ts";
import type { App } from "./access.ts";
import { answer, problem } from "./shapes.ts";

export const HEALTH_PATH = "/healthz";

const LONGEST_PROBE_MS = 5000;

const health = createRoute({
  method: "get",
  path: HEALTH_PATH,
  summary: "Tell whether this replica can write to its database",
  security: [],
  responses: { 200: answer(z.object({ status: z.literal("ok") }), "It can."), 503: problem("It cannot.") },
});

export function addHealthRoute(app: App, { db, settings }: Context): void {
  let probe: Promise<void> | undefined;
  app.openapi(health, async (c) => {
    // Anyone may call, so callers share a probe, and its result stands for a moment.
    probe ??= writeAndDrop(db).finally(() => setTimeout(() => (probe = undefined), settings.pollMs * 2).unref());
    const shared = probe;
    await withDeadline(LONGEST_PROBE_MS, undefined, () => shared).catch((error: unknown) => {
      throw error instanceof DeadlinePassed ? new Outage("the database gave no answer") : error;
    });
    return c.json({ status: "ok" } as const, 200);
  });
}

/** A new table, since a full disk still takes a row that fits into a page that it has. */
function writeAndDrop(db: Database): Promise<void> {
  const table = sql.id(`health_${crypto.randomUUID()}`);
  return db.transaction().execute(async (transaction) => {
    await sql`create table ${table} as select 1`.execute(transaction);
    await sql`drop table ${table}`.execute(transaction);
  });
}
