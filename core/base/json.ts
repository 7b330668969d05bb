import type { z } from "zod";
import { fileText, lineAt } from "./file-text.ts";
import { InputError } from "./input-error.ts";
import { say } from "./messages/say.ts";

/** For a file that the user gives. */
export function parseJson(file: string): unknown {
  const text = fileText(file);
  if (text.trim() === "") throw new InputError(say("files_empty"));
  try {
    return JSON.parse(text);
  } catch (error) {
    // Node 20 counts characters, which no editor shows.
    const problem = (error instanceof Error ? error.message : String(error))
      .replace(/at position (\d+)$/, (_, offset) => `at line ${lineAt(text, Number(offset))}`)
      .replace(/\s+/g, " ");
    throw new InputError(say("audit_notJson", { problem }));
  }
}

/** Where in the JSON a schema's complaint lies, and what it is. */
export function describeIssue({ path, message }: z.ZodError["issues"][number]): string {
  return [path.join("."), message].filter(Boolean).join(": ");
}
