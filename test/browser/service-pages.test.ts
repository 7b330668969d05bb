import { chromium } from "playwright-core";
import { Agent, fetch as undiciFetch } from "undici";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { SyncClient } from "../../core/tools/sync/client.ts";
import { ensureChromium } from "../../scripts/chromium.ts";
import { served } from "../cli/run.ts";
import { checked, newOwner, startTestService } from "../service/support/service.ts";
import { auditOf, reviewOf, shop } from "../service/support/shop.ts";
import { newFolderStore } from "../service/support/stores.ts";
import { closedPort } from "../support/ports.ts";
import { newCertificate } from "../support/tls.ts";
import { programOf, startWebServer } from "../support/web-servers.ts";
import { axeViolations } from "./support/axe.ts";

const store = await newFolderStore();
const service = await startTestService(store.location);
afterAll(() => service.stop().finally(store.drop));

async function phone(flag) {
  const browser = await chromium.launch({ executablePath: await ensureChromium(), args: [flag] });
  onTestFinished(() => browser.close());
  return browser.newPage({ viewport: { width: 360, height: 700 } });
}

async function signIn(page, token) {
  await page.getByLabel("Token").fill(token);
  await page.getByLabel("Token").press("Enter");
  await page.getByRole("button", { name: "Sign out" }).waitFor();
}

/** Runs in the page. Addresses and code may break anywhere. */
function brokenWords() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const broken = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { 0: word, index } of node.textContent.matchAll(/(?<!\S)[a-z]+(?!\S)/gi)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

test("every page fits a phone and passes axe, on plain HTTP where a browser names only the origin", async () => {
  const owner = await newOwner(service);
  const { id } = await owner.upload(await auditOf(await served(shop())));
  const { url } = await owner.createLink(id);
  const page = await phone("--host-resolver-rules=MAP team.test 127.0.0.1");
  const root = service.url.replace("127.0.0.1", "team.test");
  const look = async (path) => {
    await page.goto(root + path);
    const [width, isStyled] = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      getComputedStyle(document.body).maxWidth !== "none",
    ]);
    const faults = [...(await page.evaluate(brokenWords)), ...(await axeViolations(page))];
    expect([path, width, isStyled, faults]).toEqual([path, 360, true, []]);
  };
  await look("/");
  await signIn(page, owner.token);
  for (const path of ["/", `/audits/${id}`, new URL(url).pathname, "/shared/gone", "/no/page", "/docs"])
    await look(path);
});

test.skipIf(!process.env.CI && !programOf("nginx"))("it works behind nginx, with TLS and a path prefix", async () => {
  const [{ cert, certFile, keyFile, trust }, port] = [newCertificate("proxy", "IP:127.0.0.1"), await closedPort()];
  const nginx = await startWebServer(
    "nginx",
    `listen 127.0.0.1:${port} ssl; ssl_certificate ${certFile}; ssl_certificate_key ${keyFile};
    location /team/audits/ { proxy_pass ${service.url}/; client_max_body_size 32m; }`,
  );
  onTestFinished(async () => void (await nginx.stop()));
  const [server, { token }] = [`https://127.0.0.1:${port}/team/audits`, await newOwner(service)];
  const dispatcher = new Agent({ connect: { ca: cert } });
  const client = new SyncClient({ server, token, fetch: (url, init) => undiciFetch(url, { ...init, dispatcher }) });
  const site = await served(shop());
  const bundle = await auditOf(site);
  const { id } = await client.upload({ ...bundle, reviews: [reviewOf(bundle, { note: "a private remark" })] });
  expect((await checked(client, id)).status).toBe("verified");

  const page = await phone(trust);
  const shown = () => page.locator("main").innerText();
  await page.goto(server);
  await signIn(page, token);
  expect(await page.context().cookies()).toMatchObject([
    { secure: true, httpOnly: true, sameSite: "Strict", path: "/team/audits" },
  ]);
  await page.getByRole("link", { name: new URL(site.origin).host }).click();
  await page.waitForURL(`${server}/audits/${id}`);
  expect(await shown()).toContain("a private remark");
  await page.getByRole("button", { name: "Sign out" }).click();
  await page.waitForURL(`${server}/`);
  expect(await page.context().cookies()).toEqual([]);
  await page.getByRole("link", { name: "API" }).click();
  await page.waitForURL(`${server}/docs`);

  const { url } = await client.createLink(id);
  expect(url).toContain(`${server}/shared/`);
  await page.goto(url);
  expect(await shown()).toMatch(/Verified on.*Confirmed/s);
  expect(await shown()).not.toContain("a private remark");
});
