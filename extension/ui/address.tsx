import type { VNode } from "preact";
import { formatAddress } from "../i18n/format.ts";

/** An address for a narrow column, which wraps at its dots and slashes before it wraps inside a word. */
export function Address({ url, base }: { url: string; base?: string }): VNode {
  const parts = formatAddress(url, base).split(/(?<=.)(?=[./?&])/);
  return <>{parts.flatMap((part, index) => (index > 0 ? [<wbr key={index} />, part] : part))}</>;
}
