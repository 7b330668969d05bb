/** What a line says, as it says it. */
export type Fields = {
  time?: string;
  /** A path, or a full URL. */
  target?: string;
  status?: string;
  bytes?: string;
  userAgent?: string;
  address?: string;
  forwarded?: string;
  host?: string;
  /** Seconds that the answer took. */
  duration?: number;
};

/** Null where the line is not in the reader's format. */
export type LineReader = (line: string) => Fields | null;

/** Servers write a dash where they have no value. */
export function isGiven(value: string | undefined): value is string {
  return value !== undefined && value !== "" && value !== "-";
}

/** The target of `GET /path HTTP/1.1`. */
export function targetOf(requestLine: string): string {
  const start = requestLine.startsWith("GET ") ? 4 : (/^[A-Z]+ /.exec(requestLine)?.[0].length ?? 0);
  if (requestLine.endsWith(" HTTP/1.1")) return requestLine.slice(start, -9);
  return requestLine.slice(start).replace(/ HTTP\/[\d.]+$/, "");
}

export function withQuery(path: string | undefined, query: string | undefined): string | undefined {
  if (!path || !isGiven(query) || query === "?" || path.includes("?")) return path;
  return query.startsWith("?") ? path + query : `${path}?${query}`;
}
