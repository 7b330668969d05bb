import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import { purposeLabel } from "../../crawlers/policy/describe.ts";
import type { Band } from "./chart.ts";
import {
  breachCount,
  type CrawlerLog,
  type LogReport,
  type Place,
  type RobotsChange,
  visitorsOf,
} from "./log-report.ts";

export type Standing = { is: "broke" | "kept" | "unknown"; said: Message };

/** Whether a crawler kept its policy. Requests that could not be judged never count in its favour. */
export function standingOf(log: CrawlerLog): Standing {
  const { requests, unjudged, exempt } = log;
  const count = breachCount(log);
  if (count > 0) return { is: "broke", said: say("traffic_broke", { count }) };
  if (requests === 0) return { is: "unknown", said: say("traffic_only_impostors") };
  if (unjudged === requests) return { is: "unknown", said: say("traffic_unjudged") };
  if (exempt > 0) return { is: "kept", said: say("traffic_exempt", { count: exempt }) };
  if (unjudged > 0) return { is: "unknown", said: say("traffic_partly_judged", { count: unjudged }) };
  return { is: "kept", said: say("traffic_kept") };
}

export function headlineOf(report: LogReport): Message {
  const came = visitorsOf(report).filter(([, { requests }]) => requests > 0);
  const counts = { crawlers: came.length, bots: report.bots.length };
  const broke = came.filter(([, log]) => breachCount(log) > 0).length;
  const refused = report.bots.filter(({ disallowed }) => disallowed > 0).length;
  return report.judged
    ? say("traffic_headline", { ...counts, broke, refused })
    : say("traffic_headline_unjudged", counts);
}

export function bandLabel(band: Band): Message {
  return band === "no-policy" ? say("traffic_no_policy") : purposeLabel(band);
}

/** To the second, for a report that says once that its times are UTC. */
export function utc(time: string): string {
  return time.slice(0, 19).replace("T", " ");
}

/** The note, with the moment that it names as a person reads it. */
export function withUtc(note: Message): Message {
  const { time } = note.values;
  if (typeof time !== "string") return note;
  const shown = `${utc(time)} UTC`;
  return { ...note, values: { ...note.values, time: shown }, message: note.message.replace(time, shown) };
}

export function changeLabel({ at, notBefore }: RobotsChange): Message {
  return notBefore
    ? say("traffic_changed_between", { from: utc(notBefore), to: utc(at) })
    : say("traffic_changed", { at: utc(at) });
}

export function sizeLabel(bytes: number | null): string {
  if (bytes === null) return "–";
  const power = Math.min(4, Math.floor(Math.log10(Math.max(bytes, 1)) / 3));
  return `${(bytes / 1000 ** power).toFixed(power === 0 ? 0 : 1)} ${["B", "kB", "MB", "GB", "TB"][power]}`;
}

export function statusesLabel({ statuses }: CrawlerLog): string {
  return Object.entries(statuses)
    .map(([status, count]) => `${status} × ${count}`)
    .join(", ");
}

export function placeLabel({ line, file }: Place): Message {
  return file === undefined ? say("traffic_line", { line }) : say("traffic_file_line", { file, line });
}
