import type { ComponentChildren, Ref, VNode } from "preact";

type Props = { title: string; heading?: Ref<HTMLHeadingElement>; children: ComponentChildren };

export function Step({ title, heading, children }: Props): VNode {
  return (
    <section class="card plan-step stack" aria-label={title}>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </section>
  );
}
