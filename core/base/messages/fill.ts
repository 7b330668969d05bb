import type { Message } from "../report/schema.ts";

export type MessageValues = Record<string, string | number>;

type Placeholders<Template extends string> = Template extends `${string}{${infer Inside}}${infer Rest}`
  ? Inside | Placeholders<Rest>
  : never;

type Values<Inside extends string> = {
  [Each in Inside as Each extends `${infer Name}|${string}` ? Name : Each]: Each extends `${string}|${string}`
    ? number
    : string | number;
};

/** The values that a template asks for, as the trailing argument of a call. */
export type ValuesFor<Template extends string> = [Placeholders<Template>] extends [never]
  ? []
  : [values: Values<Placeholders<Template>>];

/** `{name}`, or a plural such as `{count|# site|# sites}`, with a full stop that follows it. */
export const PLACEHOLDER = /\{(\w+)(?:\|([^{}]*))?\}(\.?)/g;

const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"] as const;

/** Fills placeholders in one pass, so a value is never read as a template. */
export function fill(template: string, values: MessageValues, locale = "en"): string {
  return template.replace(PLACEHOLDER, (_, name: string, forms: string | undefined, stop: string) => {
    const value = values[name] ?? `{${name}}`;
    const text = forms === undefined ? String(value) : plural(forms.split("|"), value, locale);
    // A list that is cut ends its sentence itself.
    return text.endsWith("…") ? text : text + stop;
  });
}

/** The forms are the language's own, in CLDR's order. The last also serves where one for fractions is left out. */
function plural(forms: string[], count: string | number, locale: string): string {
  const rules = new Intl.PluralRules(locale);
  const { pluralCategories } = rules.resolvedOptions();
  const index = PLURAL_ORDER.filter((each) => pluralCategories.includes(each)).indexOf(rules.select(Number(count)));
  // The first number that Intl writes takes 15 ms, and three digits have nothing to format.
  const written = /^\d{1,3}$/.test(`${count}`) ? `${count}` : count.toLocaleString(locale);
  return (forms[index] ?? forms.at(-1) ?? "").replace("#", () => written);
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
