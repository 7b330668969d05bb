// A JSON Schema as nested lists.
import { say } from "../../../core/base/messages/say.ts";
import { type Content, html, type Markup } from "../../../core/tools/export/html/markup.ts";
import { t } from "../../words.ts";

export type Schema = {
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
};

/** A report goes much deeper, and has a schema of its own. */
const LEVELS = 3;

/** Descriptions put names in backticks. */
export function proseHtml(text: string = ""): Content {
  return text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}

function typeOf({ type = "any", format, enum: values, items, anyOf, oneOf = anyOf }: Schema): string {
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (oneOf) return [...new Set(oneOf.map(typeOf))].join(" | ");
  const named = (name: string): string => {
    if (name === "array" && items) return t(say("pages_api_list", { type: typeOf(items) }));
    return name === "string" && format ? format : name;
  };
  return [type].flat().map(named).join(" | ");
}

/** The objects that a value may be, or be a list of. */
function objectsIn(schema: Schema): Schema[] {
  if (schema.properties) return [schema];
  return (schema.oneOf ?? schema.anyOf ?? (schema.items ? [schema.items] : [])).flatMap(objectsIn);
}

export function fieldHtml(name: string, schema: Schema, isRequired: boolean, place?: string, levels = 0): Markup {
  const { minimum, maximum } = schema;
  const isBound = (value?: number): value is number => value !== undefined && Math.abs(value) < Number.MAX_SAFE_INTEGER;
  const facts = [
    place,
    typeOf(schema),
    !isRequired && t(say("pages_api_optional")),
    isBound(minimum) && t(say("pages_api_at_least", { value: minimum })),
    isBound(maximum) && t(say("pages_api_at_most", { value: maximum })),
    schema.default !== undefined && t(say("pages_api_default", { value: JSON.stringify(schema.default) })),
  ];
  return html`<li><code>${name}</code> <span class="quiet">${facts.filter(Boolean).join(", ")}.</span> ${proseHtml(schema.description)}${foldedFieldsHtml(schema, levels)}</li>`;
}

export function fieldsHtml(schema: Schema = {}, levels: number = LEVELS): Markup[] {
  return objectsIn(schema).map(({ properties = {}, required = [] }, index, forms) => {
    const fields = Object.entries(properties).map(([name, field]) =>
      fieldHtml(name, field, required.includes(name), undefined, levels - 1),
    );
    const label = forms.length > 1 && html`<p><b>${t(say("pages_api_form", { number: index + 1 }))}</b></p>`;
    return html`${label}<ul class="fields">${fields}</ul>`;
  });
}

export function foldedFieldsHtml(schema: Schema | undefined, levels: number = LEVELS): Content {
  const fields = levels > 0 ? fieldsHtml(schema, levels) : [];
  return fields.length > 0 && html`<details><summary>${t(say("pages_api_fields"))}</summary>${fields}</details>`;
}
