import { describe, expect, it } from "vitest";
import { programOf, startWebServer } from "../../../support/web-servers.ts";
import { AGENT, read } from "./read.ts";

const PATH = "/caf%C3%A9/a?b=1";
const NGINX = `log_format own '$msec\\t$host\\t$status $request_uri '
  "$remote_addr:$remote_port $bytes_sent $request_time $http_user_agent";`;
const APACHE = String.raw`LogFormat "%{%Y-%m-%dT%H:%M:%S%z}t %V|%>s|%a|%B|%D|%{User-Agent}i|\"%r\"" own`;
const CADDY_CONSOLE = "format console {\nlevel_format color\n}";

describe.each([
  ["nginx", "its usual format", {}],
  ["nginx", "a format of its own", { rule: "access_log access.log own;", logging: NGINX, format: NGINX }],
  ["apache in a virtual host", "the combined format", {}],
  ["apache in a virtual host", "a format of its own", { rule: `${APACHE}\nCustomLog access.log own`, format: APACHE }],
  ["caddy", "JSON", {}],
  ["caddy", "its console form", { logging: CADDY_CONSOLE }],
])("%s", (setup, name, { rule, logging, format }) => {
  it.skipIf(!process.env.CI && !programOf(setup))(`is read in ${name}`, async () => {
    const server = await startWebServer(setup, rule, logging);
    await server.statusOf(PATH, AGENT).finally(server.stop);
    const log = await server.stop();
    expect(log.startsWith("127.0.0.1 - - [") || log.startsWith("{")).toBe(!format && !logging);
    const entries = await read(log, { format });
    expect(entries).toMatchObject([{ path: PATH, status: 200, userAgent: AGENT, address: "127.0.0.1" }]);
    expect(entries[0].bytes).toBeGreaterThan(0);
    // Wide enough for any machine, and narrow enough to show a wrong zone.
    expect(Math.abs(entries[0].time - Date.now() / 1000)).toBeLessThan(900);
  });
});
