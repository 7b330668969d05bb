import { STATUS_CODES } from "node:http";
import { say } from "../core/base/messages/say.ts";
import type { Message } from "../core/base/report/schema.ts";
import type { ProblemDetails } from "../core/tools/sync/schema.ts";

/** As plain data, so that it can cross between threads. */
export type Refusal = { status: number; said: Message; differences?: Message[]; retryAfterSeconds?: number };

/** A request that the service will not carry out. Thrown anywhere, it is answered as problem+json. */
export class Problem extends Error {
  override readonly name = "Problem";
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.said.message);
    this.refusal = refusal;
  }

  toResponse(): Response {
    const { status, said, differences, retryAfterSeconds } = this.refusal;
    const body: ProblemDetails = { title: STATUS_CODES[status] ?? "", status, detail: said.message, said, differences };
    const headers = new Headers({ "content-type": "application/problem+json" });
    if (retryAfterSeconds) headers.set("retry-after", String(retryAfterSeconds));
    if (status === 401) headers.set("www-authenticate", "Bearer");
    return new Response(JSON.stringify(body), { status, headers });
  }
}

export function malformed(problem: string): Problem {
  return new Problem({ status: 400, said: say("service_malformed", { problem }) });
}

/** Also the answer for what belongs to another workspace. */
export function notFound(): Problem {
  return new Problem({ status: 404, said: say("service_not_found") });
}

export function tooMany(seconds: number): Problem {
  return new Problem({ status: 429, said: say("service_too_many", { seconds }), retryAfterSeconds: seconds });
}

export function tooCostly(): Problem {
  return new Problem({ status: 422, said: say("service_too_costly") });
}

/** For what is no fault of the request or of our code, and passes. */
export function unavailable(said: Message): Problem {
  return new Problem({ status: 503, said, retryAfterSeconds: 10 });
}
