import { execFileSync } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { onTestFinished } from "vitest";

/** HTTPS in front of a loopback site, under a new certificate. `trust` is the flag with which Chromium accepts it. */
export async function serveTls(name: string, origin: string) {
  const folder = mkdtempSync(join(tmpdir(), "wouldread-"));
  const subject = ["-subj", `/CN=${name}`, "-addext", `subjectAltName=DNS:${name}`];
  const request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", "key", "-out", "cert", ...subject];
  execFileSync("openssl", request, { cwd: folder, stdio: "ignore" });
  const [key, cert] = ["key", "cert"].map((file) => readFileSync(join(folder, file)));
  rmSync(folder, { recursive: true });

  const server = createServer({ key, cert }, (socket) =>
    pipeline(socket, connect(Number(new URL(origin).port), "127.0.0.1"), socket, () => {}),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());

  const publicKey = new X509Certificate(cert).publicKey.export({ type: "spki", format: "der" });
  return {
    host: `127.0.0.1:${server.address().port}`,
    certificate: cert,
    trust: `--ignore-certificate-errors-spki-list=${createHash("sha256").update(publicKey).digest("base64")}`,
  };
}
