import type { Message } from "../../../core/base/report/schema.ts";
import { formatAddress, formatDateTime } from "../../i18n/format.ts";
import { translate } from "../../i18n/translate.ts";
import type { LogJob } from "./job.ts";

const ISO_TIME = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

/** The core gives times in UTC, and this view in the browser's zone. */
export function noteText(note: Message): string {
  const values = Object.entries(note.values).map(([name, value]) => [
    name,
    typeof value === "string" && ISO_TIME.test(value) ? formatDateTime(value) : value,
  ]);
  return translate({ ...note, values: Object.fromEntries(values) });
}

export function robotsName(robots: LogJob["robots"]): string {
  return robots instanceof File ? robots.name : formatAddress(robots.url);
}
