// `npm run bench`: every speed target, in one run, on data made here. Exits 1 where one is missed.
import { cpus } from "node:os";
import { measureManySites, measureStartUp } from "./commands.ts";
import { measureLogs } from "./logs.ts";
import { measurePopup } from "./popup.ts";
import { measureReplay } from "./replay.ts";
import { measureRobots } from "./robots.ts";
import { measureRoundTrips } from "./round-trips.ts";
import { measureTerms } from "./terms.ts";

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log("| Measure | Result | Target | Detail |\n| --- | --- | --- | --- |");
for (const measure of [
  measureRoundTrips,
  measureRobots,
  measureTerms,
  measureReplay,
  measurePopup,
  measureStartUp,
  measureManySites,
  measureLogs,
]) {
  for (const { name, value, unit, atMost, detail } of await measure()) {
    const missed = value > atMost;
    if (missed) process.exitCode = 1;
    console.log(
      `| ${name} | ${Number(value.toPrecision(value < 10 ? 2 : 3))} ${unit}${missed ? " (missed)" : ""} | ≤ ${atMost} ${unit} | ${detail} |`,
    );
  }
}
