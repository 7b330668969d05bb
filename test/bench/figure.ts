/** One measured figure beside its target. */
export type Figure = { name: string; value: number; unit: string; atMost: number; detail: string };

export function median(values: number[]) {
  return values.toSorted((first, second) => first - second)[Math.floor(values.length / 2)];
}

/** The best of several runs, by the clock. Processor time would count the collector's threads, and flatter us. */
export async function fastestMs(runs: number, work: () => unknown) {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

export function ratio(name: string, ours: number, other: number, atMost: number, unit = "ms"): Figure {
  return {
    name,
    value: ours / other,
    unit: "×",
    atMost,
    detail: `${ours.toFixed(0)} ${unit} against ${other.toFixed(0)} ${unit}`,
  };
}
