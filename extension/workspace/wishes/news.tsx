import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

export function goTo(element: HTMLElement | null, block: ScrollLogicalPosition): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block });
}

/** What came of a click whose button may be gone. It takes the focus whenever `about` changes and nothing else has it. */
export function News({ about, children }: { about: unknown; children: ComponentChildren }): VNode {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) goTo(place.current, "nearest");
  }, [about]);
  return (
    <div ref={place} class="wish-news" tabIndex={-1}>
      {children}
    </div>
  );
}
