import { fromBase64 as fromStrictBase64 } from "@exodus/bytes/base64.js";

export { toBase64 } from "@exodus/bytes/base64.js";

export function fromBase64(text: string): Uint8Array {
  try {
    return fromStrictBase64(text);
  } catch {
    // atob also takes line breaks, and stray bits in the last character.
    return fromStrictBase64(btoa(atob(text)));
  }
}
