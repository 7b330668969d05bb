/** Has the browser ask before a reload or a close, whenever the page holds something that is stored nowhere. */
export function askBeforeLeaving(wouldLose: () => boolean): void {
  globalThis.addEventListener?.("beforeunload", (event) => {
    if (wouldLose()) event.preventDefault();
  });
}
