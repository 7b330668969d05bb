import type { Bundle } from "../../core/audit/bundle.ts";
import { type Progress, record, replay } from "../../core/audit/index.ts";
import type { AuditInput } from "../../core/audit/input.ts";
import { readableAddress } from "../../core/base/readable.ts";
import { excerpt } from "../../core/base/shorten.ts";
import { siteUrl } from "../../core/base/site-url.ts";
import type { Policy } from "../../core/crawlers/policy/schema.ts";
import type { Har } from "../../core/evidence/har/schema.ts";
import { readHar } from "../../core/tools/bundle/read.ts";
import { naming } from "../exit.ts";
import { readText } from "../files.ts";
import { clientFor, type HeaderOptions, headersOf } from "../network.ts";
import { readDraft } from "../robots/source.ts";
import { warn } from "../terminal/output.ts";
import { showStatus } from "../terminal/status.ts";
import type { Settings } from "./journal.ts";

export type RunOptions = HeaderOptions & {
  terms?: string[];
  sameOrigin?: boolean;
  robots?: string;
  har?: string;
  probeAgents?: boolean;
  probe?: string[];
  policies: Policy[];
  pageCap?: number;
  pace?: number;
};

export type Auditor = {
  /** Takes the address as it was typed, with any password. */
  audit: (typed: string, signal?: AbortSignal) => Promise<Bundle>;
  settings: Settings;
};

function showProgress({ requests, fetching }: Progress): void {
  if (fetching) showStatus(`Request ${requests}: ${fetching}`);
}

/** A browser may have saved the site under another name, such as with www. */
function warnOfAbsentSite({ log }: Har, url: string): void {
  const { origin } = new URL(url);
  const saved = log.entries.map(({ request }) => request.url);
  if (saved.some((address) => address.startsWith(`${origin}/`))) return;
  const first = saved[0] ? ` Its first request is to ${excerpt(readableAddress(saved[0]))}` : "";
  warn(`The file holds no request to ${origin}.${first}`);
}

function harIn(file: string): Promise<Har> {
  return naming(file, async () => readHar(await readText(file)));
}

/** Reads the files that the options name, and gives the function that audits a site by them. */
export async function auditorFor(options: RunOptions, showRequests: boolean): Promise<Auditor> {
  const { probeAgents, probe, policies, pageCap, pace, terms, sameOrigin } = options;
  const robotsTxt = options.robots === undefined ? undefined : await readDraft(options.robots);
  const har = options.har === undefined ? null : await harIn(options.har);
  const headers = headersOf(options);
  const settings = {
    "--robots": robotsTxt,
    "--har": har,
    "--terms": terms,
    "--same-origin": sameOrigin,
    // Their values are secrets, and a token may well be renewed in between.
    "--header": Object.keys(headers),
    "--probe-agents": probeAgents,
    "--probe": probe,
    "--policy": policies,
    "--page-cap": pageCap,
  };
  const audit: Auditor["audit"] = async (typed, signal) => {
    const url = siteUrl(typed);
    if (har) warnOfAbsentSite(har, url);
    const input: AuditInput = { url, robotsTxt, probeAgents, probe, policies, pageCap, termsUrls: terms, sameOrigin };
    const live = {
      ...input,
      headers,
      fetch: clientFor(url),
      paceMs: pace,
      signal,
      onProgress: showRequests ? showProgress : undefined,
    };
    return har ? replay(input, har) : record(typed, live);
  };
  return { audit, settings };
}
