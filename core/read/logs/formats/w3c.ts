import type { Fields, LineReader } from "../fields.ts";
import { compile } from "./compile.ts";

export const W3C_DIRECTIVE = /^#(?:Fields|Software|Version|Date|Start-Date|End-Date|Remark):/i;

const MOST_FIELDS = 200;
/** By the field's name in lower case, a header's without its `cs(…)`. */
const VARIABLES = new Map(
  Object.entries({
    date: "date",
    time: "time",
    "cs-uri": "request_uri",
    "cs-uri-stem": "uri",
    "cs-uri-query": "args",
    "sc-status": "status",
    "sc-bytes": "bytes_sent",
    "user-agent": "http_user_agent",
    "c-ip": "remote_addr",
    "cf-connecting-ip": "http_cf_connecting_ip",
    "true-client-ip": "http_true_client_ip",
    "x-forwarded-for": "http_x_forwarded_for",
    "x-real-ip": "http_x_real_ip",
    "x-host-header": "host",
    "cs-host": "http_host",
    host: "http_host",
    "time-taken": "request_time",
  }),
);

/** IIS writes a space as a plus, and times in milliseconds. */
function fromIis(fields: Fields): void {
  fields.userAgent = fields.userAgent?.replaceAll("+", " ");
  fields.forwarded = fields.forwarded?.replaceAll("+", " ");
  if (Number.isInteger(fields.duration)) fields.duration = Number(fields.duration) / 1000;
}

/** CloudFront percent-encodes what it logs, also what was encoded already. */
function fromCloudFront(fields: Fields): void {
  fields.userAgent = fields.userAgent?.replace(/%(?:25)?20/g, " ");
  fields.forwarded = fields.forwarded?.replace(/%(?:25)?20|\\x20/g, " ");
  fields.target = fields.target?.replace(/%25(?=[\da-f]{2})/gi, "%");
}

/** The reader of the lines under a `#Fields:` directive. Spaces or tabs part their values. */
export function w3cFormat(directive: string): LineReader {
  const names = directive.toLowerCase().slice("#fields:".length).trim().split(/\s+/, MOST_FIELDS);
  const isCloudFront = names.includes("x-edge-location") || names.includes("x-host-header");
  const variables = names.map((name) =>
    // There, cs(Host) is the distribution's own name, and not the one that the viewer asked for.
    isCloudFront && name === "cs(host)" ? "_" : (VARIABLES.get(name.replace(/^cs\((.*)\)$/, "$1")) ?? "_"),
  );
  const readerWith = (separator: string): LineReader => {
    const slots = variables.map((name, at) => ({ name, after: at < variables.length - 1 ? separator : "" }));
    return compile({ opening: "", slots }, { spaceless: true });
  };
  const [spaced, tabbed] = [readerWith(" "), readerWith("\t")];
  return (line) => {
    const fields = line.includes("\t") ? tabbed(line) : spaced(line);
    if (fields) (isCloudFront ? fromCloudFront : fromIis)(fields);
    return fields;
  };
}
