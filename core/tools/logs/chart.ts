import { sum } from "../../base/collections.ts";
import { CRAWLER_PURPOSES, type CrawlerPurpose } from "../../base/report/vocabulary.ts";
import { isoTime } from "../../read/logs/time.ts";
import { type LogReport, type RobotsChange, visitorsOf } from "./log-report.ts";

export type Band = CrawlerPurpose | "no-policy";

/** Places and sizes are in percent of the plot, and `y` is from its top. */
export type Bar = {
  from: string;
  to: string;
  requests: number;
  x: number;
  width: number;
  parts: { band: Band; requests: number; y: number; height: number }[];
};

export type Chart = {
  /** The top of the scale. */
  most: number;
  bands: { band: Band; requests: number }[];
  bars: Bar[];
  /** Those within the period. */
  changes: (RobotsChange & { x: number; width: number })[];
};

/** They stand out on a light page and on a dark one. */
export const BAND_COLOURS: Record<Band, string> = {
  search: "#3b7ddd",
  assistant: "#18a187",
  "ai-search": "#9a6be0",
  "ai-training": "#e0603a",
  prices: "#c99400",
  seo: "#d4589f",
  ads: "#7d9a1f",
  preview: "#2ba6c9",
  archive: "#a1734d",
  other: "#626fa8",
  "no-policy": "#8b909a",
};

const BANDS: Band[] = [...CRAWLER_PURPOSES, "no-policy"];

/** The next round number that has a whole half. */
function roundedUp(count: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(count, 1)));
  return [1, 2, 4, 6, 8].map((times) => times * unit).find((top) => top >= Math.max(count, 2)) ?? 10 * unit;
}

function seriesByBand(report: LogReport, only?: string): { band: Band; series: number[] }[] {
  const rows = [
    ...visitorsOf(report).map(([name, { purpose, series }]) => ({ name, band: purpose, series })),
    ...report.bots.map(({ name, series }) => ({ name, band: "no-policy", series })),
  ].filter(({ name }) => only === undefined || name === only);
  return BANDS.map((band) => {
    const own = rows.filter((row) => row.band === band);
    const inStep = (_: unknown, step: number): number => sum(own.map(({ series }) => series[step] ?? 0));
    return { band, series: Array.from({ length: report.timeline.steps }, inStep) };
  }).filter(({ series }) => series.some(Boolean));
}

/** Requests over time as stacked bars, of everyone or of one crawler or bot. */
export function chartOf(report: LogReport, only?: string): Chart {
  const { stepSeconds, steps, changes } = report.timeline;
  const start = Date.parse(report.timeline.from) / 1000;
  const rows = seriesByBand(report, only);
  const totals = Array.from({ length: steps }, (_, step) => sum(rows.map(({ series }) => series[step] ?? 0)));
  const most = roundedUp(Math.max(...totals));
  const bars = totals.map((requests, step): Bar => {
    let y = 100;
    const parts = rows.flatMap(({ band, series: { [step]: count = 0 } }) => {
      const height = (100 * count) / most;
      y -= height;
      return count > 0 ? { band, requests: count, y, height } : [];
    });
    const from = start + step * stepSeconds;
    const place = { x: (100 * step) / steps, width: 100 / steps };
    return { from: isoTime(from), to: isoTime(from + stepSeconds), requests, ...place, parts };
  });
  const xOf = (time: string): number => (100 * (Date.parse(time) / 1000 - start)) / (steps * stepSeconds);
  return {
    most,
    bands: rows.map(({ band, series }) => ({ band, requests: sum(series) })),
    bars,
    changes: changes.flatMap((change) => {
      const [left, right] = [Math.max(0, xOf(change.notBefore ?? change.at)), Math.min(100, xOf(change.at))];
      return left <= right ? { ...change, x: left, width: right - left } : [];
    }),
  };
}
