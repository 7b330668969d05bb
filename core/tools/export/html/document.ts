import { html, Markup } from "./markup.ts";
import { STYLE } from "./style.ts";

/** What a page needs beyond the common style. Its script runs only while the hash is that of its text. */
export type Extras = { head?: Markup; style?: string; script?: { text: string; sha256: string } };

export const CLOSING: string = "</main></body></html>\n";

/** The start of a page that loads nothing. */
export function opening(title: string, language: string, { head, style = "", script }: Extras = {}): string {
  return html`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'${script && html`; script-src 'sha256-${script.sha256}'`}">
<meta name="viewport" content="width=device-width, initial-scale=1">${head}
<title>${title}</title><style>${new Markup(STYLE + style)}</style>${script && html`<script type="module">${new Markup(script.text)}</script>`}</head>
<body><main>\n`.source;
}
