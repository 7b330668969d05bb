import { fileText } from "../../base/file-text.ts";
import { InputError } from "../../base/input-error.ts";
import { describeIssue, parseJson } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { say } from "../../base/messages/say.ts";
import { excerpt } from "../../base/shorten.ts";
import { type Policy, policySchema } from "./schema.ts";

const LISTED_PROBLEMS = 4;

/** Checks a policy file. */
export function readPolicy(file: Uint8Array | string): Policy {
  if (file.length > LIMITS.policyBytes)
    throw new InputError(say("policy_tooLarge", { limit: LIMITS.policyBytes / 1000 }));
  const { data, error } = policySchema.safeParse(parseJson(fileText(file)));
  if (data) return data;
  const problems = error.issues.slice(0, LISTED_PROBLEMS).map((issue) => excerpt(describeIssue(issue)));
  throw new InputError(say("policy_invalid", { problem: problems.join("; ") }));
}
