// Addresses as a person reads them. Reports, JSON, CSV and robots.txt keep theirs encoded.
import type { MessageValues } from "./messages/fill.ts";
import type { Message } from "./report/schema.ts";

const TAIL = "%[89ab][\\da-f]";
const ENCODED = new RegExp(`%[cd][\\da-f]${TAIL}|%e[\\da-f](?:${TAIL}){2}|%f[0-4](?:${TAIL}){3}`, "gi");
const LETTER = /[\p{L}\p{Nd}]/u;
const MARK = /\p{M}/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
/** The placeholders that hold addresses. A quoted line, such as `{text}`, stays as the site wrote it. */
const ADDRESS_VALUE = /(^|\.)(urls?|address|paths?)$/;

/** An address or path with its letters: `/%C5%BCaba` is `/żaba`. Whatever could mislead stays encoded, ASCII included. */
export function readableAddress(address: string): string {
  let letterEnd = -1;
  return address.replace(ENCODED, (encoded, at: number) => {
    const character = decoded(encoded);
    // An accent on anything but a letter could disguise a separator.
    const followsLetter = at === letterEnd || /(?<!%.)[a-z]$/i.test(address.slice(Math.max(0, at - 3), at));
    const isShown = LETTER.test(character) || (MARK.test(character) && followsLetter);
    if (!isShown || INVISIBLE.test(character)) return encoded;
    letterEnd = at + encoded.length;
    return character;
  });
}

/** Empty where the bytes are no character. */
function decoded(encoded: string): string {
  try {
    return decodeURIComponent(encoded);
  } catch {
    return "";
  }
}

export function readableValues(values: MessageValues): MessageValues {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "string" && ADDRESS_VALUE.test(name) ? readableAddress(value) : value,
    ]),
  );
}

/** The same sentence, with the letters of the addresses that it names. */
export function readable({ key, values, message }: Message): Message {
  const shown = readableValues(values);
  const changed = Object.keys(values).filter((name) => shown[name] !== values[name]);
  const text = changed.reduce((said, name) => said.replace(String(values[name]), () => String(shown[name])), message);
  return { key, values: shown, message: text };
}
