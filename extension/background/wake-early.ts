type InstallEvent = Event & { addRoutes?: (route: object) => Promise<void> };

/**
 * Chromium starts a service worker as soon as one of its routes matches a page. So a click wakes the background while
 * the popup loads, and not after. The route itself changes nothing: every request goes where it would have gone.
 */
export function wakeWithPages(): void {
  globalThis.addEventListener("install", (event: InstallEvent) => {
    void event.addRoutes?.({ condition: { urlPattern: { pathname: "*" } }, source: "network" });
  });
}
