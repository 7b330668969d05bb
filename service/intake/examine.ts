// Runs in a worker thread: all that costs time or memory in an upload happens here.

import type { Review } from "../../core/audit/bundle.ts";
import { InputError } from "../../core/base/input-error.ts";
import { say } from "../../core/base/messages/say.ts";
import { checkBundle } from "../../core/tools/bundle/read.ts";
import { verifyBundle } from "../../core/tools/bundle/verify.ts";
import { malformed, Problem, type Refusal, tooCostly } from "../problem.ts";
import { type PackedAudit, packAudit } from "../store/packed-audit.ts";
import { assertVisitable } from "../visitable.ts";
import { countJsonValues } from "./json-size.ts";

export type Upload = { body: Uint8Array; allowPrivate: boolean };
export type Accepted = { audit: PackedAudit; reviews: Review[] };
export type Examined = Accepted | { refusal: Refusal };

// JSON.parse cannot be interrupted, so a parse that outgrew the thread's heap would end the whole process.
const MOST_JSON_VALUES = 1_000_000;

export async function examine(upload: Upload): Promise<Examined> {
  try {
    return await accept(upload);
  } catch (error) {
    if (error instanceof Problem) return { refusal: error.refusal };
    if (error instanceof InputError) return { refusal: { status: 400, said: error.said } };
    if (error instanceof SyntaxError) return { refusal: malformed(error.message).refusal };
    // JSON that is nested deeper than the stack.
    if (error instanceof RangeError) return { refusal: tooCostly().refusal };
    throw error;
  }
}

async function accept({ body, allowPrivate }: Upload): Promise<Accepted> {
  const json = new TextDecoder().decode(body);
  if (countJsonValues(json) > MOST_JSON_VALUES) throw tooCostly();
  const whole = JSON.parse(json);
  const bundle = checkBundle(whole);
  if (bundle.input.robotsTxt !== undefined || bundle.report.robots.state === "draft") {
    throw new Problem({ status: 422, said: say("service_draft") });
  }
  assertVisitable(bundle.input.url, allowPrivate);
  const { verified, differences, report } = await verifyBundle(bundle);
  if (!verified) throw new Problem({ status: 422, said: say("service_not_reproduced"), differences });
  return { audit: await packAudit(bundle, report, whole), reviews: bundle.reviews };
}
