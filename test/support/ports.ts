import { once } from "node:events";
import { createServer } from "node:net";

/** A loopback port on which nothing listens. */
export async function closedPort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
