import type { Chart } from "../../core/tools/logs/chart.ts";
import { bandLabel, changeLabel } from "../../core/tools/logs/labels.ts";
import { heading, table } from "../terminal/layout.ts";
import { type Line, styled } from "../terminal/style.ts";

const HEIGHTS = "▁▂▃▄▅▆▇█";
const WIDEST = 50;

/** A row for each purpose, on its own scale, with a mark under the moment at which robots.txt changed. */
export function chartLines({ bands, bars, changes }: Chart): Line[] {
  if (bands.length === 0 || bars.length < 2) return [];
  const joined = Math.ceil(bars.length / WIDEST);
  const columns = Array.from({ length: Math.ceil(bars.length / joined) }, (_, at) =>
    bars.slice(at * joined, (at + 1) * joined).flatMap(({ parts }) => parts),
  );
  const rows = bands.map(({ band, requests }) => {
    const counts = columns.map((parts) =>
      parts.reduce((sum, part) => sum + (part.band === band ? part.requests : 0), 0),
    );
    const most = Math.max(...counts);
    const drawn = counts.map((count) => HEIGHTS[Math.ceil((count / most) * HEIGHTS.length) - 1] ?? "·");
    return [bandLabel(band).message, drawn.join(""), requests.toLocaleString("en")];
  });
  const columnAt = (x: number): number => Math.min(columns.length - 1, Math.floor(((x / 100) * bars.length) / joined));
  const marks = changes.map((change) => [
    "",
    `${" ".repeat(columnAt(change.x))}↑`,
    styled(changeLabel(change).message, "dim"),
  ]);
  return [...heading("Requests over time"), ...table("  ", [...rows, ...marks])];
}
