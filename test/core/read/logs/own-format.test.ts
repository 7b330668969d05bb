import { expect, it } from "vitest";
import { AGENT, COMBINED, HIT, ISO, read, TIME } from "./read.ts";

const PIPED = `192.0.2.7|${ISO}|${AGENT}|200|512|/a?b=1`;
const PIPES = "$remote_addr|$time_iso8601|$http_user_agent|$status|$body_bytes_sent|$request_uri";
const host = "shop.example";

it.each([
  [PIPES, PIPED, {}],
  [`'${PIPES}'`, `web-1  | ${PIPED}`, {}],
  [`log_format own ${PIPES};`, PIPED, {}],
  [`$host|${PIPES}`, `Nov  3 10:00:00 web1.machine.example nginx: ${host}|${PIPED}`, { host }],
  [
    `log_format own escape=default '$status $time_local ' # first\n  "$request \\"$http_user_agent\\" "\n '$bytes_sent $http_x_forwarded_for $remote_addr';`,
    `200 03/Nov/2026:10:00:00 +0000 GET /a?b=1 HTTP/1.1 "${AGENT}" 512 198.51.100.4, 10.0.0.2 192.0.2.7`,
    { forwarded: "198.51.100.4, 10.0.0.2" },
  ],
  [
    '"$time_iso8601" "$request_uri" "$status" "$http_user_agent"',
    `"${ISO}" "/a?b=1" "200" "${AGENT}"`,
    { address: null, bytes: null },
  ],
  [
    "$msec $remote_addr $scheme://$host$uri$is_args$args $http_user_agent $status $bytes_sent",
    `${HIT.time}.000 192.0.2.7 https://${host}/a?b=1 ${AGENT} 200 512`,
    { host },
  ],
  [
    `log_format j escape=json '{"t":"$time_iso8601","p":"$request_uri","s":$status,"who":"$http_user_agent"}';`,
    `{"t":"${ISO}","p":"/a?b=1","s":200,"who":"${AGENT}"}`,
    { address: null, bytes: null },
  ],
  [
    String.raw`LogFormat "%>s\t%t\t%V%U%q\t%a \
%B %D \"%{User-agent}i\" %{CF-Connecting-IP}i 100%%" own`,
    `200\t${TIME}\t${host}/a?b=1\t192.0.2.7 512 250000 "${AGENT}" 198.51.100.4 100%`,
    { host, duration: 0.25, forwarded: "198.51.100.4" },
  ],
  [
    "%{%Y-%m-%d %H:%M:%S}t.%{msec_frac}t %{%z}t %h %s %b %U%q %{User-Agent}i",
    `2026-11-03 11:00:00.000 +0100 192.0.2.7 200 512 /a?b=1 ${AGENT}`,
    {},
  ],
  ["Combined", COMBINED, {}],
  ["CustomLog logs/access.log vhost_combined", `${host}:80 ${COMBINED}`, { host }],
  ["main", `${COMBINED} "198.51.100.4"`, { forwarded: "198.51.100.4" }],
])("reads by %s", async (format, line, differences) => {
  expect(await read(`${line}\n${COMBINED}`, { format })).toMatchObject([{ ...HIT, ...differences }, HIT]);
});

it.each([
  ["nginx", "noVariables"],
  ["$request $status $http_user_agent", "noTime"],
  ["%t %s %{User-Agent}i", "noPath"],
  ["%t %r %{User-Agent}i", "noStatus"],
  ["common", "noAgent"],
  ["$msec $status $request_uri $http_user_agent $http_referer", "ambiguous"],
  ['$msec $status$bytes_sent $request_uri "$http_user_agent"', "ambiguous"],
  ["$a ".repeat(2000), "long"],
])("refuses a format, and says why (%#)", async (format, cause) => {
  await expect(read(COMBINED, { format })).rejects.toMatchObject({ said: { key: `logFormat_${cause}` } });
});

it("gets through lines that are made to keep a pattern guessing", async () => {
  const format = `${"$upstream_addr ".repeat(30)}$msec $status $request_uri $http_user_agent $bytes_sent`;
  const bits = [", ", " : ", ", : ", '\\"', " ", "1", "1 ", `${TIME} "`, "a | ", "[", "\u001b["];
  const entries = await read(bits.map((bit) => `${bit.repeat(60_000 / bit.length)}!`).join("\n"), { format });
  expect(entries.filter(({ key }) => key)).toHaveLength(bits.length);
});
