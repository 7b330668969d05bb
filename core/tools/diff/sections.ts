// How the command and the extension present changes.
import { groupBy } from "../../base/collections.ts";
import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import type { Change } from "./causes.ts";
import type { Difference } from "./schema.ts";

const SECTIONS = ["clauses", "verdicts", "rights", "text", "agents", "robots", "policies"] as const;

const SECTION_OF: Record<Difference["kind"], (typeof SECTIONS)[number]> = {
  clause: "clauses",
  reworded: "clauses",
  verdict: "verdicts",
  terms: "verdicts",
  right: "rights",
  document: "text",
  text: "text",
  "text-cut": "text",
  agent: "agents",
  "robots-state": "robots",
  "robots-line": "robots",
  "robots-rewritten": "robots",
  policy: "policies",
};

export function inSections<Item extends Difference>(all: Item[]): { title: Message; changes: Item[] }[] {
  const sectionOf = (one: Difference): string => (one.kind === "text" && one.marked ? "clauses" : SECTION_OF[one.kind]);
  // That terms could not be read explains the changes that follow it.
  const leads = ({ kind }: Difference): number => Number(kind === "document" || kind === "terms");
  const ordered = all.toSorted((one, other) => leads(other) - leads(one));
  return SECTIONS.map((section) => ({
    title: say(`diff_section_${section}`),
    changes: ordered.filter((one) => sectionOf(one) === section),
  })).filter(({ changes }) => changes.length > 0);
}

/** An outage or one line turns dozens of crawlers, so those that turn alike go with the first, and its reason. */
export function withAlike(changes: Change[]): { change: Change; alike: Message | null }[] {
  const likeness = (change: Change): unknown => {
    if (change.kind !== "agent") return change;
    const { before, after, trigger, reason, cause } = change;
    return [before, after, trigger === "control-token", reason?.key, reason?.values.line, cause].join();
  };
  return [...groupBy(changes, likeness).values()].flatMap(([change, ...others]) => {
    const names = others.flatMap((other) => ("crawler" in other ? other.crawler : []));
    const alike = names.length > 0 ? say("diff_likewise", { count: names.length, crawlers: names.join(", ") }) : null;
    return change ? { change, alike } : [];
  });
}

/** What became of a clause or a passage, in a word or two. */
export function changeLabel(change: Extract<Difference, { kind: "clause" | "reworded" | "text" }>): Message {
  if (change.kind === "reworded") return say("diff_label_reworded");
  if (change.kind === "text") return say(`diff_label_${change.change}`);
  return say(`diff_label_clause_${change.change}`);
}

/** What “nothing changed” covers. */
export function sameLabel(compared: string[]): Message {
  return compared.length > 0 ? say("diff_same", { documents: compared.join(", ") }) : say("diff_same_no_text");
}
