import { beforeEach, describe, expect, it, vi } from "vitest";
import { browserFetch } from "../../../extension/background/browser-fetch.ts";
import { sendAsCrawler } from "../../../extension/background/crawler-request.ts";
import browser from "../fake-browser.ts";

vi.mock("webextension-polyfill", () => import("../fake-browser.ts"));
vi.mock("../../../extension/background/crawler-request.ts", () => ({ sendAsCrawler: vi.fn() }));

const PUBLIC = "93.184.216.34";
const answers = (ip) => sendAsCrawler.mockResolvedValueOnce({ body: null, answer: { ip, status: 200, headers: [] } });
const redirects = (ip, status, location) =>
  sendAsCrawler.mockResolvedValueOnce({
    body: null,
    answer: { ip, status, headers: [["Location", location]] },
  });

beforeEach(() => {
  vi.resetAllMocks();
});

describe("the browser's fetch", () => {
  it("sends nothing to a host that is not granted", async () => {
    browser.permissions.contains.mockResolvedValueOnce(false);
    const fetched = browserFetch("https://shop.example/")("https://other.example/");
    await expect(fetched).rejects.toMatchObject({ cause: "no-permission" });
    expect(sendAsCrawler).not.toHaveBeenCalled();
  });

  it.each([
    ["discards a private answer in a public site's audit", "shop.example", PUBLIC, "10.0.0.8", "private-address"],
    ["keeps another public answer", "shop.example", PUBLIC, "93.184.216.35", 200],
    ["keeps answers that come through the user's proxy", "shop.example", "10.0.0.8", "10.0.0.8", 200],
    ["discards another private answer beside a proxy", "shop.example", "10.0.0.8", "10.0.0.9", "private-address"],
    ["keeps a private answer in an audit of localhost", "localhost", "127.0.0.1", "10.0.0.8", 200],
  ])("%s", async (_, host, ownIp, otherIp, expected) => {
    const fetch = browserFetch(`http://${host}/`);
    answers(ownIp);
    await fetch(`http://${host}/robots.txt`);
    answers(otherIp);
    const outcome = await fetch("http://cdn.example/terms").catch((error) => ({ status: error.cause }));
    expect(outcome.status).toBe(expected);
  });

  it("gives a server's redirect as it was sent", async () => {
    redirects(PUBLIC, 307, "https://shop.example/");
    const response = await browserFetch("http://shop.example/")("http://shop.example/");
    expect([response.status, response.headers]).toEqual([307, [["Location", "https://shop.example/"]]]);
  });

  it("does not report the browser's own upgrade to https as a redirect", async () => {
    redirects(undefined, 307, "https://shop.example/");
    answers(PUBLIC);
    const response = await browserFetch("http://shop.example/")("http://shop.example/");
    expect([response.status, sendAsCrawler.mock.lastCall[0]]).toEqual([200, "https://shop.example/"]);
  });
});
