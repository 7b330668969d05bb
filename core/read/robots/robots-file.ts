export type RobotsRule = {
  allow: boolean;
  /** Normalised, so that lengths compare. Empty for a line with no path, which matches nothing. */
  pattern: string;
  line: number;
};

/** Seconds between requests, and the line that asks for them. */
export type Delay = { seconds: number; line: number };

/** A line that holds more than a comment. */
export type RobotsRecord = {
  line: number;
  /** What stands before the colon, in lower case. Empty where the line has no colon. */
  key: string;
  value: string;
};

/** A run of User-agent lines, and what follows it up to the next run. */
export type RobotsGroup = {
  agents: { token: string; name: string; line: number }[];
  rules: RobotsRule[];
  crawlDelays: Delay[];
  requestRates: Delay[];
  /** Content-Signal and Content-Usage lines. */
  signals: { line: number }[];
};

/** A robots.txt file, read by RFC 9309. A token with no group of its own gets the `*` group. */
export interface RobotsFile {
  /** The part of the file that counts, with its byte-order mark if it has one. */
  readonly text: string;
  /** The file goes on past the size limit. `text` then ends with the last whole line within it. */
  readonly truncated: boolean;
  readonly records: readonly RobotsRecord[];
  readonly groups: readonly RobotsGroup[];
  /** The tokens that have a group, in lower case, `*` among them. */
  readonly tokens: readonly string[];
  readonly sitemaps: readonly { url: string; line: number }[];
  /** Takes an http(s) address or a path. Only the path and the query count. */
  check(url: string, token: string): { allowed: boolean; line: number | null };
  /** The rule that decides the URL, or null where none matches. */
  match(url: string, token: string): RobotsRule | null;
  /** Whether a group names this token. */
  names(token: string): boolean;
  /** The groups that the token obeys, in the file's order. */
  groupsFor(token: string): readonly RobotsGroup[];
  /** The slowest valid Crawl-delay. */
  crawlDelay(token: string): Delay | null;
  /** The slowest valid Request-rate. */
  requestRate(token: string): Delay | null;
  lineText(line: number): string;
}
