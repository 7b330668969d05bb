// Runs in a worker thread. A task has no database, and reaches a site only through the main thread.

import { once } from "node:events";
import type { MessagePort } from "node:worker_threads";
import pLimit from "p-limit";
import { recordFrom } from "../../core/audit/index.ts";
import type { Source } from "../../core/evidence/exchange.ts";
import { examine } from "../intake/examine.ts";
import { inputOf, judgeUpload } from "../jobs/recheck-result.ts";
import { judgeRun } from "../jobs/watch-result.ts";

const TASKS = { examine, recordFrom, inputOf, judgeUpload, judgeRun };

export type Tasks = typeof TASKS;
export type Order = { name: keyof Tasks; input: unknown; port: MessagePort };

export default function perform({ name, input, port }: Order): Promise<unknown> {
  return TASKS[name](input as never, sourceBehind(port));
}

function sourceBehind(port: MessagePort): Source {
  const inTurn = pLimit(1);
  return (...asked) =>
    inTurn(async () => {
      port.postMessage(asked);
      const [exchange] = await once(port, "message");
      return exchange;
    });
}
