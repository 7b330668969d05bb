// Stands in for the worker, and misbehaves as the body tells it to.
import { once } from "node:events";
import { isMainThread } from "node:worker_threads";

export default async function perform({ input: { body }, port }) {
  const order = new TextDecoder().decode(body);
  const kept = [];
  while (order === "spin") Math.random();
  while (order === "grow") kept.push(new Array(10_000).fill(order));
  // Gets no processor time, like a thread on a busy machine.
  if (order === "starve") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  if (order === "throw") throw new Error("a bug");
  if (order === "ask") {
    port.postMessage([]);
    return (await once(port, "message"))[0];
  }
  return { isMainThread };
}
