import { expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../../../../core/base/input-error.ts";
import { LIMITS } from "../../../../core/base/limits.ts";
import { SyncClient } from "../../../../core/tools/sync/client.ts";
import { serverUrl } from "../../../../core/tools/sync/connection.ts";

const clientOf = (fetch, server = "sync.example") => new SyncClient({ server, token: " secret\n", fetch });

test.each([
  ["sync.example", "https://sync.example/"],
  [" Sync.Example:8443/audits ", "https://sync.example:8443/audits/"],
  ["http://sync.example/?a#b", "http://sync.example/"],
  ["localhost:8787", "http://localhost:8787/"],
  ["https://localhost:8787/", "https://localhost:8787/"],
])("the server %j is %s", (typed, url) => {
  expect(serverUrl(typed)).toBe(url);
});

test.each([
  { server: "", token: "secret" },
  { server: "not an address", token: "secret" },
  { server: "ftp://sync.example", token: "secret" },
  { server: "sync.example", token: "" },
  { server: "sync.example", token: "two\nlines" },
])("%j is refused before anything is sent", (options) => {
  expect(() => new SyncClient(options)).toThrow(InputError);
});

test("a call stays under the server's path, with the token, no cookies and no redirect", async () => {
  const fetch = vi.fn(async () => new Response(null, { status: 204 }));
  await clientOf(fetch, "sync.example/team").deleteAudit("../tokens");
  expect(fetch.mock.calls).toMatchObject([
    [
      "https://sync.example/team/v1/audits/..%2Ftokens",
      { method: "DELETE", headers: { authorization: "Bearer secret" }, credentials: "omit", redirect: "manual" },
    ],
  ]);
});

test.each([
  ["no answer", () => Promise.reject(new TypeError("fetch failed")), "sync_offline", true],
  ["a proxy's error page", async () => new Response("<h1>Bad gateway", { status: 502 }), "sync_not_a_service", true],
  ["some other site", async () => new Response("<h1>Welcome"), "sync_not_a_service", false],
  ["a redirect", async () => Response.redirect("https://other.example/"), "sync_not_a_service", false],
])("%s is named as the cause", async (_what, fetch, key, passing) => {
  await expect(clientOf(fetch).deleteAudit("1")).rejects.toMatchObject({ said: { key }, passing });
});

test("a bundle past the limit is refused for good, and not sent", async () => {
  const fetch = vi.fn();
  const bundle = { har: "ż".repeat(LIMITS.syncedBundleBytes / 2) };
  await expect(clientOf(fetch).upload(bundle)).rejects.toMatchObject({ status: 413, passing: false });
  expect(fetch).not.toHaveBeenCalled();
});

test.each([
  ["info", 8],
  ["watches", 30],
  ["bundle", 300],
])("a server that hangs on %s is given up after %i s, and the message says so", async (call, seconds) => {
  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(AbortSignal.abort());
  onTestFinished(() => timeout.mockRestore());
  const failing = clientOf(async (_, { signal }) => signal.throwIfAborted())[call]("1");
  await expect(failing).rejects.toMatchObject({ said: { key: "sync_timeout", values: { seconds } }, passing: true });
  expect(timeout.mock.calls).toEqual([[seconds * 1000]]);
});
