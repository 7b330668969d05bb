import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";

describe.each(["chrome-mv3", "firefox-mv3"])("the %s build", (build) => {
  const read = (path) => readFileSync(join(".output", build, path), "utf8");
  const manifest = JSON.parse(read("manifest.json"));

  it("asks for no site at install", () => {
    expect([manifest.manifest_version, manifest.host_permissions, manifest.content_scripts]).toEqual([
      3,
      undefined,
      undefined,
    ]);
  });

  it("has each of its permissions justified on the privacy page", () => {
    const page = readFileSync("docs/privacy.md", "utf8");
    const permissions = [...manifest.permissions, ...manifest.optional_host_permissions];
    expect(permissions.filter((permission) => !page.includes(`| \`${permission}\``))).toEqual([]);
  });

  it("has the icons that the stores ask for", () => {
    for (const size of [16, 48, 128]) expect(existsSync(join(".output", build, manifest.icons[size]))).toBe(true);
  });

  it("keeps the popup's script under 150 kB, with no parser or validator in it", () => {
    const script = [...read("popup.html").matchAll(/"(\/[^"]+\.js)"/g)].map(([, path]) => read(path)).join("");
    expect(script).toContain("data-verdict");
    expect(Buffer.byteLength(script)).toBeLessThan(150_000);
    expect(script).not.toMatch(/ZodError|cheerio|DexieError/);
  });

  it("keeps pdf.js out of the background's script", () => {
    expect(read("pdf-reader.js")).toContain("InvalidPDFException");
    expect(read("background.js")).not.toContain("InvalidPDFException");
  });
});

it("web-ext lint finds nothing in the Firefox build", { timeout: 300_000 }, () => {
  const lint = ["node_modules/web-ext/bin/web-ext.js", "lint", "--source-dir=.output/firefox-mv3", "--output=json"];
  const env = { ...process.env, NO_UPDATE_NOTIFIER: "1" };
  const { errors, warnings, notices } = JSON.parse(execFileSync(process.execPath, lint, { encoding: "utf8", env }));
  expect([...errors, ...warnings, ...notices].map(({ code, file }) => `${file}: ${code}`)).toEqual([]);
});
