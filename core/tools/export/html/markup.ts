import { escapeUTF8 } from "entities/escape";
import { readableAddress } from "../../../base/readable.ts";
import { webUrl } from "../../../base/web-url.ts";

/** Markup that we wrote. Whatever else goes into a template is text. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | null | undefined | false | Content[];

// These would reorder the words around them, or act on a terminal that prints the file.
const CONTROLS = /(?![\t\n\r])[\p{Cc}\p{Bidi_Control}]/gu;

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  if (content === null || content === undefined || content === false) return "";
  return escapeUTF8(String(content).replace(CONTROLS, "\ufffd"));
}

export function html(template: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(template.map((part, index) => part + sourceOf(contents[index])).join(""));
}

export function joined(parts: Content[], separator: Content): Content {
  return parts.map((part, index) => [index > 0 && separator, part]);
}

/** A link where the address is http(s), and plain text where it is anything else. */
export function link(address: string, text: Content = readableAddress(address)): Markup {
  const url = webUrl(address);
  if (!url) return html`${text}`;
  return html`<a href="${url + new URL(address).hash}" rel="noreferrer nofollow">${text}</a>`;
}
