import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { siteAccess } from "../../../extension/audit/site-access.ts";
import { findOnPath } from "../../../scripts/chromium.ts";
import { serveSite } from "../../support/fake-web.ts";

export const firefoxPath = process.env.FIREFOX_PATH || findOnPath("firefox-esr", "firefox");

/** Names to grant: `hosts` resolve to loopback, and `unknownHosts` are left to fail. */
type Names = { hosts?: string[]; unknownHosts?: string[] };

/** Only loopback is reached directly. The rest goes to a proxy that answers 404. */
function loopbackOnly(port: number, { hosts = [], unknownHosts = [] }: Names) {
  return {
    "network.dns.localDomains": hosts.join(),
    "network.proxy.no_proxies_on": [...hosts, ...unknownHosts].join(),
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": port,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
  };
}

/**
 * Runs `script` in the background page of the Firefox build, with 127.0.0.1 granted, and gives its result.
 * WebDriver BiDi cannot open an extension's pages, so a copy of the build carries the script and posts the result.
 */
export async function runInFirefox<Input>(
  script: string | ((input: Input) => Promise<unknown>),
  input: Input,
  names: Names = {},
) {
  let deliver: (json: string) => void;
  const delivered = new Promise<string>((resolve) => {
    deliver = resolve;
  });
  const inbox = await serveSite({
    "/result": (request) => {
      deliver(request.body);
      return "";
    },
  });

  const copy = mkdtempSync(join(tmpdir(), "wouldread-"));
  cpSync(".output/firefox-mv3", copy, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(copy, "manifest.json"), "utf8"));
  manifest.host_permissions = ["127.0.0.1", ...Object.values(names).flat()].map(
    (host) => siteAccess(`http://${host}/`).pattern,
  );
  manifest.background.scripts.push("driver.js");
  writeFileSync(join(copy, "manifest.json"), JSON.stringify(manifest));
  writeFileSync(
    join(copy, "driver.js"),
    `(${script})(${JSON.stringify(input)})
      .catch((error) => ({ error: String(error) }))
      .then((result) => fetch("${inbox.origin}/result", { method: "POST", body: JSON.stringify(result) }));`,
  );

  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath,
    timeout: 90_000,
    extraPrefsFirefox: {
      ...loopbackOnly(Number(new URL(inbox.origin).port), names),
      "extensions.openPopupWithoutUserGesture.enabled": true,
      "extensions.background.idle.timeout": 300_000,
    },
  });
  try {
    await firefox.installExtension(copy);
    return JSON.parse(await delivered);
  } finally {
    await firefox.close();
    await inbox.close();
    rmSync(copy, { recursive: true, force: true });
  }
}
