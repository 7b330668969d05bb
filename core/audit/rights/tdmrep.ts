// TDMRep: the well-known file, which a page's own header or tag overrides.
import { say } from "../../base/messages/say.ts";
import type { Citation, Message } from "../../base/report/schema.ts";
import type { Use } from "../../base/report/vocabulary.ts";
import { compilePattern, normalisePath } from "../../read/robots/pattern.ts";
import { pageReservation, readTdmFile, TDM_FILE, type TdmRule, type TdmValue } from "../../read/signals/tdmrep.ts";
import { byPage, firstRules, type Reading, type Saying, type Site, signal } from "./channel.ts";
import { fetchSignalFile } from "./signal-file.ts";

const RESERVED: Use[] = ["ai-training", "mining", "prices"];

type TdmFile = { url: string; rules: TdmRule[]; gaps: Message[]; answered: Citation[] };

/** `answered` is what the file's address gave, to show that there is none. */
export async function readTdmRep(site: Site): Promise<Reading & Pick<TdmFile, "answered">> {
  const file = await wellKnownFile(site);
  const rules = file.rules.map((rule) => ({ ...rule, matches: compilePattern(rule.pattern) }));
  const ruleFor = (path: string): TdmRule | undefined => rules.find(({ matches }) => matches(path));
  const onPages = byPage(site.pages, (page) => sayingsOf(page.fact(pageReservation), page));
  // The pages that were read show nothing about a part of the site that the file treats otherwise.
  const overridden = new Set([undefined, ...site.pages.map(({ url }) => ruleFor(normalisePath(url)))]);
  return {
    channel: "tdmrep",
    uses: RESERVED,
    patterns: rules.map(({ pattern }) => pattern),
    at(path): Saying[] {
      const [rule, own] = [ruleFor(path), onPages(path)];
      return own.length > 0 && overridden.has(rule) ? own : sayingsOf(rule, file);
    },
    gaps: [...site.pageGaps, ...file.gaps],
    answered: file.answered,
  };
}

/** Not to reserve mining is no yes to training, which the site may refuse elsewhere. */
function sayingsOf(value: TdmValue | null | undefined, place: { url: string }): Saying[] {
  if (!value || value.isReserved === null) return [];
  const evidence = signal(place, value.text);
  if (!value.isReserved) return [{ use: "mining", says: "yes", evidence }];
  return RESERVED.map((use) => ({ use, says: "no", evidence }));
}

async function wellKnownFile({ evidence, pages: [first] }: Site): Promise<TdmFile> {
  if (!first) return { url: "", rules: [], gaps: [], answered: [] };
  const { answer, obstacle, problem } = await fetchSignalFile(evidence, new URL(TDM_FILE, first.url).href);
  const { url } = answer;
  const nothing = { url, rules: [], gaps: [], answered: [answer.citation] };
  // Servers refuse unknown dot-files, or send them to a login or the homepage. No crawler gets a file there either.
  const isAbsent = obstacle?.kind === "absent" || obstacle?.cause === "forbidden" || obstacle?.cause === "login";
  if (problem) return isAbsent ? nothing : { ...nothing, gaps: [problem], answered: [] };
  const rules = readTdmFile(answer.page.text);
  if (rules) return { url, ...firstRules(rules, url), answered: [] };
  const isMeant = answer.page.text.includes("tdm-reservation") && /^\s*[[{]/.test(answer.page.text);
  return isMeant ? { ...nothing, gaps: [say("rights_bad_tdm_file", { url })] } : nothing;
}
