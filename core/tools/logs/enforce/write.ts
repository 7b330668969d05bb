import { groupBy } from "../../../base/collections.ts";
import { say } from "../../../base/messages/say.ts";
import type { Message } from "../../../base/report/schema.ts";
import { shortList } from "../../../base/shorten.ts";
import type { Agent } from "./agents.ts";
import { type Ban, clausesOf, MOST_EXCEPTIONS } from "./bans.ts";
import { cloudflare, isExactInCloudflare, LONGEST_EXPRESSION } from "./cloudflare.ts";
import { apache, type Block, caddy, comment, fitsRegex, nginx } from "./servers.ts";

export const SERVERS = ["nginx", "apache", "caddy", "cloudflare"] as const;
export type Server = (typeof SERVERS)[number];

export type Target = { agent: Agent; bans: Ban[] };
export type Written = { rule: string | null; names: string[]; notes: Message[] };

/** For each crawler. A server tests them at every request. */
const MOST_BANS = 500;
/** They share one regular expression, which has a longest length. */
const AGENTS_IN_BLOCK = 10;

function blocksOf(targets: Target[]): Block[] {
  const alone = targets
    .filter(({ bans }) => bans.length > 0)
    .map(({ agent, bans }) => ({ agent, clauses: clausesOf(bans) }));
  const alike = groupBy(alone, ({ agent, clauses }) =>
    JSON.stringify([agent.siblings, agent.text.includes("/"), clauses]),
  );
  return [...alike.values()]
    .flatMap((same) => [...groupBy(same, (one) => Math.floor(same.indexOf(one) / AGENTS_IN_BLOCK)).values()])
    .map((same) => ({
      agents: same.map(({ agent }) => agent),
      siblings: same[0]?.agent.siblings ?? [],
      clauses: same[0]?.clauses ?? [],
    }));
}

function widestFirst(a: Ban, b: Ban): number {
  return a.pattern.length - b.pattern.length;
}

/** A ban goes whole or not at all, so what is left out only lets in. */
function withinLimits({ agent, bans }: Target): Target {
  const fits = (ban: Ban): boolean =>
    ban.except().length <= MOST_EXCEPTIONS && [ban.pattern, ...ban.except()].every(fitsRegex);
  return { agent, bans: bans.toSorted(widestFirst).slice(0, MOST_BANS).filter(fits) };
}

function withinExpression(targets: Target[], host: string | undefined): Target[] {
  const kept = targets.map(({ agent }): Target => ({ agent, bans: [] }));
  const queue = targets.flatMap(({ bans }, index) => bans.map((ban) => ({ ban, into: kept[index]?.bans ?? [] })));
  // Whole at first, since crawlers with the same bans share them.
  if (cloudflare(blocksOf(targets), host).length <= LONGEST_EXPRESSION) return targets;
  const byLine = groupBy(
    queue.sort((a, b) => widestFirst(a.ban, b.ban)),
    ({ ban }) => `${ban.line} ${ban.except()}`,
  );
  const tryAdding = (some: typeof queue): boolean => {
    for (const { ban, into } of some) into.push(ban);
    if (cloudflare(blocksOf(kept), host).length <= LONGEST_EXPRESSION) return true;
    for (const { into } of some) into.pop();
    return false;
  };
  for (const same of byLine.values()) {
    const isFirst = kept.every(({ bans }) => bans.length === 0);
    if (!tryAdding(same) && isFirst) for (const one of same) tryAdding([one]);
  }
  return kept;
}

function linesOf(bans: Ban[]): { count: number; lines: string } {
  const lines = [...new Set(bans.map(({ line }) => line))].sort((a, b) => a - b);
  return { count: lines.length, lines: shortList(lines) };
}

function shortfalls(server: Server, wanted: Target[], kept: Target[]): Message[] {
  const leftOut = wanted.flatMap(({ agent, bans }, index) => {
    const written = new Set(kept[index]?.bans);
    const missing = bans.filter((ban) => !written.has(ban));
    return missing.length > 0 ? say("enforce_left_out", { crawler: agent.name, ...linesOf(missing) }) : [];
  });
  const isLoose = (ban: Ban): boolean =>
    server === "cloudflare" && ![ban.pattern, ...ban.except()].every(isExactInCloudflare);
  const loose = kept.flatMap(({ bans }) => bans.filter(isLoose));
  return loose.length > 0 ? [...leftOut, say("enforce_loose", { lines: linesOf(loose).lines })] : leftOut;
}

/** Cloudflare's language has no comments. */
function textOf(server: Server, blocks: Block[], host: string | undefined, missing: Message[]): string {
  if (server === "cloudflare") return cloudflare(blocks, host);
  const header = [say("enforce_does"), say(`enforce_where_${server}`), say("enforce_faked"), ...missing];
  return [...header.map(({ message }) => comment(message)), ...{ nginx, apache, caddy }[server](blocks)].join("\n");
}

export function writeRule(server: Server, targets: Target[], host: string | undefined): Written {
  const limited = targets.map(withinLimits);
  const kept = server === "cloudflare" ? withinExpression(limited, host) : limited;
  const [blocks, notes] = [blocksOf(kept), shortfalls(server, targets, kept)];
  const names = kept.filter(({ bans }) => bans.length > 0).map(({ agent }) => agent.name);
  return { rule: blocks.length > 0 ? `${textOf(server, blocks, host, notes)}\n` : null, names, notes };
}
