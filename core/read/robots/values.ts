const SECONDS_IN: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };

/** The name that a User-agent value starts with: `AppWatchBot` for `AppWatchBot/0.1`. Empty where it names nobody. */
export function agentName(value: string): string {
  return /^(?:\*(?![^ \t])|[\w-]*)/.exec(value)?.[0] ?? "";
}

export function agentToken(value: string): string {
  return agentName(value).toLowerCase();
}

/** The seconds of a Crawl-delay value, or null where it is no plain number. */
export function crawlDelaySeconds(value: string): number | null {
  return /^(?:\d+(?:\.\d*)?|\.\d+)$/.test(value) ? finite(Number(value)) : null;
}

/** The seconds between requests for a Request-rate such as `1/10` or `30/1m`. A time window after it is not read. */
export function requestRateSeconds(value: string): number | null {
  const [, requests, period, unit = "s"] = /^(\d+) ?\/ ?(\d+(?:\.\d+)?) ?([smhd])?(?:$|[ \t]+\d)/i.exec(value) ?? [];
  return finite((Number(period) * (SECONDS_IN[unit.toLowerCase()] ?? 1)) / Number(requests));
}

function finite(seconds: number): number | null {
  return Number.isFinite(seconds) ? seconds : null;
}
