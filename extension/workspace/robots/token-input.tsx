import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { useRoster } from "../use-roster.ts";

type Props = { value: string; onValue: (value: string) => void; placeholder?: string; "aria-label"?: string };

/** Takes any crawler's name, and suggests those that have a policy. */
export function TokenInput({ onValue, ...attributes }: Props): VNode {
  const list = useId();
  const { others } = useRoster();
  return (
    <>
      <input
        type="text"
        list={list}
        size={attributes.placeholder?.length}
        spellcheck={false}
        autocomplete="off"
        onInput={(event) => onValue(event.currentTarget.value)}
        {...attributes}
      />
      <datalist id={list}>
        {others.map(({ name, token }) => (
          <option key={name} value={token} />
        ))}
      </datalist>
    </>
  );
}
