// Several browsers that take turns in one process. Each has its own database, settings and line to the server.
// A test imports "fake-indexeddb/auto" before anything else.
import { saveBundle } from "../../../../extension/storage/audits.ts";
import { db } from "../../../../extension/storage/database.ts";
import { decide, isOwn, withdraw } from "../../../../extension/storage/reviews.ts";
import { connect } from "../../../../extension/sync/connect.ts";
import { confirmSending } from "../../../../extension/sync/outbox.ts";
import { exactContent, previewSending } from "../../../../extension/sync/preview.ts";
import { runRound } from "../../../../extension/sync/round.ts";
import { syncSettings } from "../../../../extension/sync/settings.ts";
import { reviewOf } from "../../../service/support/shop.ts";
import api from "../../fake-browser.ts";

/** Another name of whichever server the browser first connected to. */
export const SECOND_ADDRESS = "http://second.localhost";

const realFetch = fetch;
const open = indexedDB.open.bind(indexedDB);
let current: Browser | undefined;

indexedDB.open = (name, version) => open(`${name} ${current.id}`, version);
Object.assign(api.storage.local, {
  get: async (key) => ({ [key]: current.stored[key] }),
  set: async (items) => void Object.assign(current.stored, items),
  remove: async (key) => void delete current.stored[key],
});
globalThis.fetch = (address, init) =>
  current?.isActing ? current.request(String(address), init) : realFetch(address, init);

type Request = { method: string; path: string; body?: string };
export type Line = (request: Request, send: () => Promise<Response>) => Promise<Response>;

export const online: Line = (_, send) => send();
export const offline: Line = () => Promise.reject(new TypeError("offline"));
export const losingReplies: Line = async ({ method }, send) => {
  const response = await send();
  return method === "GET" ? response : Promise.reject(new TypeError("cut"));
};

export class Browser {
  id = crypto.randomUUID();
  stored = {};
  isActing = false;
  line = online;
  /** The bodies that its previews showed, and the requests that it made. */
  confirmed = new Set<string>();
  requests: (Request & { ok?: boolean })[] = [];
  server?: string;
  token?: string;

  /** Runs `work` in this browser. */
  async does(work) {
    if (current !== this) db.close({ disableAutoOpen: false });
    current = this;
    this.isActing = true;
    try {
      return await work(await syncSettings());
    } finally {
      this.isActing = false;
    }
  }

  async request(address, init) {
    const url = address.replace(SECOND_ADDRESS, this.server);
    const request = { method: init.method, path: new URL(url).pathname, body: init.body };
    const logged = this.requests[this.requests.push(request) - 1];
    const response = await this.line(request, () => realFetch(url, init));
    logged.ok = response.ok;
    return response;
  }

  async connect(server, token = this.token) {
    this.server ??= server;
    this.token = token;
    await this.does(() => connect(server, token));
    return this;
  }

  sync(dueBy = Infinity) {
    return this.does((settings) => runRound(settings, { dueBy }));
  }

  save(bundle, id?) {
    return this.does(() => saveBundle(bundle, id));
  }

  confirm(auditId, kind?) {
    return this.does(async (settings) => {
      const sending = await previewSending(settings, auditId, kind);
      await confirmSending(sending);
      this.confirmed.add(exactContent(sending));
      return sending;
    });
  }

  async send(auditId) {
    const sending = await this.confirm(auditId);
    await this.sync();
    return sending;
  }

  /** Decides on the bundle's first clause. */
  review(bundle, decision, note?) {
    return this.does(() => decide(bundle.report.site.name, { target: reviewOf(bundle).target, decision, note }));
  }

  withdraw() {
    return this.does(async () => withdraw(await db.reviews.filter(isOwn).first()));
  }

  async shown() {
    return (await this.rows("reviews")).map(({ reviewer = "own", decision }) => `${reviewer} ${decision}`).sort();
  }

  rows(table) {
    return this.does(() => db.table(table).toArray());
  }
}
