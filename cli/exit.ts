import { InputError } from "../core/base/input-error.ts";
import { readable } from "../core/base/readable.ts";

export const EXIT = {
  done: 0,
  /** An expectation or a verification failed. */
  failed: 1,
  badInput: 2,
  /** A bug, which a CI job must not take for a failed expectation. */
  ownFault: 70,
  interrupted: 130,
} as const;

/** A mistake in how the command was called, shown as one line with no stack. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  /** What to do about it, for a line of its own. */
  readonly hint?: string;

  constructor(message: string, hint?: string) {
    super(message);
    this.hint = hint;
  }
}

export function isBadInput(error: unknown): error is Error {
  return error instanceof UsageError || error instanceof InputError;
}

/** With the letters of the addresses that it names. */
export function messageOf(error: Error): string {
  return error instanceof InputError ? readable(error.said).message : error.message;
}

/** A command may read several files, so an error has to say which. */
export async function naming<Result>(file: string, read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof InputError ? new UsageError(`${file}: ${messageOf(error)}`) : error;
  }
}
