import { Option } from "commander";
import { LIMITS } from "../core/base/limits.ts";
import { readPolicy } from "../core/crawlers/policy/read.ts";
import type { Policy } from "../core/crawlers/policy/schema.ts";
import { naming, UsageError } from "./exit.ts";
import { readBytes } from "./files.ts";
import { each } from "./options.ts";

export type PolicyOptions = { policy?: string[] };

export function policyOption(): Option {
  return new Option("--policy <file>", "a crawler's policy file of your own (repeatable)").argParser(each(String));
}

export async function ownPolicies({ policy: files = [] }: PolicyOptions): Promise<Policy[]> {
  if (files.length > LIMITS.ownPolicies) throw new UsageError(`Give at most ${LIMITS.ownPolicies} policy files.`);
  return Promise.all(files.map((file) => naming(file, async () => readPolicy(await readBytes(file)))));
}
