// An expression for a custom rule, without the regular expressions that only paid plans have.
import type { Agent } from "./agents.ts";
import type { Clause } from "./bans.ts";
import type { Block } from "./servers.ts";

export const LONGEST_EXPRESSION: number = 4096;

/** robots.txt takes these escapes for the bare $ ' * [ ], and Cloudflare keeps the two apart. It also merges slashes. */
const SPELT_TWO_WAYS = /%(?:24|27|2A|5B|5D)|(?<=\/)\/+/g;

export function isExactInCloudflare(pattern: string): boolean {
  return pattern.search(SPELT_TWO_WAYS) < 0;
}

function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}

function anyOf(tests: string[]): string {
  return tests.length === 1 ? tests.join("") : `(${tests.join(" or ")})`;
}

function address(pattern: string): string {
  const whole = pattern.endsWith("$") ? pattern.slice(0, -1) : `${pattern}*`;
  return `http.request.uri strict wildcard ${quoted(whole.replace(/\*+/g, "*"))}`;
}

/** With every mark escaped, and with none. */
function spellings(pattern: string): string[] {
  const bare = address(pattern).replace(/%(?:24|27|5B|5D)/g, decodeURIComponent);
  return [...new Set([address(pattern), bare])];
}

function clauseTest({ refuse, except }: Clause): string {
  const exceptions = except.map((pattern) => `not ${address(pattern.replace(SPELT_TWO_WAYS, "*"))}`);
  const tests = [anyOf(refuse.flatMap(spellings)), ...exceptions];
  return exceptions.length > 0 ? `(${tests.join(" and ")})` : tests.join("");
}

function says(text: string): string {
  return `lower(http.user_agent) contains ${quoted(text)}`;
}

function agentTest({ text, slash, siblings }: Agent): string {
  const unless = slash ? siblings : [`${text}-`, ...siblings];
  const tests = [says(text + slash), ...unless.map((other) => `not ${says(other)}`)];
  return unless.length > 0 ? `(${tests.join(" and ")})` : tests.join("");
}

/** A rule covers its whole zone, and robots.txt speaks for one host. */
export function cloudflare(blocks: Block[], host: string | undefined): string {
  const refusals = blocks.map(
    ({ agents, clauses }) => `(${anyOf(agents.map(agentTest))} and ${anyOf(clauses.map(clauseTest))})`,
  );
  const hosts = host === undefined ? [] : [`http.host in {${quoted(host)} ${quoted(`www.${host}`)}}`];
  return [...hosts, 'http.request.uri.path ne "/robots.txt"', anyOf(refusals)].join(" and ");
}
