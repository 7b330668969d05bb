import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

const PLACE = '[tabindex="-1"]';

/** When the focused element leaves `root`, the nearest place around it with `tabIndex={-1}` takes the focus. */
export function useKeptFocus(root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = root.current;
    if (!element) return undefined;
    let path: Element[] = [];
    const remember = (event: Event): void => {
      path = event.composedPath().filter((one) => one instanceof Element && element.contains(one)) as Element[];
    };
    const observer = new MutationObserver(() => {
      if (!path[0] || path[0].isConnected || document.activeElement !== document.body) return;
      const place = path.find((one) => one.isConnected && one.matches(PLACE)) ?? element.querySelector(PLACE);
      if (place instanceof HTMLElement) place.focus({ preventScroll: true });
    });
    element.addEventListener("focusin", remember);
    observer.observe(element, { childList: true, subtree: true });
    return () => {
      element.removeEventListener("focusin", remember);
      observer.disconnect();
    };
  }, []);
}
