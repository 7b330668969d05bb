const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const COMMON = /^\[?(\d\d?)\/([a-z]{3})\/(\d{4})[: ](\d\d:\d\d:\d\d(?:\.\d+)?) ?([+-]\d\d:?\d\d)?\]?$/i;
const ISO = /^(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d:\d\d:\d\d(?:[.,]\d+)?) ?(?:Z|UTC|([+-]\d\d(?::?\d\d)?))?$/i;
const EPOCH = /^\d{10}(\d{3}){0,3}(\.\d+)?$/;
const WHOLE_SECONDS = /^(.{10,11}[T :]\d\d:\d\d:)(\d\d)([ Z+-].*)?$/;
const ZERO = "0".charCodeAt(0);

function secondsAt(date: string, clock: string, zone = "+00"): number | null {
  const offset = `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : "00"}`;
  const milliseconds = Date.parse(`${date}T${clock.replace(",", ".")}${offset}`);
  return Number.isNaN(milliseconds) ? null : milliseconds / 1000;
}

/** Seconds since 1970, from the common log form, ISO 8601 (UTC where it has no zone) or an epoch in s, ms, µs or ns. */
export function readTime(text: string): number | null {
  const common = COMMON.exec(text);
  if (common) {
    const [, day = "", monthName = "", year, clock = "", zone] = common;
    const month = String(MONTHS.indexOf(monthName.toLowerCase()) + 1);
    return secondsAt(`${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`, clock, zone);
  }
  const iso = ISO.exec(text);
  if (iso) return secondsAt(iso.slice(1, 4).join("-"), iso[4] ?? "", iso[5]);
  return EPOCH.test(text) ? Number(text) / 10 ** (text.replace(/\..*/, "").length - 10) : null;
}

/** `readTime` for a log's lines. Neighbours mostly share their minute, which is read once. */
export function timeReader(): (text: string) => number | null {
  let minute: { before: string; after: string; start: number } | null = null;
  return (text) => {
    const at = minute?.before.length ?? 0;
    if (minute && text.slice(0, at) === minute.before && text.slice(at + 2) === minute.after) {
      const [tens, ones] = [text.charCodeAt(at) - ZERO, text.charCodeAt(at + 1) - ZERO];
      if (tens >= 0 && tens < 6 && ones >= 0 && ones < 10) return minute.start + tens * 10 + ones;
    }
    const time = readTime(text);
    const [, before, seconds, after = ""] = (time !== null && WHOLE_SECONDS.exec(text)) || [];
    minute = before && time !== null ? { before, after, start: time - Number(seconds) } : null;
    return time;
  };
}

export function isoTime(seconds: number): string {
  return new Date(seconds * 1000).toISOString();
}
