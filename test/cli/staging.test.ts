import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { findOnPath } from "../../scripts/chromium.ts";
import type { Site } from "../support/fake-web.ts";
import { closedPort } from "../support/ports.ts";
import { ROBOT_BAN, robots, store, storeHomepage, termsPage } from "../support/sites.ts";
import { serveTls } from "../support/tls.ts";
import { finished, scratch, served, start, wouldread } from "./run.ts";

const BANNING = store({ "/terms": termsPage(ROBOT_BAN) });
const NO_PROXIES = { http_proxy: "", https_proxy: "", no_proxy: "", HTTP_PROXY: "", HTTPS_PROXY: "", NO_PROXY: "" };

const audit = (args: string[], env = {}) =>
  finished(start(["audit", "--pace", "0", "--json", ...args], { ...NO_PROXIES, ...env }));
const reportOf = async (args: string[], env = {}) => JSON.parse((await audit(args, env)).stdout);

function behind(name: string, value: string): Site {
  const guard = (answer) => (request) => (request.headers.get(name) === value ? answer : { status: 401 });
  return Object.fromEntries(Object.entries(BANNING).map(([path, answer]) => [path, guard(answer)]));
}

it("passes Basic auth, and leaves the password out of all that it writes", async () => {
  const [{ origin }, files] = [await served(behind("authorization", `Basic ${btoa("dev:sesame")}`)), scratch()];
  const url = origin.replace("//", "//dev:sesame@");
  const { stdout, stderr } = await audit([url, "--save", files.path("audit.json")]);
  expect(JSON.parse(stdout).terms.verdict).toBe("ban");
  expect(stdout + stderr + files.read("audit.json")).not.toMatch(new RegExp(`sesame|${btoa("dev:sesame")}`));
  expect((await reportOf([origin])).terms.verdict).toBe("unreadable");
});

it("sends --header in each command that fetches", async () => {
  const { origin } = await served(behind("x-preview", "sesame"));
  const header = ["--header", "X-Preview: sesame"];
  expect((await reportOf([origin, ...header])).terms.verdict).toBe("ban");
  expect((await wouldread("terms", `${origin}/terms`, ...header)).stdout).toContain(ROBOT_BAN);
  expect((await wouldread("fix", origin, "--block", "AppWatchBot", ...header)).stdout).toContain("Allow: /");
});

it("refuses --header for several sites, and one without a colon, and repeats no value", async () => {
  const [first, second] = [await served(BANNING), await served(BANNING)];
  for (const args of [
    [first.origin, second.origin, "--header", "X-Preview: sesame"],
    [first.origin, "--header", "sesame"],
  ]) {
    expect(await audit(args)).toMatchObject({ status: 2, stderr: expect.not.stringContaining("sesame") });
  }
  expect([first.requests, second.requests]).toEqual([[], []]);
});

it("leaves the live sitemap alone with --same-origin", async () => {
  const live = await served({});
  const { origin } = await served(store(robots(`Sitemap: ${live.origin}/sitemap.xml`)));
  await audit([origin, "--same-origin"]);
  expect(live.requests).toEqual([]);
  await audit([origin]);
  expect(live.requests).not.toEqual([]);
});

it("reads the terms that --terms names", async () => {
  const { origin } = await served(store({ "/": storeHomepage(""), "/p/7": termsPage(ROBOT_BAN) }));
  expect((await reportOf([origin, "--terms", "/p/7"])).terms.documents).toMatchObject([
    { url: `${origin}/p/7`, verdict: "ban", foundBy: "user" },
  ]);
});

describe.skipIf(!findOnPath("tinyproxy") && !process.env.CI)("through Tinyproxy", () => {
  async function proxy() {
    const [port, files] = [await closedPort(), scratch()];
    const settings = `Port ${port}\nListen 127.0.0.1\nLogLevel Connect\nBasicAuth dev sesame\n`;
    const child = spawn("tinyproxy", ["-d", "-c", files.write("tinyproxy.conf", settings)]);
    onTestFinished(() => void child.kill());
    let log = "";
    child.stdout.on("data", (lines) => (log += lines));
    const listens = () => {
      const socket = connect(port, "127.0.0.1");
      return once(socket, "connect").then(() => Boolean(socket.destroy()));
    };
    await expect.poll(listens).toBe(true);
    return { url: `http://dev:sesame@127.0.0.1:${port}`, log: () => log };
  }

  it("audits an http site, unless NO_PROXY names it", async () => {
    const [{ url }, site] = [await proxy(), await served(BANNING)];
    const viaProxy = () => new Set(site.requests.splice(0).map(({ headers }) => headers.has("via")));
    expect((await reportOf([site.origin], { HTTP_PROXY: url })).terms.verdict).toBe("ban");
    expect(viaProxy()).toEqual(new Set([true]));
    await audit([site.origin], { HTTP_PROXY: url, no_proxy: "127.0.0.1" });
    expect(viaProxy()).toEqual(new Set([false]));
  });

  it("audits an https site through a tunnel", async () => {
    const [{ url, log }, site] = [await proxy(), await served(BANNING)];
    const { host, certificate } = await serveTls("localhost", site.origin);
    const env = { https_proxy: url, NODE_EXTRA_CA_CERTS: scratch().write("ca.pem", certificate) };
    const address = host.replace("127.0.0.1", "localhost");
    expect((await reportOf([`https://${address}/`], env)).terms.verdict).toBe("ban");
    await expect.poll(log).toContain(`CONNECT ${address}`);
  });

  it("blames a proxy that is down or wants another password, and not the site", async () => {
    const [{ url }, site] = [await proxy(), await served(BANNING)];
    for (const HTTP_PROXY of [`http://127.0.0.1:${await closedPort()}`, url.replace("dev:sesame@", "")]) {
      const { crawlers, robots } = await reportOf([site.origin], { HTTP_PROXY });
      expect([crawlers.Applebot.verdict, robots.problem.key]).toEqual(["unknown", "audit_proxy"]);
    }
    expect(site.requests).toEqual([]);
  });
});
