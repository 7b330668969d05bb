import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";

/** Bytes as text, as a browser reads them. Node's own TextDecoder lacks some encodings and misreads others. */
export function decodeText(bytes: Uint8Array, contentType: string = ""): string {
  const transportLayerEncodingLabel = /charset=["']?([\w:.-]+)/i.exec(contentType)?.[1];
  return legacyHookDecode(bytes, getEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: "utf-8" }));
}
