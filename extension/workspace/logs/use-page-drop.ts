import { useLayoutEffect, useState } from "preact/hooks";

/** Takes the files that are dropped anywhere on the page, which the browser would open. True while some are over it. */
export function usePageDrop(onFiles: (files: File[]) => void): boolean {
  const [over, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", listener: (event: DragEvent) => void): void =>
      addEventListener(type, listener, { signal: listening.signal });
    // A zone of another kind of file comes first.
    const isOurs = (event: DragEvent): boolean =>
      !event.defaultPrevented && event.dataTransfer?.types.includes("Files") === true;
    on("dragover", (event) => {
      setOver(isOurs(event));
      if (isOurs(event)) event.preventDefault();
    });
    on("dragleave", () => setOver(false));
    on("drop", (event) => {
      setOver(false);
      if (!isOurs(event)) return;
      event.preventDefault();
      onFiles([...(event.dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, [onFiles]);
  return over;
}
