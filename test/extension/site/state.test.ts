import "fake-indexeddb/auto";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { record } from "../../../core/audit/index.ts";
import { answersIn } from "../../../core/base/report/answers.ts";
import { siteIdOf } from "../../../core/base/site-id.ts";
import { siteHandlers } from "../../../extension/background/site-handlers.ts";
import { siteState } from "../../../extension/background/site-state.ts";
import { agreementOf } from "../../../extension/site/agreement.ts";
import { deleteAudits, loadBundle, saveBundle } from "../../../extension/storage/audits.ts";
import { restoreBackup } from "../../../extension/storage/backup/restore.ts";
import { writeBackup } from "../../../extension/storage/backup/write.ts";
import { db } from "../../../extension/storage/database.ts";
import { changeSite } from "../../../extension/storage/sites.ts";
import { nextStep } from "../../../extension/workspace/overview/step.ts";
import { fakeFetch, ORIGIN } from "../../support/fake-web.ts";
import { banOf, ROBOT_BAN, refusing, robots, store, storeHomepage, termsPage, textPage } from "../../support/sites.ts";

vi.mock("webextension-polyfill", () => import("../fake-browser.ts"));

const HOME = `${ORIGIN}/`;
const SITE = siteIdOf(HOME);
const FOUR = ["AppWatchBot", "PurrScoutBot", "AgeTechPrismReader", "Applebot"];
const DOWN = { "/robots.txt": { status: 500 }, "/": { status: 500 } };
const wipe = () => db.delete({ disableAutoOpen: false });
beforeEach(wipe);

let day = 0;
/** Each audit is a day after the last. */
async function bundleOf(site, { url = HOME, at = Date.UTC(2020, 0, ++day), ...options } = {}) {
  vi.setSystemTime(at);
  const { fetch } = fakeFetch(site, new URL(url).origin);
  return record(url, { fetch, paceMs: 0, ...options }).finally(() => vi.useRealTimers());
}
const save = async (...args) => saveBundle(await bundleOf(...args));
const verdictsIn = ({ audit }) => FOUR.map((name) => audit.report.crawlers[name].verdict);
const verdicts = async (url = HOME) => verdictsIn(await siteState(url));
const wish = (...wishes) => changeSite(SITE, (site) => ({ ...site, wishes: [...site.wishes, ...wishes] }));

describe("a site", () => {
  test.each([
    ["https://www.shop.example/a?b", "shop.example"],
    ["http://shop.example./", "shop.example"],
    ["https://staging.shop.example/", "staging.shop.example"],
    ["https://www.example/", "www.example"],
    ["http://localhost:3000/", "localhost:3000"],
    ["http://[::1]:4000/", "[::1]:4000"],
  ])("of %s is %s", (url, id) => expect(siteIdOf(url)).toBe(id));

  test("stands as its newest audit saw it, on whichever page", async () => {
    await save(store());
    await save(store({ ...robots(banOf("PurrScoutBot")), "/tea": textPage("Tea") }), { url: `${HOME}tea` });
    expect(await verdicts("http://www.store.example/")).toEqual(["reads", "blocked", "reads", "reads"]);
    expect((await siteState("https://staging.store.example/")).audit).toBeNull();
  });

  test("is never a draft, a deleted audit, an older import or one from the future", async () => {
    const [older, newer] = [await save(store()), await save(store())];
    await save(store(), { robotsTxt: "" });
    await save(store(), { at: Date.UTC(2019, 0) });
    await save(store(), { at: Date.now() + 86_400_000 });
    expect((await siteState(HOME)).audit.id).toBe(newer);
    await deleteAudits([newer]);
    expect((await siteState(HOME)).audit.id).toBe(older);
  });

  test("that is down keeps what was last known, with its date", async () => {
    const known = await save(store({ "/terms": termsPage(ROBOT_BAN) }));
    expect((await siteState(HOME)).lastKnown).toEqual({});
    await save(DOWN);
    await save(DOWN);
    const site = await siteState(HOME);
    expect(verdictsIn(site)).toEqual(FOUR.map(() => "deferred"));
    expect(site.lastKnown).toMatchObject({ verdicts: { id: known }, terms: { id: known, terms: "ban" } });
  });
});

describe("the firewall check", () => {
  const walled = (names, changes) => store({ "/": refusing(names, storeHomepage()), ...changes });

  test("holds under later audits, which stay as they were made", async () => {
    const check = await save(walled(["AppWatchBot", "PurrScoutBot"]), { probe: FOUR });
    const later = await save(walled(["AppWatchBot", "PurrScoutBot"], robots(banOf("Applebot"))));
    const site = await siteState(HOME);
    expect(verdictsIn(site)).toEqual(["blocked", "blocked", "reads", "blocked"]);
    expect(site.firewall.map(({ auditId }) => auditId)).toEqual(FOUR.map(() => check));
    expect(site.audit.report.auditedAt).toBe((await loadBundle(later)).report.auditedAt);
    expect((await loadBundle(later)).report.crawlers.AppWatchBot.verdict).toBe("reads");
  });

  test("ends for each crawler when it is checked again, and not while the site is down", async () => {
    await save(walled(["AppWatchBot", "PurrScoutBot"]), { probe: FOUR });
    await save(store(), { probe: ["PurrScoutBot"] });
    expect(await verdicts()).toEqual(["blocked", "reads", "reads", "reads"]);
    await save(DOWN, { probe: FOUR });
    await save(store());
    expect(await verdicts()).toEqual(["blocked", "reads", "reads", "reads"]);
    await save(store(), { probe: FOUR });
    expect(await verdicts()).toEqual(["reads", "reads", "reads", "reads"]);
  });

  test("holds under an audit that is not saved", async () => {
    await save(walled(["AppWatchBot"]), { probe: FOUR });
    const unsaved = { id: "private", ...(await bundleOf(store(robots(banOf("Applebot"))))) };
    expect(verdictsIn(await siteState(HOME, unsaved))).toEqual(["blocked", "reads", "reads", "blocked"]);
  });
});

describe("a page that was not audited", () => {
  const answersAt = (path) => siteHandlers["site.page"]({ url: ORIGIN + path }, { privateWindow: false });

  test("has its own answer from robots.txt, and none that needs the page", async () => {
    await save(store(robots("User-agent: *", "Disallow: /*?srsltid=")));
    expect((await answersAt("/tea?srsltid=1")).Applebot).toMatchObject({ allowed: false, refusedBy: { line: 2 } });
    expect((await answersAt("/tea")).Applebot).toEqual({ allowed: true, read: false, unknown: ["read"] });
  });

  test("has no answer where its own robots.txt was not read", async () => {
    await save(store());
    const answers = await siteHandlers["site.page"]({ url: "https://www.store.example/" }, { privateWindow: false });
    expect(answers.Applebot.unknown).toEqual(["allowed", "read"]);
  });
});

describe("wishes", () => {
  test("say which verdicts are wanted", async () => {
    await save(store(robots(banOf("PurrScoutBot"), banOf("Applebot"), banOf("AgeTechPrismReader"))));
    await wish({ crawlers: ["PurrScoutBot", "GPTBot"], allowed: false }, { purpose: "search", allowed: true });
    const { wanted, audit } = await siteState(HOME);
    const agreement = (name) => agreementOf(wanted, name, answersIn(audit.report).get(name).verdict);
    const names = ["PurrScoutBot", "GPTBot", "Applebot", "Googlebot", "AgeTechPrismReader"];
    expect(names.map(agreement)).toEqual(["met", "unmet", "unmet", "met", null]);
  });

  test("tell a block by the terms from the one that was wished for", async () => {
    await save(store({ "/terms": termsPage(ROBOT_BAN) }));
    await wish({ crawlers: ["PurrScoutBot"], allowed: false }, { terms: "ban" }, { use: "search", allowed: false });
    const { wanted } = await siteState(HOME);
    expect(agreementOf(wanted, "PurrScoutBot", "blocked")).toBe("by-other-means");
    expect(wanted.statements).toEqual({ terms: true, search: false });
  });

  test("from two tabs at once are all kept, and outlast the audits and a restore", async () => {
    const id = await save(store());
    await Promise.all([wish({ crawlers: ["GPTBot"], allowed: false }), wish({ terms: "ban" })]);
    await deleteAudits([id]);
    const backup = await writeBackup();
    await wipe();
    await restoreBackup(backup);
    expect((await siteState(HOME)).record.wishes).toHaveLength(2);
  });
});

describe("the next step", () => {
  const keepOut = { crawlers: ["PurrScoutBot"], allowed: false };
  const banned = store({ "/terms": termsPage(ROBOT_BAN) });

  test.each([
    ["is to try a site that is down again", DOWN, [keepOut], "not-checked"],
    ["is to say what is wanted", store(), [], "wish"],
    ["is to fix robots.txt", store(), [keepOut], "fix"],
    ["is by hand where robots.txt cannot help", store(), [{ terms: "ban" }], "by-hand"],
    ["is a finding once the wishes are met", banned, [{ terms: "ban" }], "finding"],
    ["is to guard what is met", store(robots(banOf("PurrScoutBot"))), [keepOut], "guard"],
  ])("%s", async (_, table, wishes, kind) => {
    await Promise.all([save(table), wish(...wishes)]);
    const site = await siteState(HOME);
    expect(nextStep(site, site.audit.report, []).kind).toBe(kind);
  });

  test("is no finding that the user rejected, or whose fix would undo a wish", async () => {
    await Promise.all([save(store(robots("User-agent: *", "Disallow: /cdn/"))), wish({ terms: "none" })]);
    const findingOf = (site, rejected = []) => nextStep(site, site.audit.report, rejected).finding;
    const { id, rule } = findingOf(await siteState(HOME));
    expect(rule).toBe("applebot/render-blocked");
    expect(findingOf(await siteState(HOME), [id])?.id).not.toBe(id);
    await wish({ crawlers: ["Applebot"], paths: ["/cdn/"], allowed: false });
    const site = await siteState(HOME);
    expect(nextStep(site, site.audit.report, [])).toEqual({ kind: "guard" });
  });
});
