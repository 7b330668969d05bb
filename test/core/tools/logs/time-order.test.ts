import { expect, it } from "vitest";
import { Holdings, TimeOrder } from "../../../../core/tools/logs/time-order.ts";
import { HIT } from "../../read/logs/read.ts";

it("holds a bounded number of requests for any number of crawlers, and hands all on in order", () => {
  const holdings = new Holdings();
  const released = Array.from({ length: 10 }, () => []);
  const orders = released.map((times) => new TimeOrder(holdings, ({ time }) => times.push(time)));
  // Each pair of neighbours is swapped.
  for (let at = 0; at < 10_000; at++) for (const order of orders) order.hold({ ...HIT, time: at ^ 1 });
  expect(released.flat().length).toBeGreaterThan(80_000);
  for (const order of orders) order.finish();
  expect(released.map((times) => times.filter((time, at) => time === at).length)).toEqual(Array(10).fill(10_000));
});
