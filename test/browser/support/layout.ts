import type { Page } from "playwright-core";
import { CRAWLER_NAMES } from "../../../core/base/report/vocabulary.ts";

/** What a reader would find wrong: a page that scrolls sideways, a name broken or cut, a label outside its timeline. */
export function layoutFaults(page: Page, names: readonly string[] = CRAWLER_NAMES): Promise<string[]> {
  return page.evaluate((names) => {
    const faults = new Set<string>();
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) faults.add(`the page is ${scrollWidth} px wide`);

    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      const parent = text.parentElement;
      // A User-Agent or a line of a file wraps as it must.
      if (!parent?.checkVisibility() || parent.closest("code, pre, .cm-editor, .visually-hidden")) continue;
      if (getComputedStyle(parent).clipPath !== "none") continue;
      const place = `${parent.tagName.toLowerCase()} in .${parent.closest("[class]")?.className}`;
      for (const name of names) {
        const at = text.textContent?.indexOf(name) ?? -1;
        if (at < 0) continue;
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + name.length);
        if (range.getClientRects().length > 1) faults.add(`${name} is broken: ${place}`);
        const box = parent.closest("th, td, li, p, button, a, h2, h3")?.getBoundingClientRect();
        const { right, bottom } = range.getBoundingClientRect();
        if (box && box.width > 1 && (right > box.right + 1 || bottom > box.bottom + 3))
          faults.add(`${name} is cut: ${place}`);
      }
    }

    for (const timeline of document.querySelectorAll(".timeline")) {
      const labels = new Range();
      labels.selectNodeContents(timeline.querySelector(".timeline-axis"));
      const edge = timeline.getBoundingClientRect().right + 1;
      if ([...labels.getClientRects()].some(({ right }) => right > edge)) faults.add("a label is outside the timeline");
    }
    return [...faults];
  }, names);
}
