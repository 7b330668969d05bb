// Times here are ISO 8601 texts in UTC.

export function dateOf(time: string): string {
  return time.slice(0, 10);
}

export function minuteOf(time: string): string {
  return `${dateOf(time)} ${time.slice(11, 16)} UTC`;
}

export function isLater(first: { at: string }, second: { at: string }): boolean {
  return Date.parse(first.at) > Date.parse(second.at);
}
