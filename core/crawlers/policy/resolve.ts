import type { Delay, RobotsFile } from "../../read/robots/robots-file.ts";
import type { Crawler, Decision, FullPolicy, OddRule, Pace, Reading } from "./crawler.ts";
import { type Policy, PROVENANCE_FIELDS, type Provenance } from "./schema.ts";

const RFC_9309: Provenance = {
  basis: "standard",
  source: "https://www.rfc-editor.org/rfc/rfc9309",
  date: "2022-09",
};

type Setting = { isOwn?: boolean; oddRule?: OddRule; related?: () => Crawler[] };

/** The one reading of a policy against robots.txt. Verdicts, fix, lint, the matrix and logs all ask it. */
export function resolvePolicy(written: Policy, { isOwn = false, oddRule, related = () => [] }: Setting = {}): Crawler {
  const policy = withStandard(written);
  const [token] = policy.tokens.names;
  const readings = new WeakMap<RobotsFile, Reading & { odd?: OddRule }>();
  function readingOf(file: RobotsFile): Reading & { odd?: OddRule } {
    const known = readings.get(file);
    if (known) return known;
    const group = policy.groups.order.find((name) => name === "*" || file.names(name)) ?? null;
    const plain = { file, group, isNamed: file.names(token), related: related() };
    const reading = oddRule?.applies(plain) ? { ...plain, odd: oddRule } : plain;
    readings.set(file, reading);
    return reading;
  }
  let policyId: string | undefined;

  return {
    name: policy.name,
    token,
    written,
    policy,
    isOwn,
    get policyId(): string {
      policyId ??= fingerprint([written, related().map((other) => other.written)]);
      return policyId;
    },
    page: policy.page ?? RFC_9309.source,
    userAgent: policy.userAgent?.example ?? policy.userAgent?.contains ?? token,
    purposes: [policy.purpose.main, ...(policy.purpose.also ?? [])],
    groupIn: (file) => readingOf(file).group,
    readsOddly: (file) => readingOf(file).odd !== undefined,
    sourcesIn(file): string[] {
      const reading = readingOf(file);
      const usual = reading.group === null ? [] : [reading.group];
      return reading.odd?.sources?.(reading, usual) ?? usual;
    },
    decide(file, url): Decision {
      const reading = readingOf(file);
      const usual = decideByGroup(policy, file, reading.group, url);
      return reading.odd?.decide(reading, url, usual) ?? usual;
    },
    pace(file): Pace | null {
      const reading = readingOf(file);
      const usual = paceByGroup(policy, file, reading.group);
      return reading.odd?.pace?.(reading, usual, (other) => paceByGroup(policy, file, other)) ?? usual;
    },
  };
}

/** For a token that no policy describes. */
export function standardCrawler(token: string): Crawler {
  const policy: Policy = {
    policyVersion: 1,
    name: token,
    operator: token,
    tokens: { names: [token], ...RFC_9309 },
    purpose: { main: "other", ...RFC_9309 },
  };
  return Object.assign(resolvePolicy(policy), { written: null });
}

function withStandard(policy: Policy): FullPolicy {
  return {
    ...policy,
    obedience: policy.obedience ?? { obeys: "yes", ...RFC_9309 },
    groups: policy.groups ?? { order: [...policy.tokens.names, "*"], ...RFC_9309 },
    failingRobots: policy.failingRobots ?? { does: "stays-away", ...RFC_9309 },
    cache: policy.cache ?? { hours: 24, ...RFC_9309 },
  };
}

function decideByGroup({ groups, tokens }: FullPolicy, file: RobotsFile, group: string | null, url: string): Decision {
  if (group === null) return { allowed: true, line: null, rule: "robots/own-group-only", basis: groups.basis };
  const { allowed, line } = file.check(url, group);
  if (group !== "*" && group !== groups.order[0])
    return { allowed, line, rule: groups.rule ?? "robots/fallback-group", basis: groups.basis, borrowedFrom: group };
  const isGuessed = (group === "*" ? groups : tokens).basis === "assumed";
  return { allowed, line, rule: "robots/disallowed", basis: isGuessed ? "assumed" : "standard" };
}

function paceByGroup({ pace }: FullPolicy, file: RobotsFile, group: string | null): Pace | null {
  if (!pace) return null;
  const asked = [
    pace.crawlDelay === "honoured" && group ? file.crawlDelay(group) : null,
    pace.requestRate === "honoured" && group ? file.requestRate(group) : null,
  ];
  const { seconds, line } = asked.reduce<Delay | { seconds: number; line: null }>(
    (longest, delay) => (delay && delay.seconds > longest.seconds ? delay : longest),
    { seconds: pace.leastSeconds ?? 0, line: null },
  );
  if (seconds === 0) return null;
  const kept = Math.min(seconds, pace.mostSeconds ?? seconds);
  return { seconds: kept, line, rule: pace.rule ?? "robots/pace", basis: pace.basis };
}

const WITHOUT_EFFECT = new Set([...PROVENANCE_FIELDS, "operator", "page", "cache", "optOut", "inLogs"]);

/** FNV-1a over what the policies say, so that a fresh date or source is no change of policy. */
function fingerprint(policies: unknown): string {
  const text = JSON.stringify(policies, (_, value: unknown) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    const fields = Object.entries(value).filter(([key]) => !WITHOUT_EFFECT.has(key));
    return Object.fromEntries(fields.sort(([first], [second]) => (first < second ? -1 : 1)));
  });
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
