/** What the audit needs of a response. A `Response` will do, though it joins repeated headers. */
export type Reply = {
  status: number;
  /** Each value has one character for each byte. */
  headers: Iterable<[string, string]>;
  /** Decompressed. It fails where the answer is known to be cut. */
  body: ReadableStream<Uint8Array> | null;
};

export type SendInit = {
  method: "GET" | "POST";
  headers: Record<string, string>;
  body?: string;
  redirect: "manual";
  credentials: "omit";
  signal: AbortSignal;
};

/** Sends one request, and follows no redirect. `fetch` is one. */
export type Send = (url: string, init: SendInit) => Promise<Reply>;

/** Adds a person's own headers to the requests for one origin. They pass the recorder by, so nothing saves them. */
export function withOwnHeaders(send: Send, url: string, own: Record<string, string>): Send {
  const { origin } = new URL(url);
  return (address, init) =>
    send(address, new URL(address).origin === origin ? { ...init, headers: { ...own, ...init.headers } } : init);
}
