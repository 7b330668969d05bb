import { normalisePattern } from "./pattern.ts";
import type { Delay, RobotsFile, RobotsGroup, RobotsRecord } from "./robots-file.ts";
import { agentName, crawlDelaySeconds, requestRateSeconds } from "./values.ts";

const SIGNAL_KEYS = ["content-signal", "content-signals", "content-usage"];

/** Only an Allow or Disallow line ends a run of User-agent lines (RFC 9309, 2.2.4). */
export function readGroups(records: readonly RobotsRecord[]): RobotsGroup[] {
  const groups: RobotsGroup[] = [];
  for (const record of records) {
    const last = groups.at(-1);
    if (record.key === "user-agent" && (!last || last.rules.length > 0)) {
      groups.push({ agents: [], rules: [], crawlDelays: [], requestRates: [], signals: [] });
    }
    const group = groups.at(-1);
    if (group) addRecord(group, record);
  }
  return groups;
}

function addRecord(group: RobotsGroup, { key, value, line }: RobotsRecord): void {
  if (key === "user-agent") {
    const name = agentName(value);
    group.agents.push({ token: name.toLowerCase(), name, line });
  } else if (key === "allow" || key === "disallow") {
    group.rules.push({ allow: key === "allow", pattern: normalisePattern(value), line });
  } else if (key === "crawl-delay") {
    addDelay(group.crawlDelays, crawlDelaySeconds(value), line);
  } else if (key === "request-rate") {
    addDelay(group.requestRates, requestRateSeconds(value), line);
  } else if (SIGNAL_KEYS.includes(key)) {
    group.signals.push({ line });
  }
}

function addDelay(delays: Delay[], seconds: number | null, line: number): void {
  if (seconds !== null) delays.push({ seconds, line });
}

export function groupsByToken(groups: readonly RobotsGroup[]): Map<string, RobotsGroup[]> {
  const byToken = new Map<string, RobotsGroup[]>();
  for (const group of groups) {
    for (const { token } of group.agents) {
      const own = byToken.get(token) ?? [];
      if (own.at(-1) !== group) own.push(group);
      if (token !== "") byToken.set(token, own);
    }
  }
  return byToken;
}

/** Each token's slowest delay. A delay binds only the agents named above it in its group. */
export function delaysByToken(
  groups: readonly RobotsGroup[],
  kind: "crawlDelays" | "requestRates",
): Map<string, Delay> {
  const byToken = new Map<string, Delay>();
  for (const group of groups.filter((candidate) => candidate[kind].length > 0)) {
    let below: Delay | undefined;
    for (const item of [...group.agents, ...group[kind]].sort((a, b) => b.line - a.line)) {
      if ("seconds" in item) below = below && below.seconds > item.seconds ? below : item;
      else if (below && below.seconds > (byToken.get(item.token)?.seconds ?? -1)) byToken.set(item.token, below);
    }
  }
  return byToken;
}

/** Of some lines of a group, those that bind the token: a line binds only the agents named above it. */
export function binding<Item extends { line: number }>(group: RobotsGroup, token: string, items: Item[]): Item[] {
  if (items.length === 0) return items;
  const namedAt = group.agents.find((agent) => agent.token === token)?.line ?? 0;
  return items.filter(({ line }) => line > namedAt);
}

/** The same for tokens that obey the same groups. */
export function groupsKey(file: Pick<RobotsFile, "groupsFor">, token: string): string {
  return file
    .groupsFor(token)
    .map(({ agents }) => agents[0]?.line)
    .join();
}
