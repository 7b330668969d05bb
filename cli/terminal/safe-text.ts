// Controls start escape sequences and move the cursor. Bidi controls and line separators reorder what is shown.
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const UNSAFE_IN_JSON = new RegExp(`(?!\\n)(?:${UNSAFE.source})`, UNSAFE.flags);
const SPACING = /[\t\n\r]+/g;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** One line of text that a terminal can only display. */
export function safeText(text: string): string {
  return text.replace(SPACING, " ").replace(UNSAFE, escaped);
}

/** JSON that parses to the same value, and that a terminal can only display. */
export function safeJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(UNSAFE_IN_JSON, escaped);
}

/** One argument of a command that a person may paste into a shell. */
export function shellWord(text: string): string {
  return /^[\w./:%@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
