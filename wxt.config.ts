import { resolve } from "node:path";
import type { Plugin } from "vite";
import { defineConfig } from "wxt";
import { localeFiles } from "./extension/locales/locale-files.ts";
import { textStaysText } from "./scripts/text-stays-text.ts";

/** The core reads a PDF through `load-reader.ts`, so that no script but the reader's own holds pdf.js. */
const pdfOnDemand: Plugin = {
  name: "pdf-on-demand",
  enforce: "pre",
  resolveId: {
    filter: { id: /^(unpdf|\/pdf-reader\.js)$/ },
    handler(id, importer) {
      if (id !== "unpdf") return { id, external: "absolute" };
      return importer?.endsWith("/pdf-reader.ts") ? null : resolve("extension/pdf/load-reader.ts");
    },
  },
};

export default defineConfig({
  srcDir: "extension",
  publicDir: "extension/public",
  imports: false,
  manifestVersion: 3,
  vite: () => ({
    plugins: [textStaysText(), pdfOnDemand],
    // A browser has its own tables for the encodings.
    resolve: { alias: { "@exodus/bytes/encoding.js": "@exodus/bytes/encoding-browser.js" } },
    oxc: { jsx: { importSource: "preact" } },
    worker: { format: "es", plugins: () => [textStaysText(), pdfOnDemand] },
    // unpdf is large, and uses `import.meta` on a path that only Node takes.
    build: { chunkSizeWarningLimit: 4000, rolldownOptions: { checks: { emptyImportMeta: false } } },
  }),
  zip: { excludeSources: ["dist/**", "docs/**", "test/**", "wouldread-data/**", "*.tgz"] },
  hooks: {
    "build:publicAssets": (_, files) => {
      files.push(...localeFiles());
    },
  },
  manifest: ({ browser }) => ({
    name: "wouldread",
    description: "__MSG_extension_description__",
    default_locale: "en",
    // docs/privacy.md justifies each of these.
    permissions: [
      "activeTab",
      "alarms",
      "declarativeNetRequestWithHostAccess",
      "scripting",
      "storage",
      "unlimitedStorage",
      "webRequest",
    ],
    optional_host_permissions: ["*://*/*"],
    ...(browser === "firefox"
      ? {
          action: { default_area: "navbar" },
          // Firefox's default policy adds upgrade-insecure-requests, which no http site or server would survive.
          content_security_policy: { extension_pages: "script-src 'self'" },
          browser_specific_settings: {
            gecko: {
              id: "{6f1c8a52-3d0b-4e7a-9c41-b7a2e5d90f36}",
              strict_min_version: "142.0",
              data_collection_permissions: { required: ["none"], optional: ["browsingActivity", "websiteContent"] },
            },
          },
        }
      : { minimum_chrome_version: "126" }),
  }),
});
