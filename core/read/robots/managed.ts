// Cloudflare's managed robots.txt: lines that it puts in front of the origin's file as it serves it.
import type { RobotsFile, RobotsGroup } from "./robots-file.ts";

const BEGIN = /^\s*#\s*BEGIN Cloudflare Managed content\s*$/i;
const END = /^\s*#\s*END Cloudflare Managed content\s*$/i;
const POLICY = /^\s*#\s*As a condition of accessing this website/i;
const COMMENT_OR_BLANK = /^\s*(?:#|$)/;

/** A served file in two parts, which join to the whole. `lines` is how many `managed` has. */
export type Served = { managed: string; lines: number; own: string };

/** A block below a directive is no longer in front, so it is a copy that the owner pasted. */
export function splitManaged(text: string): Served {
  if (!/Cloudflare Managed content/i.test(text)) return { managed: "", lines: 0, own: text };
  const lines = text.match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g) ?? [];
  const begin = lines.findIndex((line) => BEGIN.test(line) || !COMMENT_OR_BLANK.test(line));
  const end = BEGIN.test(lines[begin] ?? "") ? lines.findIndex((line, index) => index > begin && END.test(line)) : -1;
  let count = end + 1;
  while (count > 0 && lines[count]?.trim() === "") count++;
  return { managed: lines.slice(0, count).join(""), lines: count, own: lines.slice(count).join("") };
}

/** The groups that start among Cloudflare's lines. No fix can change them. */
export function managedGroups({ text, groups }: RobotsFile): RobotsGroup[] {
  const { lines } = splitManaged(text);
  return groups.filter(({ agents }) => agents.some(({ line }) => line <= lines));
}

/** What Cloudflare serves where the origin has no file and the managed one is off: its policy's comment alone. */
export function isPolicyAlone(text: string): boolean {
  return POLICY.test(text) && text.split(/[\r\n]+/).every((line) => COMMENT_OR_BLANK.test(line));
}
