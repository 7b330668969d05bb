import { z } from "zod";
import { isPrivateHost } from "../../base/address.ts";
import { InputError } from "../../base/input-error.ts";
import { LIMITS } from "../../base/limits.ts";
import { say } from "../../base/messages/say.ts";
import { webUrl } from "../../base/web-url.ts";
import { readJson } from "../../read/page/json.ts";
import { problemSchema } from "./schema.ts";
import { SyncError } from "./sync-error.ts";

export type SyncOptions = { server: string; token: string; fetch?: typeof fetch };

/** How long a call may take. `long` is enough for the largest bundle on a slow line. */
export const WAIT_SECONDS = { greeting: 8, usual: 30, long: 300 };

/** A server's address as a person types it, as a base URL. With no scheme, only a private host is plain http. */
export function serverUrl(typed: string): string {
  const address = typed.trim();
  const hasScheme = address.includes("://");
  const parsed = webUrl(hasScheme ? address : `http://${address}`);
  // A browser takes “not an address” for a host, and encodes its spaces.
  if (!parsed || new URL(parsed).hostname.includes("%")) throw new InputError(say("sync_bad_server", { address }));
  const url = new URL(parsed);
  if (!hasScheme && !isPrivateHost(url.hostname)) url.protocol = "https:";
  return url.origin + url.pathname + (url.pathname.endsWith("/") ? "" : "/");
}

/** Sends JSON to one server with one token, and checks what comes back. */
export class Connection {
  readonly server: string;
  readonly #token: string;
  readonly #fetch: typeof fetch;

  constructor(options: SyncOptions) {
    this.server = serverUrl(options.server);
    this.#token = options.token.trim();
    if (!/^[!-~]+$/.test(this.#token)) throw new InputError(say("sync_bad_token"));
    this.#fetch = (input, init) => (options.fetch ?? fetch)(input, init);
  }

  async call<Answer>(
    method: string,
    path: string,
    schema: z.ZodType<Answer>,
    body?: unknown,
    seconds: number = WAIT_SECONDS.usual,
  ): Promise<Answer> {
    const json = body === undefined ? undefined : JSON.stringify(body);
    // A server cuts such an upload short, which would look like a failure that is worth another try.
    if (json && new Blob([json]).size > LIMITS.syncedBundleBytes) {
      throw new SyncError(say("service_too_large", { megabytes: LIMITS.syncedBundleBytes / 1e6 }), { status: 413 });
    }
    const signal = AbortSignal.timeout(seconds * 1000);
    const { response, text } = await this.#send(path, { method, body: json, signal }).catch((error) => {
      if (error instanceof InputError) throw error;
      const { server } = this;
      const said = signal.aborted ? say("sync_timeout", { server, seconds }) : say("sync_offline", { server });
      throw new SyncError(said, { status: null });
    });
    if (!response.ok) throw this.#refusal(response, text);
    const answer = schema.safeParse(text === "" ? undefined : readJson(text, z.unknown()));
    if (!answer.success) throw this.#refusal(response, text);
    return answer.data;
  }

  async #send(path: string, init: RequestInit): Promise<{ response: Response; text: string }> {
    const response = await this.#fetch(this.server + path, {
      ...init,
      headers: { authorization: `Bearer ${this.#token}`, "content-type": "application/json" },
      credentials: "omit",
      // A redirect would send a bundle to a server that the user did not name.
      redirect: "manual",
    });
    return { response, text: await response.text() };
  }

  #refusal({ status, headers }: Response, text: string): SyncError {
    const problem = readJson(text, problemSchema);
    const said = problem?.said ?? say("sync_not_a_service", { server: this.server, status });
    const retryAfterSeconds = Number(headers.get("retry-after")) || null;
    return new SyncError(said, { status, retryAfterSeconds, differences: problem?.differences });
  }
}
