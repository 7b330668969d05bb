import { useReducer } from "preact/hooks";
import { z } from "zod";
import { readJson } from "../../core/read/page/json.ts";
import { inPrivateWindow } from "../storage/private-window.ts";
import { askBeforeLeaving } from "./ask-before-leaving.ts";
import { Held, useHeld } from "./held.ts";

const PREFIX = "typed:";
const typed = new Map<string, unknown>();
/** The keys whose value was too large to store. */
const tooLarge = new Set<string>();
const emptyings = new Held(0);

askBeforeLeaving(() => tooLarge.size > 0);

type Typed<Value> = [value: Value, set: (value: Value) => void];

/**
 * A field's state, which outlasts a change of view and a reload of this tab. Never give it a token or a password.
 * The key of a field that belongs to one site names that site. Anything but text or a tick needs its `schema`.
 */
export function useTyped(key: string, initial: string): Typed<string>;
export function useTyped(key: string, initial: boolean): Typed<boolean>;
export function useTyped<Value>(key: string, initial: Value, schema: z.ZodType<Value>): Typed<Value>;
export function useTyped(key: string, initial: unknown, schema?: z.ZodType): [unknown, (value: never) => void] {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useHeld(emptyings);
  if (!typed.has(key)) {
    const stored = sessionStorage.getItem(PREFIX + key);
    const expected = schema ?? (typeof initial === "string" ? z.string() : z.boolean());
    typed.set(key, stored === null ? undefined : (readJson(stored, expected) ?? undefined));
  }

  function set(value: unknown): void {
    // A field that is back at its start follows `initial` again.
    const kept = value === initial ? undefined : value;
    typed.set(key, kept);
    persist(PREFIX + key, kept);
    redraw();
  }

  const value = typed.get(key);
  return [value === undefined ? initial : value, set];
}

/** Empties every field of this tab. */
export function forgetTyped(): void {
  for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  typed.clear();
  tooLarge.clear();
  emptyings.set(emptyings.value + 1);
}

function persist(key: string, value: unknown): void {
  sessionStorage.removeItem(key);
  tooLarge.delete(key);
  if (value === undefined || inPrivateWindow()) return;
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    tooLarge.add(key);
  }
}
