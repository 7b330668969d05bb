// A team that does things at random, and what must hold whatever they do.
import { createHash } from "node:crypto";
import { expect } from "vitest";
import { siteOf } from "../../../../core/base/address.ts";
import { siteIdOf } from "../../../../core/base/site-id.ts";
import { targetKey } from "../../../../core/tools/diff/clauses.ts";
import { SyncError } from "../../../../core/tools/sync/sync-error.ts";
import { deleteAudits } from "../../../../extension/storage/audits.ts";
import { decide, isOwn, withdraw } from "../../../../extension/storage/reviews.ts";
import * as actions from "../../../../extension/sync/actions.ts";
import { unsentDecisions } from "../../../../extension/sync/marks.ts";
import { reviewOf } from "../../../service/support/shop.ts";
import { losingReplies, offline, online, SECOND_ADDRESS } from "./browsers.ts";
import { backUp } from "./server.ts";

const ids = (rows) => rows.map(({ id }) => id).sort();
const nameOf = ({ url, auditedAt }) => `${url} ${auditedAt}`;
const order = (row) => `${row.createdAt ?? row.auditedAt ?? row.key ?? ""} ${row.url ?? row.site ?? ""}`;
const said = ({ reviewer, target, decision, note }) => `${reviewer} ${targetKey(target)}: ${decision} ${note}`;

/** Whether the action came through. Only the server or the line may fail it. */
function attempt(action) {
  return action.then(
    () => true,
    (error) => (error instanceof SyncError ? false : Promise.reject(error)),
  );
}

export class Team {
  /** What was done, for the message of a failure. */
  steps: string[] = [];
  /** What the server removed. `told` where a browser heard so, `restored` where a restore may have undone it. */
  #removed = [];
  /** Withdrawals whose reply a browser got. */
  #withdrawn = [];
  #backups = [];
  #draws = 0;

  seed: number;
  world: { service; owner; browsers; bundles };

  constructor(seed, world) {
    this.seed = seed;
    this.world = world;
  }

  #pick(items) {
    return items[
      createHash("sha256")
        .update(`${this.seed} ${this.#draws++}`)
        .digest()
        .readUInt32BE() % items.length
    ];
  }

  async #pickRow(browser, table, wanted = (_row) => true) {
    const rows = (await browser.rows(table)).filter(wanted);
    return this.#pick(rows.sort((first, second) => order(first).localeCompare(order(second))));
  }

  async #onServer() {
    const { owner } = this.world;
    return {
      syncedAudits: (await owner.get("/v1/audits?limit=100")).audits,
      links: await owner.links(),
      watches: await owner.watches(),
    };
  }

  async #remove(browser, table, action) {
    if (this.#pick([true, false])) await attempt(browser.sync());
    const row = await this.#pickRow(browser, table);
    if (!row) return;
    const before = await this.#onServer();
    const told = await attempt(browser.does((settings) => action(settings, row)));
    const left = ids(Object.values(await this.#onServer()).flat());
    for (const gone of Object.values(before).flat()) {
      if (left.includes(gone.id)) continue;
      // A link that went with its audit, unheard of, is told only by the feed.
      const heard = told && (gone.id === row.id || table === "links");
      this.#removed.push({ id: gone.id, name: gone.auditedAt && nameOf(gone), told: heard });
    }
  }

  async #confirm(browser, auditId) {
    const { kind, bundle } = await browser.confirm(auditId);
    if (kind === "audit") this.#removed = this.#removed.filter(({ name }) => name !== nameOf(bundle.report));
  }

  #moves = {
    sync: (browser) => attempt(browser.sync()),
    send: async (browser) => {
      const bundle = this.#pick(this.world.bundles);
      const copy = (await browser.rows("audits")).find((audit) => nameOf(audit) === nameOf(bundle.report));
      await this.#confirm(browser, copy?.id ?? (await browser.save(bundle)));
      const { line } = browser;
      browser.line = this.#pick([line, losingReplies]);
      await attempt(browser.sync());
      browser.line = line;
    },
    review: async (browser) => {
      const bundle = this.#pick(this.world.bundles);
      const decision = { decision: this.#pick(["confirmed", "rejected"]), note: `step ${this.steps.length}` };
      await browser.does(() => decide(bundle.report.site.name, { target: reviewOf(bundle).target, ...decision }));
      if (this.#pick([true, false])) await this.#moves.sendDecisions(browser);
    },
    withdraw: async (browser) => {
      const review = await this.#pickRow(browser, "reviews", isOwn);
      if (review) await browser.does(() => withdraw(review));
      if (this.#pick([true, false])) await this.#moves.sendDecisions(browser);
    },
    sendDecisions: async (browser) => {
      for (const { auditId } of await browser.does(unsentDecisions)) await browser.confirm(auditId, "decisions");
      await attempt(browser.sync());
    },
    deleteCopy: async (browser) => {
      const audit = await this.#pickRow(browser, "audits");
      if (audit) await browser.does(() => deleteAudits([audit.id]));
    },
    share: async (browser) => {
      const audit = await this.#pickRow(browser, "syncedAudits");
      if (audit) await attempt(browser.does((settings) => actions.makeLink(settings, audit)));
    },
    watch: (browser) => {
      const { url } = this.#pick(this.world.bundles).input;
      return attempt(browser.does((settings) => actions.watchSite(settings, url)));
    },
    delete: (browser) => this.#remove(browser, "syncedAudits", actions.deleteFromServer),
    revoke: (browser) => this.#remove(browser, "links", actions.revokeLink),
    revokeAll: (browser) =>
      this.#remove(browser, "links", (settings, { siteId }) => actions.revokeSiteLinks(settings, siteId)),
    unwatch: (browser) => this.#remove(browser, "watches", actions.unwatch),
    changeLine: (browser) => {
      const cutShort = (request, send) => this.#pick([online, online, online, offline, losingReplies])(request, send);
      browser.line = this.#pick([online, online, online, offline, losingReplies, losingReplies, cutShort]);
    },
    changeAddress: (browser) =>
      browser.line === online && browser.connect(this.#pick([SECOND_ADDRESS, browser.server])),
    backUp: async () => this.#backups.push(await backUp(this.world.service)),
    restore: async () => {
      await this.#pick(this.#backups.slice(-2))?.();
      this.#removed = this.#removed.filter(({ told }) => told).map((removal) => ({ ...removal, restored: true }));
    },
  };

  async step() {
    const often = [
      "sync",
      "send",
      "send",
      "review",
      "review",
      "withdraw",
      "withdraw",
      "share",
      "delete",
      "changeLine",
      "backUp",
    ];
    const move = this.#pick([...Object.keys(this.#moves), ...often]);
    const browser = this.#pick(this.world.browsers);
    this.steps.push(`${this.world.browsers.indexOf(browser)} ${move}`);
    await this.#moves[move](browser);
    await this.#check(({ restored }) => !restored);
  }

  async #check(isDue) {
    const server = await this.#onServer();
    const there = ids(Object.values(server).flat());
    expect(
      this.#removed.filter((removal) => isDue(removal) && there.includes(removal.id)),
      "came back",
    ).toEqual([]);
    for (const browser of this.world.browsers) this.#checkRequests(browser);
    // A site's decisions go with it, and its withdrawals too.
    const sites = [...server.syncedAudits, ...server.watches].map(({ url }) => siteIdOf(url));
    this.#withdrawn = this.#withdrawn.filter(({ siteId }) => sites.includes(siteId));
    return { server, sites: [...new Set(sites)] };
  }

  #checkRequests(browser) {
    for (const { method, path, body, ok } of browser.requests.splice(0)) {
      if (method !== "POST" || !/^\/v1\/audits$|\/reviews$/.test(path)) continue;
      const { reviews, withdrawn = [] } = JSON.parse(body);
      if (reviews) expect(browser.confirmed.has(body), `${path} got what no preview showed`).toBe(true);
      const by = { siteId: path.split("/")[3], reviewer: browser.stored.sync.tokenName };
      if (ok) this.#withdrawn.push(...withdrawn.map((withdrawal) => ({ ...withdrawal, ...by })));
    }
  }

  /** Everyone is back online, and syncs until nothing moves. Then all must agree with the server. */
  async #settle() {
    const { browsers, owner } = this.world;
    for (const browser of [...browsers, ...browsers]) {
      browser.line = online;
      await browser.sync();
      await this.#check(() => false);
    }
    const { server, sites } = await this.#check(() => true);
    const decisions = await Promise.all(sites.map((siteId) => owner.decide(siteId, {})));
    const reviews = decisions.flatMap(({ siteId, reviews }) => reviews.map((review) => ({ ...review, siteId })));
    const undone = (review) => (one) =>
      one.siteId === review.siteId && one.reviewer === review.reviewer && one.at > review.at;
    expect(
      reviews.filter((review) => this.#withdrawn.some(undone(review))),
      "withdrawn, and back",
    ).toEqual([]);

    for (const browser of browsers) {
      for (const [table, rows] of Object.entries(server))
        expect(ids(await browser.rows(table)), table).toEqual(ids(rows));
      expect(
        (await browser.rows("outbox")).filter(({ nextTryAt, problems }) => nextTryAt !== null || problems.length === 0),
      ).toEqual([]);
      const others = reviews.filter(({ reviewer }) => reviewer !== browser.stored.sync.tokenName);
      const latest = new Map(
        others
          .sort((first, second) => first.at.localeCompare(second.at))
          .map((review) => [`${siteOf(`http://${review.siteId}`)} ${review.reviewer}`, said(review)]),
      );
      const shown = (await browser.rows("reviews")).filter((review) => !isOwn(review));
      expect(
        shown.map((review) => [`${review.site} ${review.reviewer}`, said(review)]).sort(),
        "colleagues' reviews",
      ).toEqual([...latest].sort());
    }
    return { server, reviews };
  }

  async end() {
    const { browsers } = this.world;
    const { server } = await this.#settle();
    // Once everyone has sent what their marks ask for, each person's browsers say what the server says.
    for (const browser of [...browsers, ...browsers]) {
      for (const audit of await browser.rows("syncedAudits"))
        await browser.does((settings) => actions.openCopy(settings, audit));
      await browser.sync();
      await this.#moves.sendDecisions(browser);
    }
    const { reviews } = await this.#settle();
    for (const browser of browsers) {
      const { tokenName } = browser.stored.sync;
      const own = (await browser.rows("reviews")).filter(isOwn);
      for (const { url } of server.syncedAudits) {
        const here = own
          .filter(({ site }) => site === siteOf(url))
          .map((review) => ({ ...review, reviewer: tokenName }));
        const there = reviews.filter(({ siteId, reviewer }) => siteId === siteIdOf(url) && reviewer === tokenName);
        expect(here.map(said), `${tokenName} on ${url}`).toEqual(there.map(said));
      }
    }
  }
}
