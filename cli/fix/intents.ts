import { InvalidArgumentError } from "commander";
import type { Intent } from "../../core/base/report/intent.ts";
import type { CrawlerPurpose, ReservableUse } from "../../core/base/report/vocabulary.ts";
import type { Roster } from "../../core/crawlers/roster.ts";
import { checkIntent } from "../../core/tools/fix/goals.ts";
import { UsageError } from "../exit.ts";

export type IntentOptions = {
  block?: string[];
  allow?: string[];
  slow?: { agent: string; seconds: number }[];
  blockAppleTraining?: boolean;
  blockPurpose?: CrawlerPurpose[];
  blockTraining?: boolean;
  reserve?: ReservableUse[];
  path?: string[];
};

export function delay(typed: string): { agent: string; seconds: number } {
  const [, agent, seconds] = /^([^=]+)=\s*(\d*\.?\d+)\s*s?$/.exec(typed) ?? [];
  if (!agent || !(Number(seconds) > 0)) throw new InvalidArgumentError("Write it as in Bingbot=10.");
  return { agent, seconds: Number(seconds) };
}

export function intentsOf(options: IntentOptions, roster: Roster): Intent[] {
  const { slow = [], blockPurpose = [], blockAppleTraining, blockTraining, path } = options;
  // Any token will do. A crawler with a policy gets its own spelling.
  const spelt = (typed: string): string => (typed.includes("/") ? typed : (roster.named(typed)?.token ?? typed.trim()));
  const [block, allow] = [(options.block ?? []).map(spelt), (options.allow ?? []).map(spelt)];
  const both = block.find((agent) => allow.some((other) => other.toLowerCase() === agent.toLowerCase()));
  if (both) throw new UsageError(`Choose one of --block and --allow for ${both}.`);
  const scope = path && { paths: path };
  const byPath: Intent[] = [
    ...block.map((agent): Intent => ({ kind: "block", agent, ...scope })),
    ...blockPurpose.map((purpose): Intent => ({ kind: "block-purpose", purpose, ...scope })),
    ...(blockAppleTraining ? [{ kind: "no-apple-training" as const, ...scope }] : []),
    ...(blockTraining ? [{ kind: "no-training" as const, ...scope }] : []),
    ...allow.map((agent): Intent => ({ kind: "allow", agent, ...scope })),
  ];
  if (path && options.reserve) throw new UsageError("--reserve is for the whole site, and takes no --path.");
  if (path && byPath.length === 0) throw new UsageError("--path goes with --allow or a --block option.");
  const intents = [
    ...byPath,
    ...slow.map(({ agent, seconds }): Intent => ({ kind: "slow", agent: spelt(agent), seconds })),
    ...[...new Set(options.reserve)].map((use): Intent => ({ kind: "reserve", use })),
  ];
  intents.forEach(checkIntent);
  return intents;
}
