import type { Element } from "domhandler";
import { webUrl } from "../../base/web-url.ts";
import { ownerOf } from "./link-owner.ts";
import { anchorWordings, pageLanguage } from "./links.ts";
import { elements, keyword, linkTags, resolve } from "./outline.ts";
import type { HtmlPage } from "./page.ts";
import { contentIsUnder, regionOf } from "./regions.ts";
import { OTHER_SUBJECT, PLAIN_TERMS, termsScore } from "./terms-wording.ts";
import { bestFirst, phrases, type Scored, tellingWords, type Wording, wordingOf } from "./words.ts";

const USE_POLICY = phrases("usePolicies");
const LANGUAGE_NAME = phrases("ownName");
const OUTDATED = phrases("outdated");
const POINTERS = new RegExp(phrases("pointers"), "g");
const LANGUAGE_FOLDER = /\/[a-z]{2}(?:[-_][a-z]{2})?(?=\/)/gi;
const VIEW_PARAMETER = /^(?:lang\w*|locale|hl|print\w*|utm_\w+|ref)$/i;

const SCORE = { refresh: 300, embedded: 200, usePolicy: 75, unnamedPdf: 40, pdfOfStub: 50 };
/** A page with less text than this only points to the terms. */
const STUB_LENGTH = 1500;

/** The documents that a terms page's own content points to, best first. */
export function furtherTermsLinks(termsPage: HtmlPage): string[] {
  const isStub = contentIsUnder(STUB_LENGTH, termsPage);
  const refresh = refreshTarget(termsPage);
  const pointed = [...embedded(termsPage, isStub), ...linked(termsPage, isStub)].filter(({ url, score }) => {
    const owner = ownerOf(url, termsPage.url);
    // Full terms link other companies' terms: carriers, payment firms, lenders.
    return owner === "own" || owner === "kin" || (owner === "stranger" && isStub && score >= PLAIN_TERMS);
  });
  const versions = new Set(versionsOf(termsPage).map(documentKey));
  return bestFirst([
    ...(refresh && refresh !== termsPage.url ? [{ url: refresh, score: SCORE.refresh }] : []),
    ...pointed.filter(({ url }) => !versions.has(documentKey(url))),
  ]);
}

/** One in <noscript> leads to a plea to turn scripts on. */
function refreshTarget(page: HtmlPage): string | null {
  const meta = elements(page, "meta").find(
    (tag) => keyword(tag, "http-equiv") === "refresh" && page.$(tag).parent("noscript").length === 0,
  );
  // A long wait is a session's time-out, not a move.
  const [, seconds, address] =
    /^([\d.]+)[\s;,]+(?:url\s*=\s*)?["']?([^"']+)/i.exec(meta?.attribs.content?.trim() ?? "") ?? [];
  return Number(seconds) <= 30 ? resolve(page, address) : null;
}

function embedded(page: HtmlPage, isStub: boolean): Scored[] {
  return elements(page, "iframe", "frame", "embed", "object").flatMap((element) => {
    const { src, data, title = "" } = element.attribs;
    const source = resolve(page, element.attribs["data-src"] ?? src ?? data);
    if (!source || regionOf(page, element) !== "content") return [];
    const url = viewedPdf(source) ?? source;
    const wording = wordingOf({ url, text: title });
    const isDocument =
      isPdf(new URL(url)) ||
      keyword(element, "type") === "application/pdf" ||
      (isStub && ["own", "kin"].includes(ownerOf(url, page.url)));
    const counts = termsScore(wording) > 0 || (isDocument && !OTHER_SUBJECT.test(wording.name));
    return counts ? [{ url, score: SCORE.embedded }] : [];
  });
}

/** The file that a PDF viewer's address names. */
function viewedPdf(viewer: string): string | null {
  const { searchParams } = new URL(viewer);
  const file = webUrl(searchParams.get("file") ?? searchParams.get("url") ?? "", viewer);
  return file && isPdf(new URL(file)) ? file : null;
}

function linked(page: HtmlPage, isStub: boolean): Scored[] {
  return anchorWordings(page).flatMap(({ anchor: { url, address, element }, wording }) => {
    const score = linkScore(wording, isPdf(address), isStub);
    if (score === 0 || regionOf(page, element) !== "content" || isTranslation(page, element, wording)) return [];
    return [{ url, score }];
  });
}

function linkScore(wording: Wording, pdf: boolean, isStub: boolean): number {
  const { text, name, path, host } = wording;
  if (OUTDATED.test(text) || OUTDATED.test(path)) return 0;
  if (USE_POLICY.test(text) || USE_POLICY.test(name)) return SCORE.usePolicy;
  const plainText = text.replace(POINTERS, "").replace(/ +/g, " ").trim();
  const named = termsScore({ ...wording, text: plainText });
  if (!pdf) return named;
  const unnamed = tellingWords(plainText, host).length === 0 && !OTHER_SUBJECT.test(name);
  const score = named || (unnamed && isStub ? SCORE.unnamedPdf : 0);
  return score > 0 && isStub ? score + SCORE.pdfOfStub : score;
}

function isTranslation(page: HtmlPage, anchor: Element, { text }: Wording): boolean {
  const language = (keyword(anchor, "hreflang") || keyword(anchor, "lang")).slice(0, 2);
  return language ? language !== (pageLanguage(page) ?? language) : LANGUAGE_NAME.test(text);
}

/** The page's own address, and those that it gives for itself in other languages. */
function versionsOf(page: HtmlPage): string[] {
  const translations = linkTags(page, "alternate").filter((link) => link.attribs.hreflang);
  const tags = [...linkTags(page, "canonical"), ...translations];
  return [page.url, ...tags.flatMap((link) => resolve(page, link.attribs.href) ?? [])];
}

/** The same for every view of one document: printable, translated, with or without "www". */
function documentKey(address: string): string {
  const { hostname, pathname, searchParams } = new URL(address);
  const query = [...searchParams].filter(([name]) => !VIEW_PARAMETER.test(name));
  const path = pathname.replace(LANGUAGE_FOLDER, "").replace(/\/$/, "");
  return `${hostname.replace(/^(?:www|[a-z]{2})\.(?=.*\.)/, "")}${path}?${query}`;
}

function isPdf({ pathname }: Pick<URL, "pathname">): boolean {
  return /\.pdf$/i.test(pathname);
}
