import { readableAddress } from "../../core/base/readable.ts";
import { caveatOn } from "../../core/crawlers/policy/caveat.ts";
import type { Roster } from "../../core/crawlers/roster.ts";
import type { RobotsFile } from "../../core/read/robots/robots-file.ts";
import { csvRows, toCsv } from "../../core/tools/export/csv.ts";
import { printAll, write } from "../terminal/output.ts";
import { safeJson } from "../terminal/safe-text.ts";
import { type Line, styled } from "../terminal/style.ts";

export type Question = { robots: RobotsFile; roster: Roster; urls: string[]; agents: string[] };
type Row = { url: string; agent: string; allowed: boolean; line: number | null };

const URLS_AT_A_TIME = 500;

/** In batches, so that a million URLs never wait in memory as answers. */
function* decisions({ robots, roster, urls, agents }: Question): Generator<Row[]> {
  const readers = agents.map((agent) => ({ agent, crawler: roster.forToken(agent) }));
  for (let at = 0; at < urls.length; at += URLS_AT_A_TIME) {
    yield urls.slice(at, at + URLS_AT_A_TIME).flatMap((url) =>
      readers.map(({ agent, crawler }) => {
        const { allowed, line } = crawler.decide(robots, url);
        return { url, agent, allowed, line };
      }),
    );
  }
}

export async function printDecisionsAsJson(question: Question): Promise<void> {
  let separator = "[";
  for (const batch of decisions(question)) {
    await write(`${separator}\n${batch.map((decision) => `  ${safeJson(decision)}`).join(",\n")}`);
    separator = ",";
  }
  await write("\n]\n");
}

export async function printDecisionsAsCsv(question: Question): Promise<void> {
  await write(toCsv(["url", "agent", "allowed", "line", "rule"], []));
  for (const batch of decisions(question)) {
    const rule = (line: number | null): string => (line === null ? "" : question.robots.lineText(line));
    await write(csvRows(batch.map(({ url, agent, allowed, line }) => [url, agent, allowed, line, rule(line)])));
  }
}

export async function printDecisions(question: Question): Promise<void> {
  const width = question.agents.reduce((widest, agent) => Math.max(widest, agent.length), 0);
  const row = ({ url, agent, allowed, line }: Row): Line => [
    allowed ? styled("✓ allowed   ", "green") : styled("✕ disallowed", "red"),
    `  ${agent.padEnd(width)}  ${readableAddress(url)}`,
    styled(line === null ? "" : `  line ${line}: ${question.robots.lineText(line).trim()}`, "dim"),
  ];
  for (const batch of decisions(question)) await printAll(batch.map(row));
  const caveats = question.agents.flatMap((agent) => caveatOn(question.roster.forToken(agent)) ?? []);
  await printAll(caveats.map(({ message }) => styled(message, "dim")));
}
