import type { Message } from "../report/schema.ts";

export type MessageValues = Record<string, string | number>;

type PlaceholderNames<Template extends string> = Template extends `${string}{${infer Name}}${infer Rest}`
  ? Name | PlaceholderNames<Rest>
  : never;

/** The values that a template asks for, as the trailing argument of a call. */
export type ValuesFor<Template extends string> = [PlaceholderNames<Template>] extends [never]
  ? []
  : [values: Record<PlaceholderNames<Template>, string | number>];

/** Fills `{name}` placeholders in one pass, so a value is never read as a template. */
export function fill(template: string, values: MessageValues): string {
  return template.replace(/\{(\w+)\}(\.?)/g, (_, name: string, stop: string) => {
    const value = String(values[name] ?? `{${name}}`);
    // A list that is cut ends its sentence itself.
    return value.endsWith("…") ? value : value + stop;
  });
}

/** The values for a `{reason}` that is a sentence itself. Its key and values travel along, so it can be translated. */
export function asReason({ key, values, message }: Message): MessageValues & { reason: string } {
  const inner = Object.entries(values).map(([name, value]) => [`reason.${name}`, value]);
  return { ...Object.fromEntries(inner), reasonKey: key, reason: message };
}

/** The sentence that `asReason` put among these values. */
export function reasonIn(values: MessageValues): Message | null {
  if (values.reasonKey === undefined) return null;
  const inner = Object.entries(values).flatMap(([name, value]) =>
    name.startsWith("reason.") ? [[name.slice("reason.".length), value]] : [],
  );
  return { key: String(values.reasonKey), values: Object.fromEntries(inner), message: String(values.reason) };
}

type Underscored<Word extends string> = Word extends `${infer Head}-${infer Tail}`
  ? `${Head}_${Underscored<Tail>}`
  : Word;

/** A word of a report as keys spell it. */
export function underscored<Word extends string>(word: Word): Underscored<Word> {
  return word.replaceAll("-", "_") as Underscored<Word>;
}
