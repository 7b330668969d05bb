import { InputError } from "../core/base/input-error.ts";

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
