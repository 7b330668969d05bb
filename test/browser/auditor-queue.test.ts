import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readBundle } from "../../core/tools/bundle/read.ts";
import { verifyBundle } from "../../core/tools/bundle/verify.ts";
import { serveSite } from "../support/fake-web.ts";
import { ROBOT_BAN, store, termsPage } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";
import { Extension } from "./support/extension.ts";

const NAMES = ["dill", "basil", "elder", "anise", "cress"].map((herb) => `${herb}.example`);

let server: Awaited<ReturnType<typeof serveSite>>;
let extension: Extension;
let page: Page;
let answering = false;
let dead = "basil.example";

const button = (name: string | RegExp) => page.getByRole("button", { name });
const rows = (status: string) => page.locator(`tr[data-status="${status}"]`).count();
const sites = () => page.getByRole("rowheader").getByRole("link").allInnerTexts();
const sha256 = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");
const table = (bytes: Uint8Array) => Papa.parse(strFromU8(bytes).trim(), { header: true }).data;

async function downloaded(name: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(name).first().click()]);
  return readFileSync(await download.path());
}

beforeAll(async () => {
  server = await serveSite(
    store({
      "/robots.txt": ({ headers }) => {
        if (!answering) return new Promise(() => undefined);
        return headers.get("host") === dead ? "no answer" : "User-agent: *\nAllow: /";
      },
      "/": ({ headers }) =>
        headers.get("host") === "cress.example"
          ? { status: 301, headers: { location: "http://moved.example/" } }
          : store()["/"],
      "/terms": ({ headers }) => termsPage(headers.get("host") === "elder.example" ? ROBOT_BAN : ""),
    }),
  );
  extension = await Extension.launch({ hosts: { "*.example": new URL(server.origin).host } });
  for (const name of NAMES) await extension.approve(`http://${name}/`);
  page = await extension.openWorkspace("queue");
});

afterAll(async () => {
  await extension?.close();
  await server?.close();
});

describe("an auditor's queue of sites", () => {
  test("takes a pasted and an imported list, and names what it leaves out", async () => {
    await page.getByText("The queue is empty").waitFor();
    await page.getByLabel("Paste the sites").fill(`http://${NAMES[0]}`);
    const lines = NAMES.slice(1).map((name) => `${name.split(".")[0]} Ltd;http://${name};#1`);
    const buffer = Buffer.from(["Name;Site;Rank", ...lines, "Closed;no site yet"].join("\r\n"));
    await page.locator("input[type=file]").setInputFiles({ name: "sites.csv", mimeType: "text/csv", buffer });
    await page.getByText("1 line names no site, and is left out").waitFor();
    await button("Audit 5 sites").click();
    await expect.poll(async () => [await rows("running"), await rows("waiting")], { timeout: 10_000 }).toEqual([3, 2]);
    expect(await axeViolations(page)).toEqual([]);
  });

  test("can be cancelled, and taken up again", async () => {
    await button("Cancel the rest").click();
    await expect.poll(() => rows("cancelled"), { timeout: 10_000 }).toBe(5);
    await button("Audit the rest").click();
    await expect.poll(() => rows("running"), { timeout: 10_000 }).toBe(3);
  });

  test("goes on by itself after a restart, past a site that does not answer", async () => {
    await extension.restart();
    answering = true;
    page = await extension.openWorkspace("queue");
    await expect.poll(sites, { timeout: 90_000 }).toEqual(NAMES);
    await page.getByText("Audited: 3 of 5").waitFor();
  });

  test("shows names, why a site failed, and where one was redirected", async () => {
    const textOf = (status: string) => page.locator(`tr[data-status="${status}"]`).innerText();
    expect(await textOf("failed")).toMatch(/basil Ltd.*Rank: #1.*robots.txt gave no answer.*Failed/s);
    expect(await textOf("redirected")).toMatch(/cress Ltd.*Redirects to moved.example.*no permission.*Redirected/s);
  });

  test("is sorted by any column", async () => {
    await button("Site").last().click();
    await expect.poll(sites).toEqual(NAMES.toSorted());
    await button("Site").last().click();
    await expect.poll(sites).toEqual(NAMES.toSorted().reverse());
    await button("Terms").click();
    await expect.poll(async () => (await sites())[0]).toBe("elder.example");
    expect(await axeViolations(page)).toEqual([]);
  });

  test("is exported as a table", async () => {
    expect(table(await downloaded("CSV"))).toMatchObject([
      { url: "http://dill.example/", name: "", error: "" },
      { name: "basil Ltd", Rank: "#1", error: expect.stringContaining("gave no answer") },
      { name: "elder Ltd", "terms clause": ROBOT_BAN },
      { name: "anise Ltd" },
      { name: "cress Ltd", "redirected to": "http://moved.example/" },
    ]);
  });

  test("is exported as a zip of bundles that verify, and that its checksums and table name", async () => {
    const { SHA256SUMS, ...files } = unzipSync(await downloaded("Evidence (zip)"));
    const sums = Object.entries(files).map(([name, bytes]) => `${sha256(bytes)}  ${name}\n`);
    expect(strFromU8(SHA256SUMS)).toBe(sums.join(""));
    const bundles = NAMES.map((name, index) => `00${index + 1}-${name}.json`);
    expect(Object.keys(files)).toEqual([...bundles, "report.html", "sites.csv"]);
    expect(table(files["sites.csv"])).toMatchObject(
      bundles.map((bundle) => ({ bundle, "bundle sha256": sha256(files[bundle]) })),
    );
    expect((await verifyBundle(readBundle(strFromU8(files[bundles[2]])))).verified).toBe(true);
  });

  test("gets the report's appendix on request", async () => {
    const short = await downloaded("HTML report");
    await page.getByLabel("Add an appendix").check();
    expect((await downloaded("HTML report")).length).toBeGreaterThan(short.length);
  });

  test("retries a failed site, which keeps its name", async () => {
    dead = "";
    await page.locator('tr[data-status="failed"]').getByRole("button", { name: "Try again" }).click();
    await page.getByText("Audited: 4 of 5").waitFor();
    await page.getByText("basil Ltd").waitFor();
  });

  test("gives one site's own export its name, and a checksum only beside its bundle", async () => {
    await page.getByRole("link", { name: "elder.example" }).click();
    await page.getByRole("link", { name: "Data", exact: true }).click();
    expect(table(await downloaded("CSV"))).toMatchObject([{ name: "elder Ltd", "bundle sha256": "" }]);
    const files = unzipSync(await downloaded("Evidence (zip)"));
    const [row] = table(files["sites.csv"]);
    expect(row["bundle sha256"]).toBe(sha256(files[row.bundle]));
  });
});
