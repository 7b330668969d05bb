// RSL licences that robots.txt or a page points to, and those that a page holds.

import { isSameSite } from "../../base/address.ts";
import { LIMITS } from "../../base/limits.ts";
import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import { USES } from "../../base/report/vocabulary.ts";
import { webUrl } from "../../base/web-url.ts";
import { compilePattern, normalisePattern } from "../../read/robots/pattern.ts";
import { answerOf, type LicensedContent, licencesOfPage, readLicence } from "../../read/signals/rsl.ts";
import { addressed } from "./addressed.ts";
import {
  byPage,
  exempting,
  firstRules,
  longest,
  type Reading,
  type Saying,
  type Site,
  signal,
  strictest,
} from "./channel.ts";
import { fetchSignalFile } from "./signal-file.ts";

type Licence = { patterns: string[]; at(path: string): Saying[]; gaps: Message[] };

export async function readRsl(site: Site): Promise<Reading> {
  const { robots, roster, pages } = site;
  const records = firstRules(
    robots.file.records.filter(({ key, value }) => key === "license" && webUrl(value)),
    robots.url,
  );
  const lines = addressed(records.rules, robots.file, roster);
  const urls = new Set([
    ...lines.flatMap(({ value }) => webUrl(value) ?? []),
    ...pages.flatMap((page) => page.fact(licencesOfPage).urls),
  ]);
  const fetched = new Map<string | null, Licence>();
  for (const url of [...urls].slice(0, LIMITS.licences)) fetched.set(url, await fetchLicence(url, site));
  const ofPage = pages.map((page) => {
    const { urls, inline } = page.fact(licencesOfPage);
    const held = inline.slice(0, LIMITS.licences).map((xml) => licenceIn(xml, page.url, robots.url));
    return [...urls.flatMap((url) => fetched.get(url) ?? []), ...held];
  });
  const licences = [...new Set([...fetched.values(), ...ofPage.flat()])];
  // A licence in a group replaces the others for that group.
  const others = exempting(lines.flatMap(({ crawlers = [] }) => crawlers));

  function at(path: string): Saying[] {
    const inFile = lines.flatMap(({ value, crawlers }) =>
      (fetched.get(webUrl(value))?.at(path) ?? []).map((saying) => ({
        ...saying,
        ...(crawlers ? { crawlers } : others),
      })),
    );
    const onPages = byPage(pages, (page) => ofPage[pages.indexOf(page)]?.flatMap((licence) => licence.at(path)) ?? []);
    return strictest([...inFile, ...onPages(path)]);
  }

  const counts = [urls.size, ...pages.map((page) => page.fact(licencesOfPage).inline.length)];
  const cut = counts.some((count) => count > LIMITS.licences)
    ? [say("rights_too_many_licences", { limit: LIMITS.licences })]
    : [];
  return {
    channel: "rsl",
    uses: USES,
    patterns: licences.flatMap(({ patterns }) => patterns),
    at,
    gaps: [...site.robotsGaps, ...site.pageGaps, ...licences.flatMap(({ gaps }) => gaps), ...records.gaps, ...cut],
  };
}

async function fetchLicence(url: string, { evidence, robots }: Site): Promise<Licence> {
  const { answer, problem } = await fetchSignalFile(evidence, url);
  return problem ? unread(problem) : licenceIn(answer.page.text, answer.url, robots.url);
}

function unread(problem: Message): Licence {
  return { patterns: [], at: () => [], gaps: [problem] };
}

function licenceIn(xml: string, url: string, siteUrl: string): Licence {
  const contents = readLicence(xml);
  if (!contents) return unread(say("rights_bad_licence", { url }));
  const { rules, gaps } = firstRules(contents, url);
  const scopes = rules.flatMap((content) => {
    const pattern = patternOf(content.url, siteUrl);
    return pattern === null ? [] : { pattern, matches: compilePattern(pattern), sayings: sayingsOf(content, url) };
  });
  return {
    patterns: scopes.map(({ pattern }) => pattern),
    at: (path) => longest(scopes.filter(({ matches }) => matches(path))).flatMap(({ sayings }) => sayings),
    gaps,
  };
}

/** Null for another site's content. */
function patternOf(written: string, siteUrl: string): string | null {
  const [origin] = /^https?:\/\/[^/]+/i.exec(written) ?? [""];
  if (origin && !(webUrl(origin) && isSameSite(origin, siteUrl))) return null;
  return normalisePattern(written.slice(origin.length) || "/");
}

function sayingsOf(content: LicensedContent, url: string): Saying[] {
  return USES.flatMap((use) => {
    const answer = answerOf(content, use);
    if (!answer) return [];
    const evidence = signal({ url }, `<content url="${content.url}"> ${answer.text}`);
    return { use, says: answer.says, evidence, ...(answer.because && { note: say(`rights_rsl_${answer.because}`) }) };
  });
}
