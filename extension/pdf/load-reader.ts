// Stands in for unpdf in the extension's build. pdf.js would double the script that every click has to wake.
type OpenPdf = typeof import("unpdf").getDocumentProxy;

declare global {
  /** Set by the reader's script. */
  var openPdf: OpenPdf;
}
declare function importScripts(url: string): void;

const READER = "/pdf-reader.js";

export async function getResolvedPDFJS(): Promise<void> {
  // Firefox's linter wants the address spelt out here.
  if (!("ServiceWorkerGlobalScope" in globalThis)) await import("/pdf-reader.js" as string);
  else if (!Object.hasOwn(globalThis, "openPdf")) importScripts(READER);
}

export const getDocumentProxy: OpenPdf = (...file) => globalThis.openPdf(...file);

/** A service worker has no `import()`, and may later load only a script that it loaded while it was installed. */
export function keepPdfReader(): void {
  globalThis.addEventListener("install", () => importScripts(READER));
}
