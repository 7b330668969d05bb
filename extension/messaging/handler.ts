import type { z } from "zod";

export type Caller = { privateWindow: boolean };
export type Envelope = Caller & { name: string; input: unknown };
export type Reply<Value> = { ok: true; value: Value } | { ok: false; error: string };
export type Handler<Input, Output> = (input: Input, caller: Caller) => Promise<Output>;

/** A background function that pages call with `send`. Its input is checked first, and its result must be JSON. */
export function handler<Schema extends z.ZodType, Output>(
  schema: Schema,
  handle: (input: z.output<Schema>, caller: Caller) => Output | Promise<Output>,
): Handler<z.input<Schema>, Output> {
  return async (input, caller) => handle(await schema.parseAsync(input), caller);
}
