import type { VNode } from "preact";
import { useId } from "preact/hooks";

type Props<Value> = {
  label: string;
  value: Value;
  options: readonly Value[];
  /** Further options, under a heading. */
  more?: { label: string; options: readonly Value[] };
  text: (value: Value) => string;
  onChoice: (value: Value) => void;
};

export function Choice<Value extends string>({ label, value, options, more, text, onChoice }: Props<Value>): VNode {
  const id = useId();
  const all = [...options, ...(more?.options ?? [])];
  const option = (each: Value): VNode => (
    <option key={each} value={each}>
      {text(each)}
    </option>
  );
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChoice(all[event.currentTarget.selectedIndex] ?? value)}>
        {options.map(option)}
        {more && <optgroup label={more.label}>{more.options.map(option)}</optgroup>}
      </select>
    </div>
  );
}
