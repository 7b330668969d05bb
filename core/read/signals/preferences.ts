// Content-Signal and Content-Usage: lists of `label=answer`, in a header or, after an optional path, in robots.txt.
import { parseDictionary, Token } from "structured-headers";
import type { Use } from "../../base/report/vocabulary.ts";

export type Preferences = Map<Use, "yes" | "no">;

export type PreferenceFormat = {
  channel: "content-signal" | "content-usage";
  /** As a header and a line of robots.txt are written. */
  field: string;
  labels: Partial<Record<Use, string>>;
  answers: { yes: string; no: string };
  members(list: string): Map<string, string>;
};

export const CONTENT_SIGNAL: PreferenceFormat = {
  channel: "content-signal",
  field: "Content-Signal",
  labels: { search: "search", "ai-answers": "ai-input", "ai-training": "ai-train" },
  answers: { yes: "yes", no: "no" },
  // It has no grammar, so letter case, spaces and the separator are free.
  members: (list) =>
    new Map([...list.toLowerCase().matchAll(/(?<![\w-])([\w-]+)\s*=\s*(\w+)/g)].map(([, a = "", b = ""]) => [a, b])),
};

export const CONTENT_USAGE: PreferenceFormat = {
  channel: "content-usage",
  field: "Content-Usage",
  labels: { search: "search", "ai-answers": "ai-use", "ai-training": "train-ai" },
  answers: { yes: "y", no: "n" },
  members(list): Map<string, string> {
    try {
      const members = [...parseDictionary(list)];
      return new Map(members.map(([label, [answer]]) => [label, answer instanceof Token ? String(answer) : ""]));
    } catch {
      // By its draft, a list that does not parse says nothing.
      return new Map();
    }
  },
};

export function formatOfKey(key: string): PreferenceFormat | null {
  if (key === "content-signal" || key === "content-signals") return CONTENT_SIGNAL;
  return key === "content-usage" ? CONTENT_USAGE : null;
}

export function readPreferences({ labels, answers, members }: PreferenceFormat, list: string): Preferences {
  const given = members(list);
  const preferences: Preferences = new Map();
  for (const [use, label] of Object.entries(labels) as [Use, string][]) {
    const answer = given.get(label);
    if (answer === answers.yes || answer === answers.no) preferences.set(use, answer === answers.yes ? "yes" : "no");
  }
  return preferences;
}

/** A robots.txt line's value. Without a path it is for the whole site. */
export function splitPath(value: string): { path: string; list: string } {
  const path = /^\/\S*/.exec(value)?.[0] ?? "";
  return { path, list: value.slice(path.length).trim() };
}

/** The same text, with a no wherever it says yes to one of the uses. */
export function refusing({ labels, answers }: PreferenceFormat, text: string, uses: readonly Use[]): string {
  const names = uses.flatMap((use) => labels[use] ?? []).join("|");
  const yes = new RegExp(`(?<![\\w-])((?:${names})\\s*=\\s*)${answers.yes}\\b`, "gi");
  return names ? text.replace(yes, `$1${answers.no}`) : text;
}
