/** One measured figure beside its target. */
export type Figure = { name: string; value: number; unit: string; atMost: number; detail: string };

export function median(values: number[]) {
  return values.toSorted((first, second) => first - second)[Math.floor(values.length / 2)];
}

type Work = () => unknown;

/**
 * Times both in turns, since a shared machine's speed drifts, and gives the round whose ratio is the median.
 * By the clock: processor time would count the collector's threads, and flatter us.
 */
export async function inTurns(rounds: number, ours: Work, other: Work): Promise<[number, number]> {
  const times: [number, number][] = [];
  for (let round = 0; round < rounds; round++) times.push([await timeOf(ours), await timeOf(other)]);
  return times.sort(([a, b], [c, d]) => a / b - c / d)[Math.floor(rounds / 2)];
}

async function timeOf(work: Work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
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
