// The lines, header and file that refuse a use to machines.
import { say } from "../../base/messages/say.ts";
import type { Rights, Snippet } from "../../base/report/schema.ts";
import type { ReservableUse } from "../../base/report/vocabulary.ts";
import { CONTENT_SIGNAL, formatOfKey, refusing } from "../../read/signals/preferences.ts";
import { TDM_FILE } from "../../read/signals/tdmrep.ts";

/** Something to publish beside robots.txt: a whole file, or a header's value in place of a line, in lower case. */
export type Publication = Snippet & ({ file: string } | { header: string; replaces: string });

const TDM_RULES = JSON.stringify([{ location: "/", "tdm-reservation": 1 }]);

/** The members of a Content-Signal line. It has no word for mining. */
export function signalMembers(uses: readonly ReservableUse[]): string[] {
  return uses.flatMap((use) => (CONTENT_SIGNAL.labels[use] ? `${CONTENT_SIGNAL.labels[use]}=no` : []));
}

export function publicationsFor(uses: readonly ReservableUse[], rights: Rights, robotsUrl: string): Publication[] {
  const file = new URL(TDM_FILE, robotsUrl).href;
  const inTdmRep = new Set(
    rights.mining.statements.filter(({ channel }) => channel === "tdmrep").map((said) => said.somePaths || said.says),
  );
  const needsFile = uses.includes("mining") && !(inTdmRep.size === 1 && inTdmRep.has("no"));
  const headers = uses
    .flatMap((use) => rights[use].statements)
    .flatMap(({ says, evidence }) => (says === "yes" && evidence.kind === "signal" ? evidence.text : []));
  return [
    ...(needsFile ? [{ where: say("rights_as_file", { url: file }), text: TDM_RULES, file }] : []),
    ...[...new Set(headers)].flatMap((today) => correctedHeader(today, uses)),
  ];
}

function correctedHeader(today: string, uses: readonly ReservableUse[]): Publication[] {
  const [, header, list = ""] = /^([\w-]+): (.*)$/.exec(today) ?? [];
  if (!header) return [];
  const format = formatOfKey(header.toLowerCase());
  const value = format ? refusing(format, list, uses) : "1";
  return [
    {
      where: say("rights_as_header", { today }),
      text: `${header}: ${value}`,
      header: value,
      replaces: today.toLowerCase(),
    },
  ];
}

/** All that a finding's fix comes to, for a reader who will make the changes by hand. */
export function snippetsFor(uses: ReservableUse[], tokens: string[], rights: Rights, robotsUrl: string): Snippet[] {
  const members = signalMembers(uses).join(", ");
  const group = [...tokens.map((token) => `User-agent: ${token}`), "Disallow: /"].join("\n");
  return [
    ...(tokens.length > 0 ? [{ where: say("rights_as_group"), text: group }] : []),
    ...(members ? [{ where: say("rights_as_signal"), text: `${CONTENT_SIGNAL.field}: ${members}` }] : []),
    ...publicationsFor(uses, rights, robotsUrl).map(({ where, text }) => ({ where, text })),
  ];
}
