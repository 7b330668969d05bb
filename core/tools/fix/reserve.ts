// Refusing a use by signals: the lines in robots.txt, and the proof with what is published beside it.
import type { Publication } from "../../audit/rights/refusal.ts";
import { signalMembers } from "../../audit/rights/refusal.ts";
import { asReason } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import type { Intent } from "../../base/report/intent.ts";
import type { Message, Right } from "../../base/report/schema.ts";
import type { ReservableUse } from "../../base/report/vocabulary.ts";
import { shortText } from "../../base/shorten.ts";
import { standardCrawler } from "../../crawlers/policy/resolve.ts";
import { type Exchange, NO_TIME } from "../../evidence/exchange.ts";
import { toHar } from "../../evidence/har/har.ts";
import type { Har } from "../../evidence/har/schema.ts";
import { requestFor } from "../../evidence/redirects.ts";
import { splitManaged } from "../../read/robots/managed.ts";
import { parseRobots } from "../../read/robots/parse.ts";
import { CONTENT_SIGNAL, formatOfKey, readPreferences, refusing, splitPath } from "../../read/signals/preferences.ts";
import { channelLabel, wordsOf } from "../export/rights.ts";
import { linesBinding } from "./binding-lines.ts";
import { editLines } from "./lines.ts";
import { writeGroup } from "./write-group.ts";

export function reservedBy(intents: readonly Intent[]): ReservableUse[] {
  return [...new Set(intents.flatMap((intent) => (intent.kind === "reserve" ? intent.use : [])))];
}

/** Turns each yes to the uses into a no, and says no under `*` where the file is silent. */
export function reserve(text: string, uses: readonly ReservableUse[]): string {
  if (signalMembers(uses).length === 0) return text;
  const draft = withoutPermissions(text, uses);
  const file = parseRobots(draft);
  const today = linesBinding(file, standardCrawler("*"));
  const forAll = new Set(today.signals.map(({ line }) => line));
  const general = file.records.filter(
    ({ key, value, line }) => forAll.has(line) && formatOfKey(key) === CONTENT_SIGNAL && !splitPath(value).path,
  );
  const unsaid = uses.filter((use) => !general.some(({ value }) => readPreferences(CONTENT_SIGNAL, value).has(use)));
  const members = signalMembers(unsaid).join(", ");
  if (!members) return draft;
  const managed = splitManaged(draft).lines;
  const last = general.findLast(({ value, line }) => value !== "" && line > managed);
  // Some readers take one such line from a group, so the one that is there grows.
  if (last) {
    const grown = file.lineText(last.line).replace(last.value, (value) => `${value}, ${members}`);
    return editLines(draft, { replace: new Map([[last.line, [grown]]]) });
  }
  const added = { text: `${CONTENT_SIGNAL.field}: ${members}`, line: null };
  return writeGroup(draft, file, { agents: ["*"], today, wanted: { ...today, signals: [...today.signals, added] } });
}

function withoutPermissions(text: string, uses: readonly ReservableUse[]): string {
  const file = parseRobots(text);
  const replace = new Map<number, string[]>();
  const managed = splitManaged(text).lines;
  for (const { key, line } of file.records.filter((record) => record.line > managed)) {
    const [format, written] = [formatOfKey(key), file.lineText(line)];
    const corrected = format ? refusing(format, written, uses) : written;
    if (corrected !== written) replace.set(line, [corrected]);
  }
  return editLines(text, { replace });
}

/** The evidence as it would be once the files and headers are published. */
export function withPublished({ log }: Har, publications: Publication[]): Har {
  const files = publications.flatMap((one) => ("file" in one ? jsonAt(one.file, one.text) : []));
  const corrected = (name: string, value: string): string =>
    publications.flatMap((one) =>
      "header" in one && one.replaces === `${name}: ${value}`.toLowerCase() ? one.header : [],
    )[0] ?? value;
  const entries = log.entries.map((entry) => {
    const headers = entry.response.headers.map(({ name, value }) => ({ name, value: corrected(name, value) }));
    return { ...entry, response: { ...entry.response, headers } };
  });
  return { log: { ...log, entries: [...toHar(files).log.entries, ...entries] } };
}

function jsonAt(url: string, text: string): Exchange {
  const answer = { status: 200, headers: { "content-type": "application/json" }, body: new TextEncoder().encode(text) };
  return { request: requestFor(url), startedAt: NO_TIME, milliseconds: 0, failure: null, ...answer };
}

/** Why the audit of the draft does not show the use as refused to machines. Null where it does. */
export function whyNotReserved({ statements, unread }: Right): Message | null {
  const yes = statements.find(({ says }) => says === "yes");
  if (yes) {
    const words = [shortText(wordsOf(yes.evidence)), ...(yes.crawlers ? [`(${yes.crawlers.join(", ")})`] : [])];
    return say("fix_still_says_yes", { ...asReason(channelLabel(yes.channel)), text: words.join(" ") });
  }
  const isSaid = statements.some((said) => said.machineReadable && !said.crawlers && !said.somePaths);
  if (isSaid) return null;
  return unread?.find(({ channel }) => channel === "tdmrep") ?? say("fix_said_in_part");
}
