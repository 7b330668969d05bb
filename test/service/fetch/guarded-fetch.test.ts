import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { FetchDeclined, failureCauseOf } from "../../../core/evidence/failure.ts";
import { fetchForAuditOf, guardedFetch } from "../../../service/fetch/guarded-fetch.ts";

// Every name here resolves to this file's own server, so even a broken guard could reach nothing else.
const LOOPBACK = [{ address: "127.0.0.1", family: 4 }];
const toLoopback = async () => LOOPBACK;

const GET = { method: "GET", headers: {} };
const textOf = async (reply) => new Response((await reply).body).text();

let port = 0;
let connections = 0;
const server = createServer((_request, response) => response.end("hello"));
server.on("connection", () => connections++);

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  port = server.address().port;
});
beforeEach(() => {
  connections = 0;
});
afterAll(() => server.close());

describe("the guarded fetch", () => {
  test.each(["127.0.0.1", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]", "localhost", "shop.example"])(
    "declines %s before it connects",
    async (host) => {
      const failure = await guardedFetch(toLoopback)(`http://${host}:${port}/`, GET).catch((error) => error);
      expect(failure).toBeInstanceOf(FetchDeclined);
      expect(failure.cause).toBe("private-address");
      expect(connections).toBe(0);
    },
  );

  test("declines over TLS too", async () => {
    await expect(guardedFetch(toLoopback)(`https://shop.example:${port}/`, GET)).rejects.toBeInstanceOf(FetchDeclined);
    expect(connections).toBe(0);
  });

  test("leaves a name that does not resolve as the site's own failure", async () => {
    const unresolved = () => Promise.reject(Object.assign(new Error("no such name"), { code: "ENOTFOUND" }));
    expect(await guardedFetch(unresolved)(`http://shop.example:${port}/`, GET).catch(failureCauseOf)).toBe("name");
  });
});

describe("the fetch of one audit", () => {
  test.each([
    ["127.0.0.1", "127.0.0.1"],
    ["localhost", "localhost"],
    ["localhost", "127.0.0.1"],
    ["staging.shop.example", "staging.shop.example"],
  ])("lets an audit of the private site %s read %s", async (audited, host) => {
    const fetch = fetchForAuditOf(`http://${audited}:${port}/`, toLoopback);
    expect(await textOf(fetch(`http://${host}:${port}/`, GET))).toBe("hello");
  });

  /** The first answer only classifies the audited site. No connection is made to it. */
  const firstAt = (address) => {
    let calls = 0;
    return async () => (calls++ === 0 ? [{ address, family: 4 }] : LOOPBACK);
  };

  test.each([
    ["a public site", "8.8.8.8", "127.0.0.1"],
    ["a public site", "8.8.8.8", "other.example"],
    ["a public site", "8.8.8.8", "admin.shop.example"],
    ["a site that turns private after its first answer", "8.8.8.8", "shop.example"],
    ["an intranet site", "10.0.0.5", "other.example"],
    ["an intranet site", "10.0.0.5", "127.0.0.1"],
  ])("keeps an audit of %s (%s) from the private host %s", async (_what, address, host) => {
    const fetch = fetchForAuditOf("http://shop.example/", firstAt(address));
    await expect(fetch(`http://${host}:${port}/`, GET)).rejects.toBeInstanceOf(FetchDeclined);
    expect(connections).toBe(0);
  });

  test("lets an intranet site lead to its own other hosts", async () => {
    const fetch = fetchForAuditOf("http://shop.example/", firstAt("10.0.0.5"));
    expect(await textOf(fetch(`http://www.shop.example:${port}/`, GET))).toBe("hello");
  });
});
