import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import { shortList } from "../../base/shorten.ts";
import { isoTime } from "../../read/logs/time.ts";
import type { Coverage } from "./coverage.ts";
import type { RobotsHistory } from "./robots-history.ts";
import type { Sieve } from "./sieve.ts";

const NOTED_FILES = 5;

type Note = Message | false;

export function notesOnFiles({ files, gaps }: Coverage): Note[] {
  const unread = files.filter(({ readable, unreadable }) => readable === 0 && unreadable > 0).map(({ name }) => name);
  const [gap] = gaps;
  return [
    ...files.flatMap(({ name, cut, lastLine }) => (cut ? say("logs_note_cut", { file: name, line: lastLine }) : [])),
    unread.length > 0 && say("logs_note_unread_files", { files: shortList(unread) }),
    ...files
      .flatMap(({ name, copyOf }) => (copyOf ? say("logs_note_copy", { file: name, other: copyOf }) : []))
      .slice(0, NOTED_FILES),
    gap !== undefined && say("logs_note_gaps", { count: gaps.length, time: isoTime(gap.to) }),
  ];
}

/** Which robots.txt the requests were judged by, if any. */
export function notesOnRobots(history: RobotsHistory, since: Date | undefined, log: Coverage, sieve: Sieve): Note[] {
  if (sieve.mixesHosts) return [say("logs_note_several_hosts", { hosts: [...sieve.hosts].join(", ") })];
  const { seen, files } = history;
  const hasOlder = files.length > 1;
  return [
    !seen && !since && say("logs_note_given_file"),
    hasOlder && say("logs_note_history", { count: files.length }),
    since !== undefined && !hasOlder && say("logs_note_since", { time: since.toISOString() }),
    seen !== null &&
      log.from < seen.from &&
      (hasOlder || !since) &&
      say("logs_note_before_history", { time: isoTime(seen.from) }),
    seen !== null && log.to > seen.to && say("logs_note_after_history", { time: isoTime(seen.to) }),
  ];
}
