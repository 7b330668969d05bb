// Sites that differ in how their answers travel. Each is a store whose terms ban robots.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { onTestFinished } from "vitest";
import { fakeFetch, ORIGIN, type Site } from "../../support/fake-web.ts";
import { html, ROBOT_BAN, store, storeHomepage, termsPage } from "../../support/sites.ts";

type Wire = (response: ServerResponse) => void;

const HTML = "text/html; charset=utf-8";
const TERMS = termsPage(ROBOT_BAN);
const NUMBERED = Array.from({ length: 900 }, (_, index) => `Order ${index * 7919} is packed on day ${index}.`);
const LATE_BAN = termsPage(`${NUMBERED.join(" ")} ${ROBOT_BAN}`);
const POLISH = html(
  `<h1>Regulamin</h1><p>Niniejszy regulamin okre\xb6la zasady korzystania ze sklepu i sk\xb3adania zam\xf3wie\xf1.</p>
  <p>Zabronione jest u\xbfywanie robot\xf3w do pobierania tre\xb6ci ze strony.</p>`,
  { lang: "pl" },
);

const bytesOf = (text: string) => Buffer.from(text).toString("latin1");
const half = (bytes: Buffer) => bytes.subarray(0, bytes.length >> 1);
const send =
  (headers: Record<string, string | string[]>, body: string | Buffer = "", status = 200): Wire =>
  (response) =>
    response.writeHead(status, { "content-type": HTML, ...headers }).end(Buffer.from(body));
const packed = (coding: string, body: Buffer) => ({ "/terms": send({ "content-encoding": coding }, body) });
const dropped =
  (headers: Record<string, string>): Wire =>
  (response) =>
    response
      .writeHead(200, { "content-type": HTML, ...headers })
      .write(LATE_BAN.slice(0, 9000), () => response.socket.end());
const movedTo = (location: string, path: string) => ({
  "/terms": send({ location }, "", 301),
  [path]: send({}, TERMS),
});

/** Each row: what is odd, the answers that make it so, and the terms verdict with the causes that the report cites. */
export const WIRE_SITES: [string, Record<string, Wire>, string][] = [
  ["nothing", {}, "ban"],
  ["raw UTF-8 in Location", movedTo(bytesOf("/умови"), encodeURI("/умови")), "ban"],
  ["a byte in Location that is no UTF-8", movedTo("/r\xe8gles", "/r%E8gles"), "ban"],
  [
    "100 kB of headers",
    { "/terms": send({ "content-security-policy-report-only": "a".repeat(100_000) }, TERMS) },
    "ban",
  ],
  ["gzip", packed("gzip", gzipSync(TERMS)), "ban"],
  ["deflate", packed("deflate", deflateSync(TERMS)), "ban"],
  ["deflate without its header", packed("deflate", deflateRawSync(TERMS)), "ban"],
  ["a body that is not the gzip that it claims", packed("gzip", Buffer.from(TERMS)), "unreadable broken-off"],
  ["half a gzip stream", packed("gzip", half(gzipSync(LATE_BAN))), "unreadable broken-off"],
  ["a body shorter than its length", { "/terms": dropped({ "content-length": "90000" }) }, "unreadable broken-off"],
  ["chunks that never end", { "/terms": dropped({}) }, "unreadable broken-off"],
  ["a connection that closes unanswered", { "/terms": (response) => response.destroy() }, "unreadable silence"],
  [
    "ISO-8859-2",
    { "/terms": send({ "content-type": "text/html; charset=latin2" }, Buffer.from(POLISH, "latin1")) },
    "ban",
  ],
  ["UTF-16", { "/terms": send({ "content-type": "text/html" }, Buffer.from(`\ufeff${TERMS}`, "utf16le")) }, "ban"],
  ["a 522", { "/terms": send({}, "Connection timed out", 522) }, "unreadable error"],
  ["a 407", { "/terms": send({ "proxy-authenticate": "Basic" }, "", 407) }, "unreadable forbidden"],
  ["an X-Robots-Tag", { "/": send({ "x-robots-tag": "applebot: noindex" }, storeHomepage()) }, "ban"],
];

export const SPLIT_ROBOTS_TAG = { "/": send({ "x-robots-tag": ["googlebot: nofollow", "noindex"] }, storeHomepage()) };

/** Gives the port, which is open until the test ends. */
export async function serveWires(wires: Record<string, Wire>, site: Site = store({ "/terms": TERMS })) {
  const { fetch } = fakeFetch(site);
  const server = createServer(async ({ url }, response) => {
    // A browser sends a request again where a connection that it had used before is closed.
    response.setHeader("connection", "close");
    response.sendDate = false;
    if (wires[url]) return wires[url](response);
    const answer = await fetch(ORIGIN + url);
    send(Object.fromEntries(answer.headers), await answer.text(), answer.status)(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}
