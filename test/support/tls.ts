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

/** A new certificate, whose files last for one test. `trust` is the flag with which Chromium accepts it. */
export function newCertificate(name: string, altName = `DNS:${name}`) {
  const folder = mkdtempSync(join(tmpdir(), "wouldread-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const subject = ["-subj", `/CN=${name}`, "-addext", `subjectAltName=${altName}`];
  const request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", "key", "-out", "cert", ...subject];
  execFileSync("openssl", request, { cwd: folder, stdio: "ignore" });
  const [keyFile, certFile] = ["key", "cert"].map((file) => join(folder, file));
  const [key, cert] = [readFileSync(keyFile), readFileSync(certFile)];
  const publicKey = new X509Certificate(cert).publicKey.export({ type: "spki", format: "der" });
  const trust = `--ignore-certificate-errors-spki-list=${createHash("sha256").update(publicKey).digest("base64")}`;
  return { key, cert, keyFile, certFile, trust };
}

/** HTTPS in front of a loopback site, under a new certificate. */
export async function serveTls(name: string, origin: string) {
  const { key, cert, trust } = newCertificate(name);
  const server = createServer({ key, cert }, (socket) =>
    pipeline(socket, connect(Number(new URL(origin).port), "127.0.0.1"), socket, () => {}),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());

  return { host: `127.0.0.1:${server.address().port}`, certificate: cert, trust };
}
