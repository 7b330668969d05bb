const ISO_TIME = String.raw`\d{4}-\d\d-\d\dT[\d:.,]{8,18}(?:Z|[+-][\d:]{4,5})?`;
const SYSLOG_TIME = String.raw`[A-Z][a-z]{2} [ \d]?\d [\d:.]{8,15}`;
const JOURNAL_TIME = String.raw`[A-Z][a-z]{2} \d{4}-\d\d-\d\d [\d:]{8} \S+|\d{10}\.\d{6}`;
const PROGRAM = String.raw`[^\s:"]+: +`;

/** What a collector puts before a server's line. The machine's name is part of it, so it is never taken for the site's. */
const PREFIXES = [
  // Syslog by RFC 5424
  String.raw`(?:\d+ )?<\d+>1 (?:\S+ ){5}(?:-|(?:\[(?:[^\]\\]|\\.)*\])+)\s+`,
  // Syslog by RFC 3164, rsyslog's files and journalctl
  String.raw`(?:<\d+>)?(?:${SYSLOG_TIME}|${ISO_TIME}|${JOURNAL_TIME}) (?:\S+ )?${PROGRAM}`,
  String.raw`(?:<\d+>)?${SYSLOG_TIME} \S+ +`,
  // Kubernetes' CRI files, and `docker logs --timestamps`
  `${ISO_TIME} (?:std(?:out|err) [FP] )?`,
  // Docker Compose and Swarm
  String.raw`[\w.@-]+ +\| +`,
  // `kubectl logs --prefix`
  String.raw`\[pod/[^\]]+\] `,
];
const PREFIX = new RegExp(`^(?:${PREFIXES.join("|")})`);
const ESCAPE = "\u001b";
const COLOUR = new RegExp(String.raw`${ESCAPE}\[[\d;]*m`, "g");

/** The line without its colours, or else without its first prefix. Null where it has neither. */
export function peeled(line: string): string | null {
  const rest = line.includes(ESCAPE) ? line.replace(COLOUR, "").trim() : line.replace(PREFIX, "");
  return rest.length < line.length ? rest : null;
}
