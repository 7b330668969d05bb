import type { ComponentChildren, VNode } from "preact";

/** A named part of a site's card. It takes the focus of a button that goes. */
export function Part({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="stack sync-part" aria-label={title} tabIndex={-1}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}
