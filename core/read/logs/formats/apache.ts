const BY_LETTER: Record<string, string> = {
  a: "remote_addr",
  h: "remote_addr",
  b: "body_bytes_sent",
  B: "body_bytes_sent",
  O: "bytes_sent",
  D: "request_time_us",
  T: "request_time",
  q: "args",
  r: "request",
  s: "status",
  U: "uri",
  v: "server_name",
  V: "host",
};
const BY_ARGUMENT: Record<string, string> = {
  "{c}a": "realip_remote_addr",
  "{ms}T": "request_time_ms",
  "{us}T": "request_time_us",
};
const DIRECTIVE = /%[<>!\d,]*(?:\{([^}]*)\})?[<>]?(\^t[io]|[a-zA-Z%])/g;
/** A time of one's own form, which may be put together from several directives. */
const OWN_TIME = /%\{[^}]*\}t(?:[ .:T]?%\{[^}]*\}t)*/g;

function variableOf(letter: string, argument: string | undefined): string {
  if (letter === "i") return `http_${argument?.replace(/\W/g, "_")}`;
  return BY_ARGUMENT[`{${argument}}${letter}`] ?? BY_LETTER[letter] ?? "_";
}

/** An Apache `LogFormat` in nginx's notation. */
export function fromApache(format: string): string {
  return format
    .replace(OWN_TIME, () => `\${time}`)
    .replaceAll("%U%q", () => `\${request_uri}`)
    .replace(DIRECTIVE, (_, argument: string | undefined, letter: string) => {
      if (letter === "%") return "%";
      return letter === "t" ? `[\${time_local}]` : `\${${variableOf(letter, argument)}}`;
    });
}
