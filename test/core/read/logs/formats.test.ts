import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readTime, timeReader } from "../../../../core/read/logs/time.ts";
import { AGENT, COMBINED, HIT, ISO, REQUEST, read, SECONDS, TIME } from "./read.ts";

const json = JSON.stringify;
const host = "shop.example";
const forwarded = "198.51.100.4, 10.0.0.2";
const OBJECT = { time: ISO, uri: "/a?b=1", status: 200, bytes_sent: 512, ua: AGENT, ip: "192.0.2.7" };
const CADDY = {
  request: { client_ip: "192.0.2.7", host, uri: "/a?b=1", headers: { "User-Agent": [AGENT] } },
  size: 512,
  status: 200,
};
const BALANCED = `0.001 0.25 0.000 200 200 98 512 "GET https://${host}:443/a?b=1 HTTP/2.0" "${AGENT}" - -`;
const MANAGED = `200 - GET https ${host} "/a?b=1" [Client 192.0.2.7] [Length 512] [Gzip -]`;
const FORMATS = [
  ["combined", COMBINED, {}],
  ["combined with tabs", COMBINED.replace(" 200 ", "\t200  "), {}],
  ["a user name like a host", `192.0.2.7 - jo.smith ${REQUEST}`, {}],
  ["a client's name", `crawl.bot.example - - ${REQUEST}`, { address: "crawl.bot.example" }],
  ["a virtual host first", `www.${host}:443 ${COMBINED}`, { host }],
  ["a virtual host second", `192.0.2.7 ${host} - ${REQUEST}`, { host }],
  ["nginx's main", `${COMBINED} "${forwarded}"`, { forwarded }],
  ["main without a proxy", `${COMBINED} "-" rt=0.25`, { duration: 0.25 }],
  ["another quoted value", `${COMBINED} "2.75"`, {}],
  ["a labelled address", `${COMBINED} cf_connecting_ip=2001:db8::1`, { forwarded: "2001:db8::1" }],
  ["a list of addresses", `"${forwarded}" - - ${REQUEST}`, { forwarded, address: "10.0.0.2" }],
  ["a tight list", `198.51.100.4,10.0.0.2 - - ${REQUEST}`, { forwarded, address: "10.0.0.2" }],
  ["ingress-nginx", `${COMBINED} 98 0.25 [shop-80] [] 10.0.0.3:80 512 0.2 200 abc`, { duration: 0.25 }],
  ["Traefik", `${COMBINED} 7 "shop@docker" "http://10.0.0.3:80" 250ms`, { duration: 0.25 }],
  ["an application balancer", `h2 ${ISO} app/a/1 192.0.2.7:5 10.0.0.3:80 ${BALANCED}`, { host, duration: 0.25 }],
  ["a classic balancer", `${ISO} shop 2001:db8::7:5000 - ${BALANCED}`, { host, address: "2001:db8::7" }],
  ["Proxy Manager", `${TIME} - 502, 200 ${MANAGED} [Sent-to 10.0.0.3] "${AGENT}" "-"`, { host }],
  ["Proxy Manager's standard", `${TIME} ${MANAGED} "${AGENT}" "-"`, { host }],
  [
    "Kinsta",
    `${host} 192.0.2.7 ${TIME} GET "/a?b=1" HTTP/2.0 200 "-" "${AGENT}" 192.0.2.7 "/index.php" - - 512 0.25 0.2`,
    { host, duration: 0.25 },
  ],
  ["JSON", json({ ...OBJECT, http_cf_connecting_ip: "", http_x_forwarded_for: forwarded }), { forwarded }],
  [
    "Caddy's console",
    `2026/11/03 10:00:00.000\t\u001b[34mINFO\u001b[0m\thttp.log.access.log0\thandled request\t${json(CADDY)}`,
    { host },
  ],
  [
    "Cloudflare",
    json({
      EdgeStartTimestamp: ISO,
      ClientIP: "192.0.2.7",
      ClientRequestPath: "/a",
      ClientRequestUserAgent: AGENT,
      EdgeResponseStatus: 200,
      EdgeResponseBytes: 512,
    }),
    { path: "/a" },
  ],
  [
    "Vercel",
    json({
      timestamp: SECONDS * 1000 + 900,
      host: "shop-abc.vercel.example",
      path: "/[page]",
      message: "Rendered",
      proxy: {
        timestamp: SECONDS * 1000,
        host,
        path: "/a?b=1",
        userAgent: [AGENT],
        statusCode: 200,
        clientIp: "192.0.2.7",
        responseByteSize: 512,
      },
    }),
    { host },
  ],
];
const WRAPPERS = [
  (line) => line,
  (line) => `\u001b[36mshop.web-1  |\u001b[0m ${line}`,
  (line) => `web-1  | 2026-11-04T00:00:00.000000001Z ${line}`,
  (line) => `2026-11-04T00:00:00.1Z stdout F ${line}`,
  (line) => `[pod/web-1/nginx] ${line}`,
  (line) => `<190>Nov  4 00:00:00 web1.machine.example nginx[12]: ${line}`,
  (line) => `Nov 04 00:00:00 web1.machine.example ${line}`,
  (line) => `2026-11-04T00:00:00.1+01:00 web1.machine.example nginx: ${line}`,
  (line) => `Wed 2026-11-04 00:00:00 UTC web1.machine.example caddy[3]: ${line}`,
  (line) => `<190>1 2026-11-04T00:00:00Z web1.machine.example nginx 12 - [meta a="b\\]"] ${line}`,
  (line) => json({ log: `${line}\n`, stream: "stdout", time: "2026-11-04T00:00:00Z" }),
];

it.each(FORMATS)("reads %s, alone and under every prefix", async (_, line, differences) => {
  expect(await read(WRAPPERS.map((wrap) => wrap(line)).join("\n"))).toEqual(
    WRAPPERS.map((_, at) => ({ ...HIT, ...differences, file: 0, line: at + 1 })),
  );
});

describe("W3C", () => {
  const plussed = AGENT.replaceAll(" ", "+");
  it("follows the fields as they change, with other lines between", async () => {
    const log = [
      "#Software: Microsoft Internet Information Services 10.0",
      "#Fields: date time s-computername cs-uri-stem cs-uri-query c-ip cs(User-Agent) sc-status time-taken",
      `2026-11-03 10:00:00 web1.machine.example /a b=1 192.0.2.7 ${plussed} 200 250`,
      COMBINED,
      "#Fields: date time cs-host sc-status sc-bytes cs-uri-stem cs-uri-query cs(User-Agent) X-Forwarded-For",
      `2026-11-03 10:00:00 ${host} 200 512 /c - ${plussed} 198.51.100.4,+10.0.0.2`,
      "#Fields: date time cs-uri-stem sc-status",
      "2026-11-03 10:00:00 /a 200",
    ];
    expect(await read(log.join("\r\n"))).toMatchObject([
      { ...HIT, line: 3, bytes: null, duration: 0.25 },
      { ...HIT, line: 4 },
      { ...HIT, line: 6, path: "/c", address: null, host, forwarded },
      { line: 8, key: "logs_line_agent" },
    ]);
  });

  it.each(["%20", "%2520"])("takes CloudFront's viewer host, and %s for a space", async (space) => {
    const fields = "date time x-edge-location cs(Host) cs-uri-stem sc-status cs(User-Agent) x-host-header time-taken";
    const agent = AGENT.replaceAll(" ", space);
    const row = ["2026-11-03", "10:00:00", "WAW", "d1.cdn.example", "/caf%25C3%25A9", 200, agent, host, "2.000"];
    expect(await read(`#Fields: ${fields}\n${row.join("\t")}`)).toMatchObject([
      { path: "/caf%C3%A9", userAgent: AGENT, host, duration: 2 },
    ]);
  });
});

describe("JSON that is not one object a line", () => {
  const objects = [OBJECT, { ...OBJECT, note: 'a "}{" \\', list: [{ a: 1 }, { b: 2 }] }];
  it.each([
    ["an array", json(objects), [1, 1]],
    ["an array with an object a line", `[\n${objects.map((one) => json(one)).join(",\n")}\n]`, [2, 3]],
    ["an indented array", json(objects, null, 2), [2, 10]],
    ["indented objects", objects.map((one) => json(one, null, "\t")).join("\r\n"), [1, 9]],
    ["arrays one after another", `${json([OBJECT])}${json([OBJECT])}\n${COMBINED}`, [1, 1, 2]],
  ])("%s", async (_, text, lines) => {
    for (const size of [1, 7, 1000])
      expect(await read(text, { size })).toMatchObject(lines.map((line) => ({ ...HIT, line })));
  });

  it("an array far longer than a line may be", async () => {
    const entries = await read(json([...Array(3000).fill(OBJECT), { long: "x".repeat(2e5) }, OBJECT]));
    expect(entries.filter(({ path }) => path === HIT.path)).toHaveLength(3001);
    expect(entries[3000].key).toBe("logs_line_long");
  });

  it.each(['{"time":', '{"a":1,', '{"a":"b', "{", '[{"a":{'])("loses nothing after the cut line %s", async (cut) => {
    expect(await read([cut, json(OBJECT), cut, COMBINED].join("\n"))).toMatchObject([
      { line: 1, key: "logs_line_format" },
      { line: 2, ...HIT },
      { line: 3, key: "logs_line_format" },
      { line: 4, ...HIT },
    ]);
  });
});

it("reads UTF-16 in both byte orders, also from gzip", async () => {
  const little = Buffer.from(`\ufeff${COMBINED.replace("/a", "/ż")}\r\n`, "utf16le");
  for (const bytes of [little, Buffer.from(little).swap16(), gzipSync(little)]) {
    expect(await read(bytes, { size: 1 })).toMatchObject([{ ...HIT, path: "/ż?b=1" }]);
  }
});

it("reads a time the same, whichever came before it", () => {
  const clock = fc.tuple(fc.constantFrom("00", "01"), fc.constantFrom("00", "07", "59", "60", "7x", "07.5"));
  const form = fc.constantFrom(
    "03/Nov/2026:10:_ +0000",
    "03/Nov/2026:10:_ +0100",
    "2026-11-03T10:_Z",
    "2026-11-03 10:_",
  );
  const time = fc.tuple(form, clock).map(([text, parts]) => text.replace("_", parts.join(":")));
  fc.assert(
    fc.property(fc.array(time, { minLength: 50 }), (times) => {
      expect(times.map(timeReader())).toEqual(times.map(readTime));
    }),
    { seed: 1, numRuns: 50 },
  );
});
