import type { ComponentChildren, VNode } from "preact";
import { readableAddress } from "../../core/base/readable.ts";
import { webUrl } from "../../core/base/web-url.ts";

/** A link that opens in a new tab where the address is http(s), and plain text otherwise. */
export function SafeLink({
  href,
  children = readableAddress(href),
}: {
  href: string;
  children?: ComponentChildren;
}): VNode {
  if (!webUrl(href)) return <span>{children}</span>;
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}
