// Tells a date that belongs to the terms from one that the page prints anew every day or year.
import { DAY, HOUR } from "../../../base/limits.ts";
import { LEXICONS } from "../../../read/terms/lexicons/index.ts";

const EDITION =
  /updated|modified|revised|revision|amended|effective|in force|valid from|version|\bstand\b|aktuali[sz]|geändert|gültig|fassung|obowiązuj|wersja|mise? à jour|en vig[ou]|actualiza|versión|aggiorna|оновлен|редакці|чинн/i;
const COPYRIGHT_YEARS =
  /(?=\d{4})(?<=© ?(?:\p{Lu}[\p{L}.,]{0,30} ){0,4}|[Cc]opyright (?:\([Cc]\) )?)(?:19|20)\d\d(?: ?[-–] ?(?:19|20)\d\d)?(?!\d)/gu;
const TODAY = wordSet(
  "today now current printed generated retrieved heute gedruckt dziś dzisiaj wydrukowano aujourd imprimé hoy impreso oggi stampato сьогодні надруковано",
);
const FILLERS = wordSet(
  "is it s the of on at date time page st nd rd th am pm utc gmt cet cest t z ist der den um uhr datum jest r roku data hui le nous sommes es de fecha è il р року дата",
);
const LONGEST_LINE = 160;

function wordSet(words: string): Set<string> {
  return new Set(words.split(" "));
}

let calendar: { months: Map<string, number>; weekdays: Set<string> } | undefined;

function calendarWords(): NonNullable<typeof calendar> {
  if (calendar) return calendar;
  calendar = { months: new Map(), weekdays: new Set() };
  for (const { code } of LEXICONS) {
    for (const length of ["long", "short"] as const) {
      const format = new Intl.DateTimeFormat(code, { weekday: length, day: "numeric", month: length, timeZone: "UTC" });
      // The first days of the months of any year fall on every weekday.
      for (let month = 0; month < 12; month++) {
        for (const { type, value } of format.formatToParts(Date.UTC(2001, month, 1))) {
          for (const word of lettersIn(value)) {
            if (type === "month") calendar.months.set(word, month + 1);
            if (type === "weekday") calendar.weekdays.add(word);
          }
        }
      }
    }
  }
  return calendar;
}

function lettersIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** “Last updated: 1 May 2030”, wherever on the page it stands. */
export function namesEdition(line: string): boolean {
  return line.length <= LONGEST_LINE && EDITION.test(line) && /\d/.test(line);
}

/** Blanks the years of a notice such as “© 2020–2030 Kettle Lane”. Every other character keeps its place. */
export function withoutCopyrightYears(text: string): string {
  return /©|opyright/.test(text) ? text.replace(COPYRIGHT_YEARS, (years) => "_".repeat(years.length)) : text;
}

/**
 * For a line that is only a date: `clock` where it says that it is today's or has a time, and `today` where it
 * merely is the day of the audit. One that follows “Last updated” is neither.
 */
export function dateOfTheDay(line: string, above: string, auditedAt: string): "clock" | "today" | null {
  if (line.length > LONGEST_LINE || !/\d/.test(line)) return null;
  if (above.length <= LONGEST_LINE && EDITION.test(above) && !/\d/.test(above)) return null;
  const { months, weekdays } = calendarWords();
  const words = lettersIn(line);
  if (!words.every((word) => [months, weekdays, TODAY, FILLERS].some((known) => known.has(word)))) return null;
  const hasDate = words.some((word) => months.has(word)) || /\d{1,4}[./-]\d\d?[./-]\d{2,4}/.test(line);
  if (words.some((word) => TODAY.has(word)) && (hasDate || /\d:\d\d/.test(line))) return "clock";
  if (!hasDate) return null;
  if (/\d:\d\d:\d\d/.test(line) || words.some((word) => weekdays.has(word) && !months.has(word))) return "clock";
  const numbers = new Set([...(line.match(/\d+/g) ?? []).map(Number), ...words.map((word) => months.get(word))]);
  const isThatDay = (seconds: number): boolean => {
    const day = new Date(Date.parse(auditedAt) + seconds * 1000);
    return [day.getUTCFullYear(), day.getUTCMonth() + 1, day.getUTCDate()].every((part) => numbers.has(part));
  };
  // The site's time zone is not known.
  return [-DAY / 2, 0, 14 * HOUR].some(isThatDay) ? "today" : null;
}
