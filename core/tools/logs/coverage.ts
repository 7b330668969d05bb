import type { BrokenGzip } from "../../base/bytes.ts";
import { Sampler } from "../../base/collections.ts";
import { HOUR } from "../../base/limits.ts";
import { excerpt } from "../../base/shorten.ts";
import type { Hit } from "../../read/logs/hit.ts";
import type { Unread } from "../../read/logs/read-log.ts";
import { isoTime } from "../../read/logs/time.ts";
import type { LogReport, Place, UnreadableLine } from "./log-report.ts";

const UNREADABLE_SHOWN = 20;
/** A longer silence between two files may be a file that was not given. */
const LONGEST_SEAM = HOUR;

type FileCoverage = {
  name: string;
  readable: number;
  unreadable: number;
  lastLine: number;
  from: number;
  to: number;
  cut?: BrokenGzip;
  /** The earlier file that starts with the same request. */
  copyOf?: string;
};

/** What the files cover, whoever made the requests. Times are seconds since 1970. */
export class Coverage {
  from = Number.POSITIVE_INFINITY;
  to = Number.NEGATIVE_INFINITY;
  logsRobots = false;
  /** Whether an unreadable line may have been a request for robots.txt. */
  hidesRobots = false;
  readonly files: FileCoverage[];
  /** Times that no file covers, in order. */
  readonly gaps: { from: number; to: number }[] = [];
  readonly unreadable = new Sampler<UnreadableLine>(UNREADABLE_SHOWN);
  readonly #openings = new Map<string, string>();

  constructor(names: string[]) {
    const { from, to } = this;
    this.files = names.map((name) => ({ name, readable: 0, unreadable: 0, lastLine: 0, from, to }));
  }

  placeOf({ file, line }: Hit | Unread): Place {
    return this.files.length > 1 ? { line, file: this.files[file]?.name } : { line };
  }

  /** Since when the log has run without a gap, at that time. */
  coveredSince(time: number): number {
    return this.gaps.findLast(({ to }) => to <= time)?.to ?? this.from;
  }

  addHit(hit: Hit): void {
    const file = this.#fileOf(hit);
    if (file.readable++ === 0) this.#open(file, hit);
    file.from = Math.min(file.from, hit.time);
    file.to = Math.max(file.to, hit.time);
    this.from = Math.min(this.from, hit.time);
    this.to = Math.max(this.to, hit.time);
    this.logsRobots ||= hit.path.startsWith("/robots.txt");
  }

  addUnread(unread: Unread): void {
    const { key, values, message, text } = unread;
    this.#fileOf(unread).unreadable++;
    this.hidesRobots ||= text.includes("robots.txt");
    this.unreadable.add(() => ({ ...this.placeOf(unread), text: excerpt(text), key, values, message }));
  }

  addCut(index: number, cut: BrokenGzip): void {
    const file = this.files[index];
    if (file) file.cut = cut;
  }

  result(): Pick<LogReport, "lines" | "period" | "files" | "unreadable"> {
    const files = this.files.map(({ name, readable, unreadable, from, to }) => ({
      name,
      lines: readable + unreadable,
      period: readable > 0 ? { from: isoTime(from), to: isoTime(to) } : null,
    }));
    return {
      lines: files.reduce((sum, { lines }) => sum + lines, 0),
      period: { from: isoTime(this.from), to: isoTime(this.to) },
      files,
      unreadable: this.unreadable.result(),
    };
  }

  #fileOf({ file: index, line }: Hit | Unread): FileCoverage {
    const file = this.files[index];
    if (!file) throw new RangeError(`No file ${index}`);
    file.lastLine = line;
    return file;
  }

  #open(file: FileCoverage, { time, path, address, userAgent, host }: Hit): void {
    if (Number.isFinite(this.to) && time - this.to > LONGEST_SEAM) this.gaps.push({ from: this.to, to: time });
    const opening = JSON.stringify([time, excerpt(path), address, excerpt(userAgent), host]);
    file.copyOf = this.#openings.get(opening);
    this.#openings.set(opening, file.name);
  }
}
