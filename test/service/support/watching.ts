import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { serveSite } from "../../support/fake-web.ts";
import { allChanges, newOwner, until } from "./service.ts";

/** A watch of a new site in a new workspace, after its first run. `before` may prepare them, and give its address. */
export async function watching(service, pages, { wishes, before } = {}) {
  const site = await serveSite(pages);
  onTestFinished(site.close);
  const owner = await newOwner(service);
  const { id } = await owner.watch((await before?.(owner, site)) ?? site.origin, undefined, wishes);
  const ranAfter = (last) => until(async () => (await owner.watches()).find(({ checkedAt }) => checkedAt !== last));
  const reported = async () => (await allChanges(owner)).changes.filter(({ kind }) => kind === "site-changed");
  let watch = await ranAfter(null);
  const first = watch;

  /** Runs the watch on these pages, and gives all the changes of the site that the feed has by then. */
  async function nextDay(live) {
    site.site = live;
    await owner.runWatch(id);
    watch = await ranAfter(watch.checkedAt);
    return { watch, changes: await reported() };
  }
  return { site, owner, first, nextDay, reported };
}

/** A webhook's other end. `answer` gets each response with the count of calls so far. */
export async function receiver(answer = (response) => response.end()) {
  const calls = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    calls.push({ path: request.url, headers: request.headers, body, event: body && JSON.parse(body) });
    answer(response, calls.length);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  return { calls, port, url: `http://127.0.0.1:${port}/hooks/secret-path` };
}
