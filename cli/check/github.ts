import { safeText } from "../terminal/safe-text.ts";
import type { Annotation } from "./annotations.ts";

/** A workflow command, which GitHub shows beside the line. */
export function githubCommand({ level, file, line, rule, text }: Annotation): string {
  const properties = `file=${escapedProperty(file)},line=${line},title=${escapedProperty(rule)}`;
  return `::${level === "note" ? "notice" : level} ${properties}::${escaped(text)}`;
}

function escaped(text: string): string {
  return safeText(text).replaceAll("%", "%25");
}

function escapedProperty(text: string): string {
  return escaped(text).replace(/[:,]/g, encodeURIComponent);
}
