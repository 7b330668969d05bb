import { isPrivateHost, siteOf } from "../base/address.ts";
import { LIMITS } from "../base/limits.ts";
import type { MissingCause } from "../base/report/vocabulary.ts";
import { Answer } from "./answer.ts";
import { type AskedDelay, type AuditRequest, type Exchange, missingCause, type Source, unsent } from "./exchange.ts";
import { ParsedPages } from "./parsed-pages.ts";

/** Asks its source for each request once, within the audit's own rules of conduct, and keeps what came. */
export class Recorder {
  /** What the source was asked and knew about, in order. A replay over these gives the same audit. */
  readonly exchanges: Exchange[] = [];
  /** By address, the requests that the audit did not send for reasons of its own. */
  readonly missing = new Map<string, Answer>();
  readonly #answers = new Map<string, Answer>();
  readonly #busyAnswers = new Map<string, Answer>();
  readonly #pages = new ParsedPages();
  readonly #source: Source;
  readonly #mayGoPrivate: boolean;
  readonly #onlyOrigin: string | null;

  constructor(source: Source, auditedUrl: string, { sameOrigin }: { sameOrigin?: boolean } = {}) {
    this.#source = source;
    this.#mayGoPrivate = isPrivateHost(new URL(auditedUrl).hostname);
    this.#onlyOrigin = sameOrigin ? new URL(auditedUrl).origin : null;
  }

  get answers(): Answer[] {
    return [...this.#answers.values()];
  }

  /** The answer if it is already here. Nothing is sent, and nothing is noted as missing. */
  recall(request: AuditRequest): Answer {
    return this.#answers.get(keyOf(request)) ?? new Answer(unsent(request, "not-saved"), this.#pages);
  }

  async ask(request: AuditRequest, asked?: AskedDelay): Promise<Answer> {
    const known = this.#answers.get(keyOf(request));
    if (known) return known;
    if (this.#onlyOrigin && new URL(request.url).origin !== this.#onlyOrigin)
      return this.#keep({ ...unsent(request, "no-permission"), cause: "other-origin" });
    const cause = this.#reasonNotToSend(request.url);
    if (cause) return this.forgo(request, cause);

    const exchange = await this.#source(request, asked);
    if (exchange.failure !== "not-saved") this.exchanges.push(exchange);
    const answer = this.#keep(exchange);
    if (answer.isBusy) this.#busyAnswers.set(siteOf(request.url), answer);
    return answer;
  }

  /** Notes a request that the audit needed and will not send. */
  forgo(request: AuditRequest, cause: MissingCause): Answer {
    return this.#answers.get(keyOf(request)) ?? this.#keep(unsent(request, cause));
  }

  /** The 429 or 503 after which nothing more went to this address's site. */
  busyAnswerOf(url: string): Answer | undefined {
    return this.#busyAnswers.get(siteOf(url));
  }

  #reasonNotToSend(url: string): MissingCause | null {
    if (!this.#mayGoPrivate && isPrivateHost(new URL(url).hostname)) return "private-address";
    if (this.busyAnswerOf(url)) return "site-overloaded";
    return this.exchanges.length >= LIMITS.auditRequests ? "budget" : null;
  }

  #keep(exchange: Exchange): Answer {
    const answer = new Answer(exchange, this.#pages);
    this.#answers.set(keyOf(exchange.request), answer);
    if (missingCause(exchange)) this.missing.set(answer.url, answer);
    return answer;
  }
}

function keyOf({ url, accept, userAgent, body }: AuditRequest): string {
  return JSON.stringify([url, accept, userAgent, body]);
}
