// Real web servers on loopback, each run from a folder of its own. They answer 200 wherever the given rule lets them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { closedPort } from "./ports.ts";

const FOLDERS = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
const APACHE_MODULES = "/usr/lib/apache2/modules";

function nginx(folder: string, port: number, rule: string, logging: string) {
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`);
  const config = `daemon off; master_process off; pid ${folder}/pid; error_log stderr; events {}
    http { ${temporary.join(" ")} ${logging} access_log ${folder}/access.log;
      server { listen 127.0.0.1:${port};\n${rule}\nlocation / { return 200 "ok"; } } }`;
  return { config, args: ["-p", folder, "-c", `${folder}/config`] };
}

function apache(folder: string, port: number, inHost: string, htaccess = "") {
  mkdirSync(`${folder}/site`);
  writeFileSync(`${folder}/site/index.html`, "ok");
  // As a CMS has it: every address goes to one page.
  writeFileSync(
    `${folder}/site/.htaccess`,
    `${htaccess}\nRewriteEngine On\nRewriteRule !^index\\.html$ /index.html [L]\n`,
  );
  const modules = ["mpm_event", "authz_core", "rewrite"];
  const config = `${modules.map((name) => `LoadModule ${name}_module ${APACHE_MODULES}/mod_${name}.so`).join("\n")}
    ServerName localhost
    Listen 127.0.0.1:${port}
    PidFile ${folder}/pid
    ErrorLog ${folder}/error.log
    CustomLog ${folder}/access.log "%h %l %u %t \\"%r\\" %>s %b \\"%{Referer}i\\" \\"%{User-Agent}i\\""
    ${process.getuid?.() === 0 ? "User #65534\nGroup #65534" : ""}
    <Directory ${folder}/site>
      AllowOverride FileInfo
    </Directory>
    <VirtualHost 127.0.0.1:${port}>
      DocumentRoot ${folder}/site
      AllowEncodedSlashes NoDecode
      ${inHost}
    </VirtualHost>\n`;
  return { config, args: ["-d", folder, "-f", `${folder}/config`, "-DFOREGROUND"] };
}

function caddy(folder: string, port: number, rule: string, logging: string) {
  const config = `{\nadmin off\nauto_https off\n}\nhttp://:${port} {\nbind 127.0.0.1
    log {\noutput file ${folder}/access.log\n${logging}\n}\n${rule}
    handle /private/* {\nrespond "ok"\n}\nhandle {\nrewrite * /index.html\nrespond "ok"\n}\n}\n`;
  return { config, args: ["run", "--adapter", "caddyfile", "--config", `${folder}/config`] };
}

const SETUPS = {
  nginx: { program: "nginx", prepare: nginx },
  "apache in a virtual host": { program: "apache2", prepare: (folder, port, rule) => apache(folder, port, rule) },
  "apache in .htaccess": { program: "apache2", prepare: (folder, port, rule) => apache(folder, port, "", rule) },
  caddy: { program: "caddy", prepare: caddy },
};

export type WebServerSetup = keyof typeof SETUPS;

export function programOf(setup: WebServerSetup) {
  return FOLDERS.map((folder) => join(folder, SETUPS[setup].program)).find((path) => existsSync(path));
}

async function listens(port: number) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** `logging` goes into nginx's `http` block, or Caddy's `log` block. */
export async function startWebServer(setup: WebServerSetup, rule = "", logging = "") {
  const program = programOf(setup);
  if (!program) throw new Error(`Install ${SETUPS[setup].program}.`);
  const [folder, port] = [mkdtempSync(join(tmpdir(), "wouldread-server-")), await closedPort()];
  // Apache never serves as root.
  chmodSync(folder, 0o755);
  const { config, args } = SETUPS[setup].prepare(folder, port, rule, logging);
  writeFileSync(`${folder}/config`, config);
  const env = { HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  // Apache signals its whole process group as it stops.
  const child = spawn(program, args, { env, detached: true, stdio: ["ignore", "ignore", "pipe"] });
  const ended = once(child, "close");
  let errors = "";
  child.stderr.on("data", (piece) => (errors += piece));
  let log: string | undefined;

  /** Gives its whole access log. */
  async function stop() {
    child.kill();
    await ended;
    log ??= existsSync(`${folder}/access.log`) ? readFileSync(`${folder}/access.log`, "utf8") : "";
    rmSync(folder, { recursive: true, force: true });
    return log;
  }

  /** Sends the path as it is spelt. */
  async function statusOf(path: string, userAgent: string) {
    const headers = { "user-agent": userAgent };
    const [response] = await once(get({ host: "127.0.0.1", port, path, headers, agent: false }), "response");
    await once(response.resume(), "end");
    return response.statusCode;
  }

  while (!(await listens(port))) {
    if (child.exitCode !== null || child.signalCode !== null) {
      await stop();
      throw new Error(`${setup} did not start: ${errors}`);
    }
    await sleep(20);
  }
  return { statusOf, stop };
}
