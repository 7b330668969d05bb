import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { StartError } from "../start-error.ts";
import type { App } from "./access.ts";

const GRACE_MS = 10_000;
// Node's own 5 minutes are too few for a large bundle on a slow line. `readBody` cuts off a body that stalls.
const LONGEST_REQUEST_MS = 3_600_000;

export async function listen(app: App, host: string, port: number): Promise<{ url: string; close(): Promise<void> }> {
  const server = createServer({ requestTimeout: LONGEST_REQUEST_MS }, getRequestListener(app.fetch));
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    throw StartError.because(`Cannot listen on port ${port}`, error);
  });
  const bound = server.address() as AddressInfo;
  return { url: `http://${isIPv6(host) ? `[${host}]` : host}:${bound.port}`, close: () => drain(server) };
}

/** Takes no more connections, and gives the requests under way some time to finish. */
async function drain(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await once(server.close(), "close");
  clearInterval(sweep);
  clearTimeout(deadline);
}
