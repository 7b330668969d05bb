import { z } from "zod";
import { type Bundle, bundleSchema } from "../../audit/bundle.ts";
import { InputError } from "../../base/input-error.ts";
import { describeIssue, parseJson } from "../../base/json.ts";
import { say } from "../../base/messages/say.ts";
import { type Har, harSchema } from "../../evidence/har/schema.ts";

const versionSchema = z.object({ bundleVersion: z.number() });
/** The same command writes reports, also as .json, so one is often given for a bundle. */
const reportSchema = z.object({ auditedAt: z.string(), crawlers: z.object({}) });

function parseEvidence(text: string): unknown {
  const data = parseJson(text);
  if (reportSchema.safeParse(Array.isArray(data) ? data[0] : data).success)
    throw new InputError(say("files_is_report"));
  return data;
}

export function readBundle(text: string): Bundle {
  const data = parseEvidence(text);
  if (harSchema.safeParse(data).success) throw new InputError(say("files_is_har"));
  return checkBundle(data);
}

/** The evidence in a HAR file or in a bundle. */
export function readHar(text: string): Har {
  const data = parseEvidence(text);
  if (versionSchema.safeParse(data).success) return checkBundle(data).har;
  const { data: har, error } = harSchema.safeParse(data);
  if (error) throw new InputError(say("audit_notHar", { problem: firstProblem(error) }));
  return har;
}

export function checkBundle(data: unknown): Bundle {
  const version = versionSchema.safeParse(data).data?.bundleVersion ?? 1;
  if (version > 1) throw new InputError(say("audit_newerBundle", { version }));
  const { data: bundle, error } = bundleSchema.safeParse(data);
  if (error) throw new InputError(say("audit_notBundle", { problem: firstProblem(error) }));
  return bundle;
}

export function firstProblem({ issues: [issue] }: z.ZodError): string {
  return issue ? describeIssue(issue) : "";
}
