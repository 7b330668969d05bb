import { getDocumentProxy } from "unpdf";
import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";

// One classic script, which a page or worker can `import()` and a service worker can `importScripts()`.
export default defineUnlistedScript(() => {
  globalThis.openPdf = getDocumentProxy;
});
