import { useLayoutEffect, useState } from "preact/hooks";

/** State in memory that outlasts the components that show it. */
export class Held<Value> {
  #value: Value;
  readonly #listeners = new Set<() => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

export function useHeld<Value>(held: Held<Value>): Value {
  const [, setShown] = useState(held.value);
  useLayoutEffect(() => {
    setShown(held.value);
    return held.subscribe(() => setShown(held.value));
  }, [held]);
  return held.value;
}
