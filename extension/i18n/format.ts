import { DAY, HOUR } from "../../core/base/limits.ts";
import { readableAddress } from "../../core/base/readable.ts";
import { NO_TIME } from "../../core/evidence/exchange.ts";
import { locale, t } from "./translate.ts";

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", 60],
] as const;

const SIZES = [
  ["gigabyte", 1e9],
  ["megabyte", 1e6],
] as const;

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(locale(), options);
}

export function formatDateTime(time: string | number, timeStyle: "short" | "medium" = "short"): string {
  if (time === NO_TIME) return t("ui_no_date");
  return new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle });
}

/** In the largest unit that fits: "90 seconds" is "1.5 minutes". */
export function formatDuration(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? ["second", 1];
  return formatNumber(seconds / size, { style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 1 });
}

export function formatSize(bytes: number): string {
  const [unit, size] = SIZES.find(([, size]) => bytes >= size) ?? ["kilobyte", 1e3];
  return formatNumber(bytes / size, { style: "unit", unit, maximumFractionDigits: 1, roundingMode: "ceil" });
}

export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(locale()).format(items);
}

/** An address as short as is clear: its path on the origin of `base`, and with its host elsewhere. */
export function formatAddress(url: string, base?: string): string {
  if (!URL.canParse(url)) return readableAddress(url);
  const { origin, host, pathname, search } = new URL(url);
  const path = readableAddress(pathname + search);
  if (base?.startsWith(`${origin}/`)) return path;
  return host + (path === "/" ? "" : path);
}
