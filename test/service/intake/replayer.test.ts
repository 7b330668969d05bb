import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { Replayer } from "../../../service/intake/replayer.ts";
import { createLog } from "../../../service/log.ts";
import { Threads, UPLOAD_THREADS } from "../../../service/threads/threads.ts";

function unruly(limits = {}) {
  const settings = {
    workerFile: new URL("../support/unruly-worker.mjs", import.meta.url),
    log: createLog("silent"),
    concurrency: 1,
    replayDeadlineMs: 600_000,
    replayPatienceMs: 600_000,
    replayHeapMb: 32,
    ...limits,
  };
  const threads = new Threads(settings);
  onTestFinished(() => threads.stop());
  return { threads, replayer: new Replayer({ threads, settings }) };
}

const told = (order) => new TextEncoder().encode(order);
const TOO_COSTLY = { status: 422, said: { key: "service_too_costly" } };
const BUSY = { status: 503, said: { key: "service_busy" }, retryAfterSeconds: 10 };

test.each([
  ["never ends", { replayDeadlineMs: 1000 }, "spin", TOO_COSTLY],
  ["outgrows its heap", {}, "grow", TOO_COSTLY],
  ["gets no processor time", { replayDeadlineMs: 1500, replayPatienceMs: 3000 }, "starve", BUSY],
])("a replay that %s is stopped, and the next one runs", async (_what, limits, order, refusal) => {
  const { replayer } = unruly(limits);
  await expect(replayer.accept("a", told(order))).rejects.toMatchObject({ refusal });
  expect(await replayer.accept("a", told("answer"))).toEqual({ isMainThread: false });
});

test("a fault of ours is not blamed on the bundle", async () => {
  await expect(unruly().replayer.accept("a", told("throw"))).rejects.toThrow("a bug");
});

test("waiting for a site counts against no limit, and a failure to ask it ends the task", async () => {
  const { threads } = unruly({ replayDeadlineMs: 2000, replayPatienceMs: 2000 });
  const ask = (source) => threads.run("examine", { body: told("ask") }, { source });
  expect(await ask(() => sleep(3000, "the answer"))).toBe("the answer");
  await expect(ask(() => Promise.reject(new Error("no turn")))).rejects.toThrow("no turn");
});

test("a workspace's replay goes before another's backlog", async () => {
  const started = [];
  const run = async (_name, { body }) => ({ count: started.push(body) });
  const replayer = new Replayer({ threads: { run }, settings: {} });
  await Promise.all([...Array(20).fill("a"), "b"].map((workspace) => replayer.accept(workspace, workspace)));
  expect(started).toHaveLength(21);
  expect(started.indexOf("b")).toBe(UPLOAD_THREADS);
});
